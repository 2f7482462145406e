//! What a level's conditions can count, and how many of each it holds.

use super::{Act, Level, Role, RoleKind, titles};
use crate::engine::message::{Message, msg};
use crate::games::sword_match::rules::events::{ARRIVE, DELIVER, UNIT_DIE, UNSEAL};
use crate::games::sword_match::rules::{Cell, Element, Obstacle, Special};
use crate::level::Subject;

impl Level {
    /// Whether any unit that can appear does this.
    pub(super) fn any_unit_does(&self, act: Act) -> bool {
        if self.siege.is_some() || self.climb.is_some() {
            return true;
        }
        self.battlefield.units.iter().any(|&(_, first)| {
            // A chain of summons is at most as long as there are roles.
            let chain = std::iter::successors(Some(first), |&role| Some(self.roles[role].summons));
            chain
                .take(self.roles.len())
                .any(|role| self.roles[role].acts.contains(&act))
        })
    }

    fn role_subject(&self, index: usize) -> Subject {
        let has_no_end = self.any_unit_does(Act::Summon);
        let standing = self
            .battlefield
            .units
            .iter()
            .filter(|&&(_, role)| role == index)
            .count() as u32;
        let Role { name, title, .. } = &self.roles[index];
        let role = &self.roles[index];
        let never_arrives = role.kind == RoleKind::Friend && !role.acts.contains(&Act::Walk);
        let supply = if never_arrives {
            Some(0)
        } else {
            (!has_no_end).then_some(standing)
        };
        Subject {
            name: name.clone(),
            title: Message::from(title),
            supply,
        }
    }

    fn obstacle_subject(&self, obstacle: Obstacle) -> Subject {
        let standing = self
            .battlefield
            .board
            .cells_where(|tile| tile.obstacle() == Some(obstacle))
            .len() as u32;
        let has_no_end = match obstacle {
            Obstacle::Ice => self.any_unit_does(Act::Freeze),
            Obstacle::Chains => self.any_unit_does(Act::Chain),
            Obstacle::Miasma => standing > 0 || self.any_unit_does(Act::Miasma),
            Obstacle::Urn => self.climb.is_some(),
        };
        Subject {
            name: obstacle.name().into(),
            title: titles::of_obstacle(obstacle),
            supply: (!has_no_end).then_some(standing),
        }
    }

    fn roles_of_kind(&self, kind: RoleKind) -> Vec<Subject> {
        (0..self.roles.len())
            .filter(|&role| self.roles[role].kind == kind)
            .map(|role| self.role_subject(role))
            .collect()
    }

    fn pearl_subject(&self) -> Subject {
        let board = &self.battlefield.board;
        let standing = board.cells_where(|tile| tile.cell == Cell::Pearl).len() as u32;
        Subject {
            name: "pearl".into(),
            title: msg!("sword-match-subject-pearl"),
            supply: self.climb.is_none().then_some(standing),
        }
    }

    pub(super) fn subjects_of(&self, event: &str) -> Option<Vec<Subject>> {
        let endless = |name: &str, title: Message| Subject {
            name: name.into(),
            title,
            supply: None,
        };
        Some(match event {
            _ if event == UNIT_DIE.name => self.roles_of_kind(RoleKind::Enemy),
            _ if event == UNSEAL.name => self.roles_of_kind(RoleKind::Seal),
            _ if event == ARRIVE.name => self.roles_of_kind(RoleKind::Friend),
            _ if event == DELIVER.name => vec![self.pearl_subject()],
            "clear" => Obstacle::ALL
                .map(|obstacle| self.obstacle_subject(obstacle))
                .into(),
            "match" => Element::ALL
                .map(|element| endless(element.name(), titles::of_match(element)))
                .into(),
            "forge" => Special::ALL
                .map(|special| endless(special.name(), titles::of_special(special)))
                .into(),
            _ => return None,
        })
    }
}
