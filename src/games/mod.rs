//! The catalogue: the only list of games.

mod flappy;
mod neon_shooter;
mod platformer;
mod survivor;
mod sword_match;

use crate::catalogue::{Catalogue, Game};

pub fn catalogue() -> Catalogue {
    let games = vec![
        Game::of::<survivor::Scene>(),
        Game::of::<platformer::Scene>(),
        Game::of::<flappy::Scene>(),
        Game::of::<neon_shooter::Scene>(),
        Game::of::<sword_match::Scene>(),
    ];
    Catalogue { games }
}
