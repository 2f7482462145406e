//! Trophies, as they are earned in a run.

use crate::engine::message::msg;
use crate::platform::{date_text, today};
use crate::play::Session;
use crate::scenes::Arcade;

/// Enters those that are new in the profile, and says so.
pub fn award(session: &mut Session, arcade: &mut Arcade) {
    for achievement in std::mem::take(&mut session.earned) {
        let key = format!("{}/{}", session.run().info().game, achievement.id);
        if arcade.profile().records.achievements.contains_key(&key) {
            continue;
        }
        arcade
            .store
            .update(|profile| profile.records.award(&key, &date_text(today())));
        let notice = msg!(
            "play-achievement-earned",
            title = achievement.text.clone(),
            description = achievement.description()
        );
        arcade.notices.show("medal", notice);
        arcade.sound.menu("achievement");
    }
}
