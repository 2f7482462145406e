//! Which widget is in focus, and which was used. Keys and pads move the focus to the nearest widget
//! in a direction; a mouse or finger goes straight to one.

use super::Widget;
use crate::engine::math::{Rect, Vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::Gfx;

/// How many pixels a widget grows by when it gets the focus.
const POP: Tween<f32> = Tween::new(-1.0, 2.0, 0.2, Ease::BackOut);
/// How far outside a widget a pointer still hits it.
const HIT_MARGIN: f32 = 3.0;
const STEPPER_HIT_MARGIN: f32 = 10.0;
const PRESSED_GROWTH: f32 = -2.0;
/// When the focus moves, a sideways gap counts this many times as much as one straight ahead.
const SIDEWAYS_WEIGHT: f32 = 3.0;
/// Breaks ties in favour of the widget that is best lined up.
const OFF_CENTRE_WEIGHT: f32 = 0.01;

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
    focused_at: f32,
}

impl Focus {
    pub fn on_input<A: Copy>(
        &mut self,
        input: MenuInput,
        widgets: &[Widget<A>],
        now: f32,
    ) -> Option<Feedback<A>> {
        if widgets.is_empty() {
            return None;
        }
        self.index = self.index.min(widgets.len() - 1);
        let current = &widgets[self.index];
        match input {
            MenuInput::Confirm => Some(activate(current, current.action)),
            MenuInput::Move(direction) => match current.steps {
                Some(steps) if direction.x > 0.0 => Some(activate(current, steps.more)),
                Some(steps) if direction.x < 0.0 => Some(activate(current, steps.less)),
                _ => self.move_to(nearest(widgets, self.index, direction)?, now),
            },
            MenuInput::Hover(at) => self.move_to(widget_at(widgets, at)?, now),
            MenuInput::Press(at) => {
                self.pressed = widget_at(widgets, at);
                self.move_to(self.pressed?, now)
            }
            MenuInput::Release(at) => {
                let pressed = self.pressed.take();
                if pressed != Some(self.index) || widget_at(widgets, at) != pressed {
                    return None;
                }
                Some(activate(current, clicked_action(current, at)))
            }
            MenuInput::Back | MenuInput::Scroll(_) => None,
        }
    }

    fn move_to<A>(&mut self, index: usize, now: f32) -> Option<Feedback<A>> {
        if index == self.index {
            return None;
        }
        self.index = index;
        self.focused_at = now;
        Some(Feedback::Moved)
    }

    pub fn draw<A>(&self, gfx: &mut Gfx, widgets: &[Widget<A>], now: f32) {
        for (index, widget) in widgets.iter().enumerate() {
            let is_focused = index == self.index;
            let grown_by = if !is_focused {
                0.0
            } else if self.pressed == Some(index) {
                PRESSED_GROWTH
            } else {
                POP.at(now - self.focused_at)
            };
            widget.draw(gfx, is_focused, grown_by);
        }
    }
}

fn activate<A>(widget: &Widget<A>, action: A) -> Feedback<A> {
    if widget.enabled {
        Feedback::Used(action)
    } else {
        Feedback::Denied
    }
}

fn widget_at<A>(widgets: &[Widget<A>], at: Vec2) -> Option<usize> {
    widgets
        .iter()
        .position(|widget| widget.area.grown(HIT_MARGIN, HIT_MARGIN).contains(at))
}

/// A click on either half of a row's stepper steps its value.
fn clicked_action<A: Copy>(widget: &Widget<A>, at: Vec2) -> A {
    let stepper = widget.stepper_area();
    match widget.steps {
        Some(steps) if at.x > stepper.centre().x => steps.more,
        Some(steps) if at.x > stepper.min.x - STEPPER_HIT_MARGIN => steps.less,
        _ => widget.action,
    }
}

/// The closest widget in that direction.
fn nearest<A>(widgets: &[Widget<A>], from: usize, direction: Vec2) -> Option<usize> {
    let here = widgets[from].area;
    let mut nearest = None;
    let mut least_cost = f32::INFINITY;
    for (index, widget) in widgets.iter().enumerate() {
        if let Some(cost) = move_cost(here, widget.area, direction)
            && cost < least_cost
        {
            nearest = Some(index);
            least_cost = cost;
        }
    }
    nearest
}

/// The distance, counting what is off to the side heavily. `None` if `there` is not in that direction.
fn move_cost(here: Rect, there: Rect, direction: Vec2) -> Option<f32> {
    let offset = there.centre() - here.centre();
    let gap = (offset.abs() - (there.size() + here.size()) / 2.0).max(Vec2::splat(-1.0));
    let ahead = gap.dot(direction.abs());
    let aside = gap.dot(direction.perp().abs()).max(0.0);
    if offset.dot(direction) <= 0.0 || ahead < 0.0 {
        return None;
    }
    let off_centre = offset.dot(direction.perp()).abs();
    Some(ahead + aside * SIDEWAYS_WEIGHT + off_centre * OFF_CENTRE_WEIGHT)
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

    fn last_feedback(inputs: &[MenuInput]) -> Option<Feedback<char>> {
        let mut focus = Focus::default();
        let mut feedback = None;
        for &input in inputs {
            feedback = focus.on_input(input, &widgets(), 0.0);
        }
        feedback
    }

    #[test]
    fn directions_move_the_focus_and_step_values() {
        assert_eq!(
            last_feedback(&[MenuInput::Move(Vec2::X), MenuInput::Confirm]),
            Some(Feedback::Denied)
        );
        assert_eq!(
            last_feedback(&[MenuInput::Move(Vec2::Y), MenuInput::Move(Vec2::NEG_X)]),
            Some(Feedback::Used('-'))
        );
        assert_eq!(last_feedback(&[MenuInput::Move(Vec2::NEG_Y)]), None);
    }

    #[test]
    fn a_click_counts_only_if_it_starts_and_ends_on_the_widget() {
        let on = vec2(9.0, 9.0);
        let off = vec2(900.0, 9.0);
        assert_eq!(
            last_feedback(&[MenuInput::Press(on), MenuInput::Release(on)]),
            Some(Feedback::Used('a'))
        );
        assert_eq!(
            last_feedback(&[MenuInput::Press(on), MenuInput::Release(off)]),
            None
        );
        assert_eq!(last_feedback(&[MenuInput::Release(on)]), None);
    }
}
