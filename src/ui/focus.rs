//! Which widget is in focus, and which was used. Keys and pads move the focus to the nearest widget
//! in a direction; a mouse or finger goes straight to one.

use super::Widget;
use crate::engine::math::Vec2;
use crate::engine::tween::{Ease, Tween};
use crate::gfx::Gfx;

const POP: Tween<f32> = Tween::new(-1.0, 2.0, 0.2, Ease::BackOut);

/// One thing that a player did to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    Move(Vec2),
    Confirm,
    Back,
    Hover(Vec2),
    Press(Vec2),
    Release(Vec2),
    /// A notch of the wheel: 1 is down.
    Scroll(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback<A> {
    Moved,
    Denied,
    Used(A),
}

#[derive(Default)]
pub struct Focus {
    pub index: usize,
    /// The widget that a pointer went down on. It is used only if the pointer also comes up on it.
    pressed: Option<usize>,
    since: f32,
}

impl Focus {
    pub fn on_input<A: Copy>(
        &mut self,
        input: MenuInput,
        widgets: &[Widget<A>],
        now: f32,
    ) -> Option<Feedback<A>> {
        self.index = self.index.min(widgets.len().checked_sub(1)?);
        let under = |at: Vec2| {
            widgets
                .iter()
                .position(|widget| widget.area.grown(3.0, 3.0).contains(at))
        };
        let current = &widgets[self.index];
        let used = |action| {
            Some(if current.enabled {
                Feedback::Used(action)
            } else {
                Feedback::Denied
            })
        };
        match input {
            MenuInput::Confirm => used(current.action),
            MenuInput::Move(way) => match current.steps.filter(|_| way.x != 0.0) {
                Some(steps) => used(steps[usize::from(way.x > 0.0)]),
                None => self.move_to(nearest(widgets, self.index, way)?, now),
            },
            MenuInput::Hover(at) => self.move_to(under(at)?, now),
            MenuInput::Press(at) => {
                self.pressed = under(at);
                self.move_to(self.pressed?, now)
            }
            MenuInput::Release(at)
                if self.pressed.take() == Some(self.index) && under(at) == Some(self.index) =>
            {
                let stepper = current.stepper_area();
                match current.steps.filter(|_| at.x > stepper.min.x - 10.0) {
                    Some(steps) => used(steps[usize::from(at.x > stepper.centre().x)]),
                    None => used(current.action),
                }
            }
            _ => None,
        }
    }

    fn move_to<A>(&mut self, index: usize, now: f32) -> Option<Feedback<A>> {
        (index != self.index).then(|| {
            (self.index, self.since) = (index, now);
            Feedback::Moved
        })
    }

    pub fn draw<A>(&self, gfx: &mut Gfx, widgets: &[Widget<A>], now: f32) {
        for (index, widget) in widgets.iter().enumerate() {
            let grown_by = if self.pressed == Some(index) {
                -2.0
            } else {
                POP.at(now - self.since)
            };
            widget.draw(
                gfx,
                index == self.index,
                if index == self.index { grown_by } else { 0.0 },
            );
        }
    }
}

/// The closest widget that way, counting distance off to the side heavily.
fn nearest<A>(widgets: &[Widget<A>], from: usize, way: Vec2) -> Option<usize> {
    let here = widgets[from].area;
    let cost = |index: usize| {
        let there = widgets[index].area;
        let offset = there.centre() - here.centre();
        let gap = (offset.abs() - (there.size() + here.size()) / 2.0).max(Vec2::splat(-1.0));
        let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
        (offset.dot(way) > 0.0 && ahead >= 0.0)
            .then(|| ahead + aside * 3.0 + offset.dot(way.perp()).abs() * 0.01)
    };
    (0..widgets.len())
        .filter_map(|index| Some((cost(index)?, index)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{rect, vec2};

    fn widgets() -> Vec<Widget<char>> {
        vec![
            Widget::button(rect(0.0, 0.0, 100.0, 40.0), "", 'a'),
            Widget::button(rect(110.0, 0.0, 100.0, 40.0), "", 'b').enabled(false),
            Widget::button(rect(0.0, 50.0, 400.0, 40.0), "", 'c').stepping('-', '+'),
        ]
    }

    fn last(inputs: &[MenuInput]) -> Option<Feedback<char>> {
        let mut focus = Focus::default();
        inputs
            .iter()
            .fold(None, |_, &input| focus.on_input(input, &widgets(), 0.0))
    }

    #[test]
    fn directions_move_the_focus_and_step_values() {
        assert_eq!(
            last(&[MenuInput::Move(Vec2::X), MenuInput::Confirm]),
            Some(Feedback::Denied)
        );
        assert_eq!(
            last(&[MenuInput::Move(Vec2::Y), MenuInput::Move(Vec2::NEG_X)]),
            Some(Feedback::Used('-'))
        );
        assert_eq!(last(&[MenuInput::Move(Vec2::NEG_Y)]), None);
    }

    #[test]
    fn a_click_counts_only_if_it_starts_and_ends_on_the_widget() {
        let (on, off) = (vec2(9.0, 9.0), vec2(900.0, 9.0));
        assert_eq!(
            last(&[MenuInput::Press(on), MenuInput::Release(on)]),
            Some(Feedback::Used('a'))
        );
        assert_eq!(last(&[MenuInput::Press(on), MenuInput::Release(off)]), None);
        assert_eq!(last(&[MenuInput::Release(on)]), None);
    }
}
