//! What a goal calls the things that it counts.

use crate::engine::message::{Message, msg};
use crate::games::sword_match::rules::{Element, Obstacle, Special};

pub fn of_obstacle(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::Ice => msg!("sword-match-subject-ice"),
        Obstacle::Chains => msg!("sword-match-subject-chains"),
        Obstacle::Miasma => msg!("sword-match-subject-miasma"),
        Obstacle::Urn => msg!("sword-match-subject-urn"),
    }
}

pub fn of_match(element: Element) -> Message {
    match element {
        Element::Metal => msg!("sword-match-subject-metal"),
        Element::Wood => msg!("sword-match-subject-wood"),
        Element::Water => msg!("sword-match-subject-water"),
        Element::Fire => msg!("sword-match-subject-fire"),
        Element::Earth => msg!("sword-match-subject-earth"),
    }
}

pub fn of_special(special: Special) -> Message {
    match special {
        Special::Cross => msg!("sword-match-subject-cross"),
        Special::Burst => msg!("sword-match-subject-burst"),
        Special::Seeker => msg!("sword-match-subject-seeker"),
        Special::Taiji => msg!("sword-match-subject-taiji"),
    }
}
