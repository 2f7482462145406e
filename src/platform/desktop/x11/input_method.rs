//! Turns key presses into text: through the desktop's input method if it has one, or else through
//! Xlib's own, which composes dead keys.

use crate::engine::math::Rect;
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::rc::Rc;
use x11_dl::xlib::{self, Display, XIC, XIM, XIMCallback, XKeyEvent, XPoint, XPointer, Xlib};

/// Ends the arguments of Xlib's variadic functions.
const END: *const c_void = null();
/// More than an input method commits at once.
const MAX_TEXT_BYTES: usize = 4096;

// SAFETY, throughout: `method` and `context` are used only until `has_quit` is set, and each other
// pointer is to a local that outlives the call.

pub struct InputMethod {
    xlib: Rc<Xlib>,
    method: XIM,
    context: XIC,
    /// Set when the input method's program ends, at which Xlib frees both of the above.
    has_quit: Rc<Cell<bool>>,
}

impl InputMethod {
    pub fn open(xlib: &Rc<Xlib>, display: *mut Display, window: xlib::Window) -> Option<Self> {
        unsafe { libc::setlocale(libc::LC_CTYPE, c"".as_ptr()) };
        // The first takes what `XMODIFIERS` names, which may not be running.
        let method = [c"", c"@im=none"]
            .into_iter()
            .find_map(|modifiers| unsafe {
                (xlib.XSetLocaleModifiers)(modifiers.as_ptr());
                let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
                (!method.is_null()).then_some(method)
            })?;
        let mut input_method = Self {
            xlib: Rc::clone(xlib),
            method,
            context: null_mut(),
            has_quit: Rc::default(),
        };
        let on_quit = XIMCallback {
            client_data: Rc::as_ptr(&input_method.has_quit) as XPointer,
            callback: Some(note_quit),
        };
        // The input method shows the unfinished text in a window of its own.
        let style = i64::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing);
        unsafe {
            (xlib.XSetIMValues)(method, xlib::XNDestroyCallback_0.as_ptr(), &on_quit, END);
            input_method.context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                style,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                xlib::XNFocusWindow_0.as_ptr(),
                window,
                END,
            );
        }
        if input_method.context.is_null() {
            return None;
        }
        input_method.set_focus(true);
        Some(input_method)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit.get()
    }

    pub fn set_focus(&self, has_focus: bool) {
        if has_focus {
            unsafe { (self.xlib.XSetICFocus)(self.context) };
        } else {
            unsafe { (self.xlib.XUnsetICFocus)(self.context) };
        }
    }

    pub fn show_candidates_below(&self, area: Rect) {
        let spot = XPoint {
            x: area.min.x as i16,
            y: area.max.y as i16,
        };
        let xlib = &self.xlib;
        unsafe {
            let list = (xlib.XVaCreateNestedList)(0, xlib::XNSpotLocation_0.as_ptr(), &spot, END);
            (xlib.XSetICValues)(
                self.context,
                xlib::XNPreeditAttributes_0.as_ptr(),
                list,
                END,
            );
            (xlib.XFree)(list);
        }
    }

    pub fn text_of(&self, mut press: XKeyEvent) -> String {
        let mut bytes = [0u8; MAX_TEXT_BYTES];
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(
                self.context,
                &mut press,
                bytes.as_mut_ptr().cast(),
                bytes.len() as i32,
                &mut 0,
                &mut 0,
            )
        };
        let text = bytes.get(..length as usize).unwrap_or_default();
        String::from_utf8_lossy(text).into_owned()
    }
}

unsafe extern "C" fn note_quit(_method: XIM, has_quit: XPointer, _: XPointer) {
    unsafe { &*has_quit.cast::<Cell<bool>>() }.set(true);
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        if self.has_quit() {
            return;
        }
        unsafe {
            if !self.context.is_null() {
                (self.xlib.XDestroyIC)(self.context);
            }
            (self.xlib.XCloseIM)(self.method);
        }
    }
}
