//! The platformer's level file, and its checked form.

mod placement;
mod reach;
mod review;
mod tuning;

pub use tuning::Tuning;

use super::events::{EVENTS, REACH_GOAL};
use super::map::{MAX_ROWS, Map};
use super::{Kind, Thing};
use crate::engine::message::{Message, msg};
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct File {
    /// The level, a string a row: `#` solid, `=` one-way, `H` ladder, `o` fruit, `C` checkpoint, `P`
    /// start, `G` goal, `.` air; `^` `v` `[` `]` spikes, `I` ice, `<` `>` conveyor, `%` crumbling, `B`
    /// box, `T` trampoline, `F` fan, `K` key, `D` door, `*` crystal; `b` beetle, `f` frog, `u` urchin.
    #[schemars(length(max = MAX_ROWS))]
    map: Vec<String>,
    /// What has a path or settings.
    #[serde(default)]
    #[schemars(length(max = placement::MAX_THINGS))]
    things: Vec<placement::ThingFile>,
    /// The tiles and the backdrop.
    world: World,
    /// A win while the clock shows no more than this many whole seconds earns a star. With none,
    /// a win with no life lost does.
    #[schemars(range(min = 1, max = 36_000))]
    par_time: Option<f32>,
    /// Says that a level with no goal is meant to be explored, and not won.
    #[serde(default)]
    roaming: bool,
    /// Something that follows the hero through the whole level.
    chase: Option<Chase>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum World {
    Orchard,
    Caves,
    Tower,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub struct Chase {
    /// A boar comes from the left, and lava from below.
    pub by: Pursuer,
    /// In px/s. It goes 2.5 times as fast while it is far behind.
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pursuer {
    Boar,
    Lava,
}

pub struct Level {
    pub map: Map,
    pub things: Vec<Thing>,
    pub world: World,
    pub par_time: Option<f32>,
    roaming: bool,
    pub chase: Option<Chase>,
    pub tuning: Tuning,
}

impl Level {
    pub fn owl(&self) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.kind == Kind::Owl)
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "platformer";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let mut map = Map::read(&file.map, diagnostics)?;
        let things = placement::place_things(file.things, &mut map, diagnostics);
        map.blow_draughts(file.tuning.fan_reach);
        Some(Self {
            map,
            things,
            world: file.world,
            par_time: file.par_time,
            roaming: file.roaming,
            chase: file.chase,
            tuning: file.tuning,
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let subject = |name: &str, title: Message, supply| Subject {
            name: name.into(),
            title,
            supply,
        };
        let fruit = self.map.fruit.len() as u32;
        let keys = self.map.keys.len() as u32 + u32::from(self.owl().is_some());
        match event {
            "collect" => Some(vec![subject(
                "fruit",
                msg!("platformer-subject-fruit"),
                Some(fruit),
            )]),
            "key" => Some(vec![subject(
                "key",
                msg!("platformer-subject-key"),
                Some(keys),
            )]),
            "reach_goal" if self.map.goals.is_empty() => Some(Vec::new()),
            "checkpoint" if self.map.checkpoints.is_empty() => Some(Vec::new()),
            "unit_die" => {
                // They come back whenever the hero does, so there is no end to them.
                let present = Kind::STOMPABLE
                    .into_iter()
                    .filter(|&kind| self.things.iter().any(|thing| thing.kind == kind));
                Some(
                    present
                        .map(|kind| subject(kind.name(), title_of(kind), None))
                        .collect(),
                )
            }
            _ => None,
        }
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        review::review(self, aims, diagnostics);
    }

    fn top_score(&self, _: &Goals) -> Option<u32> {
        Some(self.map.fruit.len() as u32 * self.tuning.fruit_score)
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        (!self.map.goals.is_empty()).then_some((REACH_GOAL.name, 1))
    }
}

fn title_of(kind: Kind) -> Message {
    match kind {
        Kind::Beetle => msg!("platformer-subject-beetle"),
        Kind::Frog => msg!("platformer-subject-frog"),
        Kind::Bee => msg!("platformer-subject-bee"),
        Kind::Cannon => msg!("platformer-subject-cannon"),
        Kind::Owl => msg!("platformer-subject-owl"),
        // The rest cannot be stomped, so no goal names them.
        _ => Message::verbatim(kind.name()),
    }
}
