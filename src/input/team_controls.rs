//! The controls of every person in a run. Each is given only what its own source did.

use super::source::corner;
use super::{
    ControlScheme, Controls, Device, FrameInput, InputEvent, Intent, MOUSE, PointerPhase, Source,
};
use crate::engine::action::Action;
use crate::engine::math::{Rect, Vec2};
use crate::gfx::Gfx;
use crate::ui::seats;
use std::collections::{BTreeMap, BTreeSet};

/// How one person plays.
pub struct SeatScheme {
    pub seat: usize,
    /// `None` for the only person in a run, who has every device.
    pub source: Option<Source>,
    pub scheme: ControlScheme,
}

struct Person {
    seat: usize,
    source: Option<Source>,
    controls: Controls,
}

pub struct TeamControls {
    /// There is at least one.
    people: Vec<Person>,
    /// The seat that each pointer that is down belongs to.
    pointer_seats: BTreeMap<u64, usize>,
    /// The pointers that went down during a turn, and so for that seat wherever they were.
    lent_pointers: BTreeSet<u64>,
    /// Whose turn it is, in a game of turns or during a choice. That seat has any free pointer.
    pub active_seat: Option<usize>,
}

/// What a source did on this frame, apart from pointing.
fn input_of(source: Option<Source>, input: &FrameInput) -> FrameInput {
    let mut own = input.clone();
    let Some(source) = source else {
        return own;
    };
    own.sticks = [Vec2::ZERO; 2];
    if let Source::Pad(id) = source {
        let pad = input.pads.iter().find(|pad| pad.id == id);
        own.events = pad.map(|pad| pad.events.clone()).unwrap_or_default();
        own.held = pad.map(|pad| pad.held.clone()).unwrap_or_default();
        own.sticks = pad.map(|pad| pad.sticks).unwrap_or_default();
        return own;
    }
    own.held.retain(|&button| source.has(button));
    own.events.retain(|event| match *event {
        InputEvent::Down(button) | InputEvent::Up(button) => source.has(button),
        InputEvent::Pointer { .. } => false,
    });
    own
}

impl Person {
    fn touch_area(&self, screen: Rect) -> Rect {
        match self.source {
            Some(Source::Corner) => corner(screen, self.seat),
            _ => screen,
        }
    }
}

impl TeamControls {
    pub fn new(schemes: &[SeatScheme], input: &FrameInput) -> Self {
        let person = |scheme: &SeatScheme| Person {
            seat: scheme.seat,
            source: scheme.source,
            controls: Controls::new(&scheme.scheme, &input_of(scheme.source, input).held),
        };
        Self {
            people: schemes.iter().map(person).collect(),
            pointer_seats: BTreeMap::new(),
            lent_pointers: BTreeSet::new(),
            active_seat: None,
        }
    }

    /// Whose a pointer would be, if it went down here.
    fn pointer_owner(&self, id: u64, at: Vec2, screen: Rect) -> Option<&Person> {
        let active = self
            .people
            .iter()
            .find(|person| Some(person.seat) == self.active_seat);
        let by_source = self.people.iter().find(|person| match person.source {
            None => true,
            Some(Source::Mouse) => id == MOUSE,
            Some(Source::Corner) => id != MOUSE && person.touch_area(screen).contains(at),
            Some(_) => false,
        });
        if id == MOUSE {
            by_source.or(active)
        } else {
            active.or(by_source)
        }
    }

    /// Which seats hear of it, and as what. A pointer stays with the seat that it went down for,
    /// wherever it goes, except that a lent one returns to its owner when all can play again.
    fn route_pointer(
        &mut self,
        id: u64,
        phase: PointerPhase,
        at: Vec2,
        screen: Rect,
    ) -> Vec<(usize, PointerPhase)> {
        let owner = self.pointer_owner(id, at, screen).map(|person| person.seat);
        let holder = self.pointer_seats.get(&id).copied();
        let is_due_back = self.active_seat.is_none() && self.lent_pointers.remove(&id);
        let seat = match phase {
            PointerPhase::Move if is_due_back && holder != owner => {
                let mut heard = self.route_pointer(id, PointerPhase::Up, at, screen);
                heard.extend(self.route_pointer(id, PointerPhase::Down, at, screen));
                return heard;
            }
            PointerPhase::Move => holder.or(owner),
            PointerPhase::Down => {
                if let Some(owner) = owner {
                    self.pointer_seats.insert(id, owner);
                }
                if self.active_seat.is_some() {
                    self.lent_pointers.insert(id);
                }
                owner
            }
            PointerPhase::Up => {
                self.pointer_seats.remove(&id);
                self.lent_pointers.remove(&id);
                holder.or(owner)
            }
        };
        Vec::from_iter(seat.map(|seat| (seat, phase)))
    }

