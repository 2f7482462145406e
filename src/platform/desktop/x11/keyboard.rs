//! Keys by their position, and the layout that labels them.

use super::input_method::InputMethod;
use super::keysyms::key_of_keysym;
use crate::engine::math::Rect;
use crate::platform::{Legends, PRINTING_KEYS};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::ptr::{null, null_mut};
use std::rc::Rc;
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, XkbStateRec, Xlib};

/// An X key code is a scancode plus this.
const SCANCODE_OFFSET: u8 = 8;
/// The key beside the left Shift, which a US keyboard lacks.
const ISO_KEY_SCANCODE: u8 = 86;
const CORE_KEYBOARD: u32 = 0x100;

// SAFETY, throughout: the display is never closed, and each pointer is to a local that outlives the call.

pub struct Keyboard {
    xlib: Rc<Xlib>,
    display: *mut Display,
    window: xlib::Window,
    input_method: Option<InputMethod>,
    typing_area: Option<Rect>,
    legends: Legends,
}

impl Keyboard {
    pub fn open(window: u32) -> Option<Self> {
        let xlib = Rc::new(Xlib::open().ok()?);
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        let events = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        unsafe {
            // Otherwise each repeat of a held key comes with a release.
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, null_mut());
            (xlib.XSelectInput)(display, window.into(), events);
        }
        let mut keyboard = Self {
            xlib,
            display,
            window: window.into(),
            input_method: None,
            typing_area: None,
            legends: [None; PRINTING_KEYS.len()],
        };
        keyboard.read_layout();
        Some(keyboard)
    }

    pub fn legends(&self) -> Legends {
        self.legends
    }

    pub fn set_typing_area(&mut self, area: Option<Rect>) {
        if area == self.typing_area {
            return;
        }
        self.typing_area = area;
        let Some(area) = area else {
            self.input_method = None;
            return;
        };
        if self.input_method.is_none() {
            self.input_method = InputMethod::open(&self.xlib, self.display, self.window);
        }
        if let Some(input_method) = &self.input_method {
            input_method.show_candidates_below(area);
        }
    }

    pub fn relay_events(&mut self, handler: &mut impl EventHandler) {
        let mut has_had_events = false;
        while unsafe { (self.xlib.XPending)(self.display) } > 0 {
            let mut event = XEvent { pad: [0; 24] };
            unsafe { (self.xlib.XNextEvent)(self.display, &mut event) };
            self.on_event(event, handler);
            has_had_events = true;
        }
        // A change of layout comes with a key or a change of focus.
        if has_had_events {
            self.read_layout();
        }
    }

    fn on_event(&mut self, mut event: XEvent, handler: &mut impl EventHandler) {
        let key_event = XKeyEvent::from(event);
        let is_for_input_method = unsafe { (self.xlib.XFilterEvent)(&mut event, 0) } != 0;
        if self
            .input_method
            .as_ref()
            .is_some_and(InputMethod::has_quit)
        {
            self.input_method = None;
            // The next call of `set_typing_area` opens another.
            self.typing_area = None;
        }
        match event.get_type() {
            // A key that went down before the text box opened must still come up.
            xlib::KeyRelease => handler.key_up_event(self.key_of(key_event), modifiers(key_event)),
            _ if is_for_input_method => {}
            xlib::KeyPress => self.on_key_press(event.into(), handler),
            xlib::MappingNotify => unsafe {
                (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
            },
            xlib::FocusIn => self.on_focus(true, handler),
            xlib::FocusOut => self.on_focus(false, handler),
            _ => {}
        }
    }

    fn on_focus(&self, has_focus: bool, handler: &mut impl EventHandler) {
        if let Some(input_method) = &self.input_method {
            input_method.set_focus(has_focus);
        }
        if has_focus {
            handler.window_restored_event();
        } else {
            handler.window_minimized_event();
        }
    }

    fn on_key_press(&self, event: XKeyEvent, handler: &mut impl EventHandler) {
        // An input method hands over its text as a press of key 0.
        if event.keycode != 0 {
            handler.key_down_event(self.key_of(event), modifiers(event), false);
        }
        if let Some(input_method) = &self.input_method {
            for letter in input_method.text_of(event).chars() {
                handler.char_event(letter, modifiers(event), false);
            }
        }
    }

    /// Only the printing keys go by position, so that a Caps Lock that was made Escape stays Escape.
    fn key_of(&self, event: XKeyEvent) -> KeyCode {
        let key_code = event.keycode as u8;
        let scancode = key_code.wrapping_sub(SCANCODE_OFFSET);
        match PRINTING_KEYS.iter().find(|key| key.scancode == scancode) {
            Some(key) => key.position,
            None if scancode == ISO_KEY_SCANCODE => KeyCode::World1,
            None => key_of_keysym(self.keysym(key_code, 0)),
        }
    }

    /// A group is one of the layouts that the player switches between.
    fn keysym(&self, key_code: u8, group: u8) -> u32 {
        unsafe { (self.xlib.XkbKeycodeToKeysym)(self.display, key_code, group.into(), 0) as u32 }
    }

    fn read_layout(&mut self) {
        let mut state: XkbStateRec = unsafe { std::mem::zeroed() };
        unsafe { (self.xlib.XkbGetState)(self.display, CORE_KEYBOARD, &mut state) };
        self.legends = PRINTING_KEYS.map(|key| {
            let keysym = self.keysym(key.scancode + SCANCODE_OFFSET, state.group);
            xkeysym::Keysym::new(keysym).key_char()
        });
    }
}

fn modifiers(event: XKeyEvent) -> KeyMods {
    KeyMods {
        shift: event.state & xlib::ShiftMask != 0,
        ctrl: event.state & xlib::ControlMask != 0,
        alt: event.state & xlib::Mod1Mask != 0,
        logo: event.state & xlib::Mod4Mask != 0,
    }
}

/// Passes on those of miniquad's events that `Keyboard` does not report.
pub struct WithoutKeys<'a, T>(pub &'a mut T);

impl<T: EventHandler> EventHandler for WithoutKeys<'_, T> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.0.mouse_wheel_event(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.mouse_button_up_event(button, x, y);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.0.touch_event(phase, id, x, y);
    }
}
