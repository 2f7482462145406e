//! Tells the player of an endless level the moment that the score passes the best on record.

use crate::engine::math::Rect;
use crate::engine::tween::{Ease, Tween, sequence};
use crate::gfx::{Font, Gfx};
use crate::play::Session;
use crate::scenes::Arcade;
use crate::text::tr;
use crate::ui::theme::{GOLD, INK};

const POP_IN_AND_OUT: [Tween<f32>; 2] = [
    Tween::new(0.0, 1.0, 0.6, Ease::ElasticOut),
    Tween::new(1.0, 0.0, 0.2, Ease::QuadIn).delayed(1.2),
];

#[derive(Default)]
pub struct NewBest {
    /// In seconds played.
    shown_at: Option<f32>,
}

impl NewBest {
    pub fn update(&mut self, age: f32, session: &Session, arcade: &mut Arcade) {
        let run = session.run();
        let launch = &session.launch;
        let can_set_record =
            run.info().goals.is_endless() && !run.is_assisted() && launch.sets_records();
        if !can_set_record || self.shown_at.is_some() {
            return;
        }
        let record = arcade.profile().records.levels.get(&launch.record_key());
        let Some(best) = record.and_then(|record| record.scores.first()) else {
            return;
        };
        if best.score > 0 && run.status().score > best.score {
            self.shown_at = Some(age);
            arcade.sound.menu("record");
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, age: f32) {
        let Some(shown_at) = self.shown_at else {
            return;
        };
        let scale = sequence(&POP_IN_AND_OUT, age - shown_at);
        if scale >= 0.1 {
            let font = Font::new(34.0 * scale, GOLD).outlined(INK);
            gfx.label(&tr!("play-new-best"), font, screen.at(0.5, 0.21));
        }
    }
}
