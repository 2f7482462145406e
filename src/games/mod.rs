//! The catalogue: the only list of games.

mod flappy;
mod neon_shooter;
mod platformer;
mod survivor;
mod sword_match;

use crate::catalogue::{Catalogue, Game};
use crate::game::GameScene;

pub fn catalogue() -> Catalogue {
    let games = vec![
        game::<survivor::Scene>(),
        game::<platformer::Scene>(),
        game::<flappy::Scene>(),
        game::<neon_shooter::Scene>(),
        game::<sword_match::Scene>(),
    ];
    Catalogue { games }
}

/// Some conformance checks need the game's own types, which are known only here.
fn game<S: GameScene>() -> Game {
    Game::of::<S>(
        #[cfg(test)]
        crate::conformance::typed_checks::<S::Rules>,
    )
}
