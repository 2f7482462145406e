//! The platformer's rules: the state, and the order of a tick.

mod body;
mod bot;
mod events;
mod finales;
mod ground;
mod hero;
mod input;
mod level;
pub mod map;
mod meeting;
#[cfg(test)]
mod tests;
mod things;
mod touching;
mod track;

pub use events::{Event, Happening};
pub use finales::{OWL_HEALTH, OWL_WIND_UP_TICKS};
pub use hero::{Hero, Stance};
pub use input::Input;
pub use level::{Level, Pursuer, Tuning, World};
pub use things::{IGNITION, Kind, Thing};
pub use touching::FRUIT_RADIUS;
pub use track::POISED;

use crate::engine::math::{IVec2, Rect, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};
use crate::run::{Bot, Chart, MapOutline, NamedEvent, Rules, RunStatus, Setup, Skill};
use finales::Owl;
use ground::{Ground, Wear};
use map::{Tile, spikes_box, tile_box};

/// Long paths space their dots out on a chart, and do not add more.
const MAX_CHART_DOTS: f32 = 20_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Platformer {
    pub hero: Hero,
    pub wear: Wear,
    /// Ticks since the hero last appeared. Every thing runs on it.
    pub clock: u32,
    /// Each thing that is down, and the clock when it was stomped.
    stomped: Vec<(usize, u32)>,
    /// Until it is beaten.
    pub owl: Option<Owl>,
    /// The front of the pursuer, measured along its way.
    pub pursuit: f32,
    pub fruit_count: u32,
    pub keys: u32,
    /// The tile that the hero comes back to.
    pub checkpoint: IVec2,
    pub deaths: u32,
    /// While it runs, the hero is dead.
    pub respawn: Timer,
    at_goal: bool,
    no_damage: bool,
}

impl Platformer {
    fn live(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        (self.clock, self.hero.was) = (self.clock + 1, self.hero.centre());
        self.wear.tick(level, self.hero.hitbox());
        let Some(movers) = self.move_solids(level) else {
            return self.die(level, events);
        };
        self.hero.step(
            &Ground {
                level,
                wear: &self.wear,
                movers: &movers,
            },
            input,
            events,
        );
        self.bump_tiles(level, events);
        let harms = [
            self.touch_tiles(level, events),
            self.meet_things(level, events),
            self.fight_owl(level, events),
            self.pursue(level, events),
        ];
        if harms.contains(&true) && !self.no_damage
            || self.hero.hitbox().min.y > level.map.bounds().max.y
        {
            self.die(level, events);
        }
    }

    /// With the assist, a fall or a crush still sends the hero back, but costs nothing.
    fn die(&mut self, level: &Level, events: &mut Vec<Event>) {
        self.deaths += u32::from(!self.no_damage);
        (self.respawn, self.hero.was) = (
            Timer::new(ticks(level.tuning.respawn_time)),
            self.hero.centre(),
        );
        events.extend((!self.no_damage).then_some(Happening::Died.at(self.hero.centre())));
    }

    /// Puts the hero at the checkpoint, and all but fruit, keys and doors back as it was.
    fn appear(&mut self, level: &Level) {
        (self.hero, self.clock) = (Hero::new(&level.map, self.checkpoint), 0);
        self.wear.spent.clear();
        self.stomped.clear();
        self.owl = self.owl.take().and(level.owl()).map(Owl::new);
        self.pursuit = level
            .chase
            .map_or(0.0, |chase| chase.start(self.hero.centre()));
    }
}

impl Rules for Platformer {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        let mut state = Self {
            hero: Hero::new(&level.map, level.map.start),
            wear: Wear::new(level),
            clock: 0,
            stomped: Vec::new(),
            owl: level.owl().map(Owl::new),
            pursuit: 0.0,
            fruit_count: 0,
            keys: 0,
            checkpoint: level.map.start,
            deaths: 0,
            respawn: Timer::default(),
            at_goal: false,
            no_damage: setup.no_damage,
        };
        state.appear(level);
        state
    }

    fn step(&mut self, level: &Level, input: Input, _: &mut Rng, events: &mut Vec<Event>) {
        if !self.respawn.is_running() {
            self.live(level, input, events);
        } else if self.respawn.tick() {
            self.appear(level);
            // A key that is still down from the last life is not a new press.
            self.hero.held = input;
            events.push(Happening::Respawned.at(self.hero.centre()));
        }
    }

    fn status(&self, level: &Level) -> RunStatus {
        let lives = level.tuning.lives;
        let life = if lives == 0 {
            1.0
        } else {
            lives.saturating_sub(self.deaths) as f32 / lives as f32
        };
        RunStatus::new(
            self.fruit_count * level.tuning.fruit_score,
            self.hero.centre(),
            life,
        )
    }

    fn fact<'a>(event: &Event, _: &'a Level) -> NamedEvent<'a> {
        event.fact()
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(Level { map, things, .. }: &Level) -> Chart {
        let spikes = map.places().filter_map(|at| {
            if let Tile::Spikes(way) = map.tile(at) {
                Some(spikes_box(at, way))
            } else {
                None
            }
        });
        let length: f32 = things.iter().map(|thing| thing.track.length()).sum();
        let spacing = (length / MAX_CHART_DOTS).max(16.0);
        let dots = |solid: bool| {
            let tracks = things
                .iter()
                .filter(move |thing| thing.kind.is_solid() == solid);
            let places = tracks.flat_map(move |thing| thing.track.dots(spacing));
            places.map(|at| Rect::centred(at, Vec2::splat(7.0)))
        };
        let ground = map
            .places()
            .filter(|&at| map.tile(at).is_solid() || map.is_ledge(at));
        Chart::Route(MapOutline {
            size: map.bounds().size(),
            ground: ground.map(tile_box).chain(dots(true)).collect(),
            hazards: spikes.chain(dots(false)).collect(),
            goals: map.goals.iter().map(|&at| tile_box(at).centre()).collect(),
        })
    }
}
