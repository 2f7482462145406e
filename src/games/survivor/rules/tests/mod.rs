//! Each test is a small sky with a few dummies in it.

mod classic;
mod enemies;
mod growth;
mod pool;
mod queue;
mod weapons;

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
    run.state_mut().build.weapons.clear();
    run
}

impl Run<Survivor> {
    fn stage<T>(&mut self, change: impl FnOnce(&mut Survivor, &Level) -> T) -> T {
        let mut state = self.state().clone();
        let result = change(&mut state, self.level());
        *self.state_mut() = state;
        result
    }

    /// Puts an enemy this far from her, and returns its id.
    fn add(&mut self, kind: &str, x: f32, y: f32) -> u32 {
        self.stage(|state, level| {
            let enemy = state.new_enemy(
                level,
                level.enemies.find(kind).unwrap(),
                false,
                state.witch.at + vec2(x, y),
            );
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

    fn harm_to(&self, id: u32) -> f32 {
        self.enemy(id).most_health - self.enemy(id).health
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
        self.stage(|state, level| (0..levels).for_each(|_| state.apply(level, card)));
    }

    fn drop_on_her(&mut self, loot: Loot) {
        self.stage(|state, _| {
            state
                .spoils
                .drops
                .push(loot::Pickup::new(loot, state.witch.at))
        });
    }
}
