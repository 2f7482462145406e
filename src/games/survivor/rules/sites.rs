//! Chests, altars and shrines, which appear out of sight and are worth the way there.

use super::coven::nearest_seat;
use super::loot::Pickup;
use super::{Event, Level, Loot, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

/// She must stay this near, for this long, so that flying past an altar strikes no bargain.
pub const SITE_RADIUS: f32 = 58.0;
pub const VISIT_TICKS: u32 = 100;
const DISTANCE: f32 = 760.0;
/// Beyond this many, the oldest crumbles.
const MAX_SITES: usize = 2;
/// As a share of her health.
const SHRINE_HEALING: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteKind {
    /// Heals every witch, and draws in every gem.
    Shrine,
    /// Holds the index of its bargain among the level's.
    Altar(usize),
}

impl SiteKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shrine => "shrine",
            Self::Altar(_) => "altar",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub kind: SiteKind,
    pub at: Vec2,
    /// It runs down again while she is away.
    pub ticks_visited: u32,
}

impl Survivor {
    pub(super) fn update_sites(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        if level.land.site_every == 0.0 {
            return;
        }
        let period = ticks(level.land.site_every.max(1.0));
        if self.tick.is_multiple_of(period) {
            self.add_site(level, self.tick / period, rng);
        }
        let witches = &self.witches;
        let is_done = |site: &mut Site| {
            let witch = &witches[nearest_seat(witches, site.at)];
            if site.at.distance(witch.at) < SITE_RADIUS {
                site.ticks_visited += 1;
            } else {
                site.ticks_visited = site.ticks_visited.saturating_sub(1);
            }
            site.ticks_visited >= VISIT_TICKS
        };
        let visited: Vec<Site> = self.sites.extract_if(.., is_done).collect();
        for Site { kind, at, .. } in visited {
            events.push(Event::Visited { kind, at });
            match kind {
                SiteKind::Shrine => {
                    for witch in &mut self.witches {
                        witch.heal(level, witch.build.max_health(level) * SHRINE_HEALING);
                    }
                    self.pickups.pull_all();
                }
                SiteKind::Altar(index) => {
                    let seat = nearest_seat(&self.witches, at);
                    let witch = &mut self.witches[seat];
                    witch.build.add_bonus(level, &level.altars[index]);
                    witch.health = witch.health.min(witch.build.max_health(level));
                }
            }
        }
    }

    /// `number` counts from 1.
    fn add_site(&mut self, level: &Level, number: u32, rng: &mut Rng) {
        let mut way = rng.direction();
        if level.land.is_a_corridor() {
            way = (way * 0.3 + Vec2::X).normalize();
        }
        let wanted = Circle::new(self.focus() + way * DISTANCE, SITE_RADIUS);
        let at = level.land.within_reach(wanted);
        let kind = match number % 3 {
            1 => {
                self.pickups.drops.push(Pickup::new(Loot::Chest, at));
                return;
            }
            2 if !level.altars.is_empty() => {
                SiteKind::Altar(rng.below(level.altars.len() as u32) as usize)
            }
            _ if self.curse.famine => return,
            _ => SiteKind::Shrine,
        };
        if self.sites.len() == MAX_SITES {
            self.sites.remove(0);
        }
        self.sites.push(Site {
            kind,
            at,
            ticks_visited: 0,
        });
    }
}
