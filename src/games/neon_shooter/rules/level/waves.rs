//! Scripted waves. Groups that come at one time are one wave.

use super::EnemyKind;
use crate::engine::message::key;
use crate::engine::updater::ticks;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct GroupFile {
    /// When it comes, in seconds, or sooner if all before it are cleared.
    #[schemars(range(min = 0, max = 36_000))]
    at: f32,
    /// The kind of enemy.
    enemy: String,
    /// How many. One, if left out. With `tuning.wavesRepeat`, each repeat adds 0.35 times this, up to 400.
    #[schemars(range(min = 1, max = 200))]
    count: Option<u32>,
    /// Where they appear. Scattered, if left out.
    formation: Option<Formation>,
    /// The wall that a `line` stands along. Left, if left out.
    side: Option<Side>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// Anywhere that is far enough from the ship.
    Scattered,
    /// Round the ship.
    Ring,
    /// Shared between the four corners.
    Corners,
    /// Along one wall, facing in.
    Line,
    /// Winding out from the middle, one after another.
    Spiral,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

pub struct Group {
    pub kind: usize,
    pub count: u32,
    pub formation: Formation,
    pub side: Side,
}

pub struct Wave {
    pub tick: u32,
    pub groups: Vec<Group>,
}

pub fn compile(
    files: Vec<GroupFile>,
    kinds: &[EnemyKind],
    diagnostics: &mut Diagnostics,
) -> Vec<Wave> {
    let mut by_tick = std::collections::BTreeMap::<u32, Vec<Group>>::new();
    for (index, file) in files.into_iter().enumerate() {
        let names = kinds.iter().map(|kind| kind.name.as_str());
        let path = format!("waves/{index}/enemy");
        let Some(kind) = diagnostics.look_up(&path, key!("neon-unknown-enemy"), &file.enemy, names)
        else {
            continue;
        };
        let formation = file.formation.unwrap_or(Formation::Scattered);
        let side = file.side.unwrap_or(Side::Left);
        by_tick.entry(ticks(file.at)).or_default().push(Group {
            kind,
            count: file.count.unwrap_or(1),
            formation,
            side,
        });
    }
    by_tick
        .into_iter()
        .map(|(tick, groups)| Wave { tick, groups })
        .collect()
}
