//! What the mouse and fingers on the canvas mean: one edits, and two pan and zoom.

use crate::engine::math::Vec2;
use crate::input::{MOUSE, PointerPhase};

/// How far a finger or the mouse may slip in what is meant as a tap, in pixels.
pub const TAP_SLOP: f32 = 9.0;

/// The pointer that is editing.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub phase: PointerPhase,
    pub at: Vec2,
    pub moved: Vec2,
    pub is_finger: bool,
}

pub enum Gesture {
    Edit(Pointer),
    /// A second finger has shown that the first was not meant to edit.
    CancelEdit,
    PanAndZoom {
        pan: Vec2,
        about: Vec2,
        factor: f32,
    },
}

struct Contact {
    id: u64,
    at: Vec2,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// A finger is down, and may yet be the first of two.
    #[default]
    Undecided,
    Editing,
    Viewing,
}

#[derive(Default)]
pub struct Gestures {
    contacts: Vec<Contact>,
    state: State,
}

impl Gestures {
    pub fn is_idle(&self) -> bool {
        self.contacts.is_empty()
    }

    pub fn is_editing(&self) -> bool {
        !self.is_idle() && self.state == State::Editing
    }

    pub fn is_following(&self, id: u64) -> bool {
        self.contacts.iter().any(|contact| contact.id == id)
    }

    pub fn on_down(&mut self, id: u64, at: Vec2) -> Vec<Gesture> {
        // Any of these means that a release was never reported.
        if id == MOUSE || self.is_following(id) || self.is_following(MOUSE) {
            self.contacts.clear();
        }
        let was_editing = self.is_editing();
        if self.contacts.len() == 2 {
            self.contacts.remove(0);
        }
        self.contacts.push(Contact { id, at });
        if id == MOUSE {
            self.state = State::Editing;
            return vec![edit(id, PointerPhase::Down, at, Vec2::ZERO)];
        }
        if self.contacts.len() == 1 {
            self.state = State::Undecided;
            return Vec::new();
        }
        self.state = State::Viewing;
        if was_editing {
            vec![Gesture::CancelEdit]
        } else {
            Vec::new()
        }
    }

    /// A move or a release.
    pub fn on_motion(&mut self, id: u64, phase: PointerPhase, mut at: Vec2) -> Vec<Gesture> {
        let Some(index) = self.contacts.iter().position(|contact| contact.id == id) else {
            return Vec::new();
        };
        let from = self.contacts[index].at;
        let mut gestures = Vec::new();
        if self.state == State::Undecided {
            if from.distance(at) < TAP_SLOP {
                if phase == PointerPhase::Move {
                    return gestures;
                }
                at = from;
            }
            self.state = State::Editing;
            gestures.push(edit(id, PointerPhase::Down, from, Vec2::ZERO));
        }
        if self.state == State::Editing {
            gestures.push(edit(id, phase, at, at - from));
        } else {
            gestures.push(self.pinch(index, at));
        }
        if phase == PointerPhase::Up {
            self.contacts.remove(index);
        } else {
            self.contacts[index].at = at;
        }
        gestures
    }

    /// Keeps what is under the two fingers under them, as one of them moves.
    fn pinch(&self, index: usize, to: Vec2) -> Gesture {
        let from = self.contacts[index].at;
        let Some(other) = self.contacts.get(1 - index) else {
            return Gesture::PanAndZoom {
                pan: to - from,
                about: to,
                factor: 1.0,
            };
        };
        let span = |at: Vec2| at.distance(other.at).max(TAP_SLOP);
        Gesture::PanAndZoom {
            pan: (to - from) / 2.0,
            about: (to + other.at) / 2.0,
            factor: span(to) / span(from),
        }
    }
}

fn edit(id: u64, phase: PointerPhase, at: Vec2, moved: Vec2) -> Gesture {
    Gesture::Edit(Pointer {
        phase,
        at,
        moved,
        is_finger: id != MOUSE,
    })
}