    pub fn on_input(&mut self, input: &FrameInput, screen: Rect) {
        let mut pointer_events = Vec::new();
        for event in &input.events {
            if let InputEvent::Pointer { id, phase, at } = *event {
                for (seat, phase) in self.route_pointer(id, phase, at, screen) {
                    pointer_events.push((seat, InputEvent::Pointer { id, phase, at }));
                }
            }
        }
        for person in &mut self.people {
            let mut own = input_of(person.source, input);
            if person.source.is_some() {
                let pointed = pointer_events
                    .iter()
                    .filter(|(seat, _)| *seat == person.seat);
                own.events.extend(pointed.map(|(_, event)| event.clone()));
            }
            let touch_area = person.touch_area(screen);
            person.controls.on_input_within(&own, screen, touch_area);
        }
    }

    /// Whether anyone pressed it on this frame.
    pub fn was_pressed(&self, input: &FrameInput, action: Action) -> bool {
        let mut people = self.people.iter();
        people.any(|person| {
            person
                .controls
                .was_pressed(&input_of(person.source, input), action)
        })
    }

    pub fn aims_with_mouse(&self) -> bool {
        self.people.iter().any(|person| {
            person.source != Some(Source::Corner) && person.controls.aims_with_mouse()
        })
    }

    /// Whether the game has a use for a pointer that goes down here.
    pub fn uses(&self, id: u64, at: Vec2, screen: Rect) -> bool {
        let owner = self.pointer_owner(id, at, screen);
        owner.is_some_and(|person| person.controls.uses(id, at, person.touch_area(screen)))
    }

    /// Holds an action, or lets it go, for a button of the play screen's own.
    pub fn hold_on_screen(&mut self, action: Action, is_down: bool) {
        self.people[0].controls.hold_on_screen(action, is_down);
    }

    /// Whether the next tick would have anyone doing something in the game itself.
    pub fn is_playing(&self) -> bool {
        self.people
            .iter()
            .any(|person| person.controls.is_playing())
    }

    pub fn forget_presses(&mut self) {
        for person in &mut self.people {
            person.controls.forget_presses();
        }
    }

    /// One intent for each person.
    pub fn take(&mut self) -> Vec<Intent> {
        let take = |person: &mut Person| Intent {
            seat: person.seat,
            ..person.controls.take()
        };
        self.people.iter_mut().map(take).collect()
    }

    pub fn draw(&self, gfx: &mut Gfx, screen: Rect, device: Device) {
        for person in &self.people {
            let area = person.touch_area(screen);
            let device = person.source.map_or(device, Source::device);
            person.controls.draw(gfx, area, device);
            if person.source == Some(Source::Corner) && self.active_seat.is_none() {
                let outward = (area.centre() - screen.centre()).signum();
                let at = area.centre() + outward * Vec2::new(area.width() / 2.0 - 34.0, 0.0);
                gfx.fading(0.7, |gfx| seats::draw_badge(gfx, person.seat, at, 40.0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{SCREEN, vec2};
    use crate::game::team::{Player, Team};
    use crate::profile::Settings;

    fn touch(controls: &mut TeamControls, phase: PointerPhase, at: Vec2) {
        let input = FrameInput {
            events: vec![InputEvent::Pointer { id: 1, phase, at }],
            ..FrameInput::default()
        };
        controls.on_input(&input, Rect::sized(SCREEN));
    }

    #[test]
    fn a_finger_put_down_during_a_friends_cards_steers_its_own_witch_afterwards() {
        let level = crate::games::catalogue().built_in("survivor").unwrap();
        let team = Team {
            seats: vec![Player::Person(Source::Corner).into(); 2],
            is_duel: false,
        };
        let schemes = Settings::default().seat_schemes(&level, Some(&team));
        let mut controls = TeamControls::new(&schemes, &FrameInput::default());
        controls.active_seat = Some(0);
        touch(&mut controls, PointerPhase::Down, vec2(600.0, 420.0));
        controls.active_seat = None;
        touch(&mut controls, PointerPhase::Move, vec2(601.0, 420.0));
        touch(&mut controls, PointerPhase::Move, vec2(660.0, 420.0));
        let intents = controls.take();
        assert_eq!(intents[0].movement, Vec2::ZERO);
        assert!(intents[1].movement.x > 0.0);
    }
}
