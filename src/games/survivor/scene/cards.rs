//! The level-up cards: where they are, how they are chosen, and what they say.

use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::engine::updater::TICK;
use crate::games::survivor::rules::{Level, Offer, Survivor, Upgrade};
use crate::gfx::{Font, Gfx, Sheet};
use crate::shell::{Intent, PointerPhase, View};
use crate::ui::theme::{self, CREAM, GOLD, INK, TEAL};

const VEIL: Color = Color::BLACK.faded(0.4);
const TITLE_AT: Vec2 = vec2(SCREEN.x * 0.5, SCREEN.y * 0.2);
const SIZE: Vec2 = vec2(176.0, 236.0);
const DEAL: Tween<f32> = Tween::new(0.5, 1.0, 0.22, Ease::BackOut);
const SHINE: Tween<f32> = Tween::new(0.5, 0.9, 0.5, Ease::SineInOut).yoyo();

fn card_area(index: u8) -> Rect {
    Rect::centred(SCREEN * vec2(0.3 + 0.2 * f32::from(index), 0.6), SIZE)
}

/// Cards run on a clock of their own, since the game's stands still while they show.
#[derive(Default)]
pub struct Cards {
    focus: u8,
    seconds_open: f32,
    pressed: Option<u8>,
}

impl Cards {
    pub fn tick(&mut self, offer: Option<&Offer>, picked: bool) {
        self.seconds_open += TICK;
        if offer.is_none() || picked {
            *self = Self { focus: 1, ..Self::default() };
        }
    }

    pub fn pick(&mut self, offer: &Offer, intent: &Intent) -> Option<u8> {
        if offer.guard.is_running() {
            return None;
        }
        let step = i8::from(intent.pressed.has(Action::Right)) - i8::from(intent.pressed.has(Action::Left));
        self.focus = self.focus.saturating_add_signed(step).min(2);
        for &(phase, at) in &intent.pointer_events {
            let under = (0..3).find(|&index| card_area(index).contains(at));
            self.focus = under.unwrap_or(self.focus);
            match phase {
                PointerPhase::Down => self.pressed = under,
                // A finger that was steering when the cards came up must not pick one by lifting.
                PointerPhase::Up if under.is_some() && self.pressed.take() == under => return under,
                _ => {}
            }
        }
        intent.pressed.has(Action::Select).then_some(self.focus)
    }

    pub fn draw(&self, gfx: &mut Gfx, art: &Sheet, offer: &Offer, view: &View<Survivor>) {
        gfx.fill(view.screen, VEIL);
        gfx.label("Level up!", Font::new(52.0 * DEAL.at(self.seconds_open), GOLD).outlined(INK), TITLE_AT);
        gfx.label("Choose one", theme::hud(20.0), TITLE_AT + vec2(0.0, 48.0));
        for (index, &upgrade) in (0..).zip(&offer.cards) {
            let (centre, focused) = (card_area(index).centre(), index == self.focus && view.device.is_some());
            let scale = DEAL.delayed(0.04 * f32::from(index)).at(self.seconds_open)
                * if focused { 1.07 } else { 1.0 };
            gfx.looking(SIZE / 2.0, centre, scale, |gfx| {
                if focused {
                    gfx.draw(
                        gfx.ui("glow")
                            .at(SIZE / 2.0)
                            .sized(SIZE * 2.0)
                            .tinted(GOLD.faded(SHINE.at(self.seconds_open)))
                            .glowing(),
                    );
                    gfx.rounded(Rect::sized(SIZE).grown(3.0, 3.0), 16.0, CREAM);
                }
                let (icon, text) = describe(upgrade, view.level);
                gfx.draw(art.get("card").filling(Rect::sized(SIZE)));
                gfx.draw(art.get(icon).at(vec2(88.0, 66.0)));
                gfx.text(upgrade.title(), Font::new(20.0, GOLD), rect(14.0, 120.0, 148.0, 26.0));
                gfx.text(&text, Font::new(15.0, CREAM), rect(16.0, 146.0, 144.0, 58.0));
                let rank = view.state.growth.rank(upgrade);
                gfx.text(
                    &if rank == 0 { "New!".into() } else { format!("Rank {}", rank + 1) },
                    Font::new(14.0, TEAL),
                    rect(14.0, 203.0, 148.0, 18.0),
                );
            });
        }
    }
}

pub fn describe(upgrade: Upgrade, level: &Level) -> (&'static str, String) {
    let tuning = &level.tuning;
    match upgrade {
        Upgrade::MagicBullet => ("upgrade-bullet", "One more shot in every volley".into()),
        Upgrade::ArcaneShield => {
            ("upgrade-shield", format!("Blocks one more hit. Regains one every {} s", tuning.shield_recharge))
        }
        Upgrade::AttackUp => (
            "upgrade-attack",
            format!("Bullets do {:.0} more damage", tuning.attack_up * tuning.bullet_damage),
        ),
        Upgrade::SpeedUp => ("upgrade-speed", format!("Fly and fire {:.0}% faster", tuning.speed_up * 100.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::updater::Timer;

    const OFFER: Offer = Offer { cards: [Upgrade::AttackUp; 3], guard: Timer::new(0) };

    #[test]
    fn the_veil_title_and_cards_are_where_the_original_had_them() {
        assert_eq!((VEIL.a, TITLE_AT.y), (0.4, 108.0));
        assert_eq!(
            [0, 1, 2].map(|index| card_area(index).centre().round()),
            [288.0, 480.0, 672.0].map(|x| vec2(x, 324.0))
        );
    }

    #[test]
    fn cards_take_keys_and_the_pointer_but_not_a_finger_that_only_lifts() {
        let pick = |intent: Intent| Cards::default().pick(&OFFER, &intent);
        let (down, up) = ((PointerPhase::Down, vec2(672.0, 324.0)), (PointerPhase::Up, vec2(672.0, 324.0)));
        assert_eq!(
            pick(Intent {
                pressed: [Action::Right, Action::Select].into_iter().collect(),
                ..Intent::default()
            }),
            Some(1)
        );
        assert_eq!(pick(Intent { pointer_events: vec![down, up], ..Intent::default() }), Some(2));
        assert_eq!(pick(Intent { pointer_events: vec![up], ..Intent::default() }), None);
    }
}
