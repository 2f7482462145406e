//! Each test is a small sky with a few dummies in it.

mod card_pool;
mod classic;
mod coven;
mod curses;
mod enemies;
mod land;
mod powers;
mod progression;
mod spawn_queue;
mod stages;
mod weapons;
mod witches;

use super::*;
use crate::engine::heading::Heading;
use crate::engine::math::vec2;
use crate::run::testing::{assert_near, start, times};
use crate::run::{AnyRun, Run};
use serde_json::{Value, json};

const FIRST_CARD: Input = choosing(Choice::Take(0));

const fn choosing(choice: Choice) -> Input {
    Input {
        heading: Heading::STILL,
        choice: Some(choice),
    }
}

fn flying(x: f32, y: f32) -> Input {
    Input {
        heading: Heading::toward(vec2(x, y)),
        choice: None,
    }
}

/// No waves, and a kind of enemy called `dummy` that barely moves.
fn sky(preset: &str, dummy: Value) -> Run<Survivor> {
    let mut kind =
        json!({"look": "bat", "health": 1, "damage": 10, "exp": 0, "speed": 1, "radius": 12});
    kind.as_object_mut()
        .unwrap()
        .extend(dummy.as_object().unwrap().clone());
    start(
        json!({"preset": preset, "waves": [], "enemies": {"dummy": kind}, "tuning": {"healthGrowth": 0, "damageGrowth": 0}}),
    )
}

/// An open sky in which she has no weapon, and dummies are harmless and never die.
fn open_sky() -> Run<Survivor> {
    let mut run = sky("modern", json!({"health": 1e6, "damage": 0}));
    run.state_mut().witches[0].build.weapons.clear();
    run
}

impl Run<Survivor> {
    fn edit_state<T>(&mut self, change: impl FnOnce(&mut Survivor, &Level) -> T) -> T {
        let mut state = self.state().clone();
        let result = change(&mut state, self.level());
        *self.state_mut() = state;
        result
    }

    /// Puts an enemy this far from her, and returns its id.
    fn add(&mut self, kind: &str, x: f32, y: f32) -> u32 {
        self.edit_state(|state, level| {
            let kind = level.enemies.find(kind).unwrap();
            let at = state.witches[0].at + vec2(x, y);
            let enemy = state.new_enemy(level, kind, None, at);
            state.enemies.push(enemy);
            enemy.id
        })
    }

    fn enemy(&self, id: u32) -> Enemy {
        *self
            .state()
            .enemies
            .iter()
            .find(|enemy| enemy.id == id)
            .unwrap()
    }

    fn enemy_mut(&mut self, id: u32) -> &mut Enemy {
        self.state_mut()
            .enemies
            .iter_mut()
            .find(|enemy| enemy.id == id)
            .unwrap()
    }

    fn damage_to(&self, id: u32) -> f32 {
        self.enemy(id).max_health - self.enemy(id).health
    }

    fn card(&self, name: &str) -> Card {
        let level = self.level();
        level
            .weapons
            .find(name)
            .map(Card::Weapon)
            .or(level.passives.find(name).map(Card::Passive))
            .unwrap()
    }

    fn give(&mut self, name: &str, levels: u32) {
        let card = self.card(name);
        self.edit_state(|state, level| {
            for _ in 0..levels {
                state.apply_card(level, 0, card);
            }
        });
    }

    fn drop_on_witch(&mut self, loot: Loot) {
        self.edit_state(|state, _| {
            let pickup = loot::Pickup::new(loot, state.witches[0].at);
            state.pickups.drops.push(pickup);
        });
    }
}
