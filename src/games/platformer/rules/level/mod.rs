//! The platformer's level file, and its checked form.

mod placement;
mod reach;
mod review;
mod scenery;
mod tuning;
mod walks;

pub use scenery::Haze;
pub use tuning::Tuning;

use super::events::{EVENTS, REACH_GOAL};
use super::map::{MAX_ROWS, Map};
use super::{Kind, Thing};
use crate::engine::message::{Message, msg};
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use scenery::Scenery;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct File {
    /// The level, a string a row: `#` solid, `=` one-way, `H` ladder, `o` fruit, `C` checkpoint, `P`
    /// start, `G` goal, `.` air; `^` `v` `[` `]` spikes, `I` ice, `<` `>` conveyor, `%` crumbling, `B`
    /// box, `T` trampoline, `F` fan, `K` key, `D` door, `*` crystal, `S` `M` sun and moon blocks, `@` pod,
    /// `$` secret, `~` false wall; `b` beetle, `f` frog, `u` urchin.
    #[schemars(length(max = MAX_ROWS))]
    map: Vec<String>,
    /// What has a path or settings.
    #[serde(default)]
    #[schemars(length(max = placement::MAX_THINGS))]
    things: Vec<placement::ThingFile>,
    /// The tiles and the backdrop.
    world: World,
    /// A colour for the air, over the backdrop. None, if left out.
    haze: Option<Haze>,
    /// Whether it is seen from further away, for long leaps. A chase and a boss always are.
    #[serde(default)]
    wide: bool,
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
    Skies,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub struct Chase {
    /// A boar comes from the left, and lava from below.
    pub by: Pursuer,
    /// In px/s. It goes 2.5 times as fast while it is far behind.
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
    /// It is far behind at more than this many px. 480 for a boar and 340 for lava, if left out.
    #[schemars(range(min = 100, max = 2000))]
    pub gap: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Pursuer {
    Boar,
    Lava,
}

pub struct Level {
    pub map: Map,
    pub things: Vec<Thing>,
    /// The boss in each of its phases, in order, as indices into `things`.
    pub boss_phases: Vec<usize>,
    pub scenery: Scenery,
    pub world: World,
    pub haze: Option<Haze>,
    pub is_wide: bool,
    pub par_time: Option<f32>,
    roaming: bool,
    pub chase: Option<Chase>,
    pub tuning: Tuning,
}

impl Level {
    pub fn has_boss(&self) -> bool {
        !self.boss_phases.is_empty()
    }

    /// The stomps that it takes to beat the boss, from the start of this phase.
    pub fn boss_health_from(&self, phase: usize) -> u32 {
        let phases = self.boss_phases[phase..].iter();
        phases.map(|&index| self.things[index].hits).sum()
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "platformer";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let mut map = Map::read(&file.map, diagnostics)?;
        let scenery = placement::place_scenery(&file.things);
        let things = placement::place_things(file.things, &mut map, diagnostics);
        let mut boss_phases: Vec<usize> = (0..things.len()).collect();
        boss_phases.retain(|&index| things[index].kind.is_boss());
        boss_phases.sort_by_key(|&index| things[index].phase);
        map.blow_draughts(file.tuning.fan_reach);
        Some(Self {
            map,
            things,
            boss_phases,
            scenery,
            world: file.world,
            haze: file.haze,
            is_wide: file.wide,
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
        let keys = self.map.keys.len() as u32 + u32::from(self.has_boss());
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
            "secret" => Some(vec![subject(
                "acorn",
                msg!("platformer-subject-acorn"),
                Some(self.map.secrets.len() as u32),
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
        Kind::Queen => msg!("platformer-subject-queen"),
        Kind::Bat => msg!("platformer-subject-bat"),
        Kind::Ram => msg!("platformer-subject-ram"),
        // The rest cannot be stomped, so no goal names them.
        _ => Message::verbatim(kind.name()),
    }
}
