//! Finds the game's window on the display, and asks the window manager to change it.

use std::error::Error;
use std::rc::Rc;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub type X11Result<T> = Result<T, Box<dyn Error>>;

/// In a `_NET_WM_STATE` message: the request is from an ordinary program.
const FROM_APPLICATION: u32 = 1;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_NAME,
        _NET_WM_ICON_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        UTF8_STRING,
    }
}

pub struct GameWindow {
    pub connection: Rc<RustConnection>,
    pub id: Window,
    root: Window,
    atoms: Atoms,
}

impl GameWindow {
    pub fn find(title: &str) -> X11Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let atoms = Atoms::new(&connection)?.reply()?;
        // A window manager may move the window into a frame while the tree is being walked.
        let mut searches = (0..3).map(|_| find_below(&connection, root, title));
        let id = searches.find_map(|found| found.ok().flatten());
        Ok(Self {
            id: id.ok_or("no such window")?,
            connection: Rc::new(connection),
            root,
            atoms,
        })
    }

    pub fn set_title(&self, title: &str) -> X11Result<()> {
        let properties = [
            (AtomEnum::WM_NAME.into(), AtomEnum::STRING.into()),
            (self.atoms._NET_WM_NAME, self.atoms.UTF8_STRING),
            (self.atoms._NET_WM_ICON_NAME, self.atoms.UTF8_STRING),
        ];
        for (property, kind) in properties {
            self.connection.change_property8(
                PropMode::REPLACE,
                self.id,
                property,
                kind,
                title.as_bytes(),
            )?;
        }
        Ok(self.connection.flush()?)
    }

    pub fn set_fullscreen(&self, fullscreen: bool) -> X11Result<()> {
        let state = self.atoms._NET_WM_STATE_FULLSCREEN;
        let data = [fullscreen.into(), state, 0, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.id, self.atoms._NET_WM_STATE, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection
            .send_event(false, self.root, to_manager, message)?;
        Ok(self.connection.flush()?)
    }
}

/// Children come first, since some window managers give a frame the title of what is in it.
fn find_below(
    connection: &RustConnection,
    window: Window,
    title: &str,
) -> X11Result<Option<Window>> {
    let children = connection.query_tree(window)?.reply()?.children;
    // The newest windows are on top, which is last.
    for child in children.into_iter().rev() {
        // Another program's window may close at any moment.
        if let Ok(Some(found)) = find_below(connection, child, title) {
            return Ok(Some(found));
        }
    }
    let name = connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64)?;
    let is_match = name.reply()?.value == title.as_bytes();
    Ok(is_match.then_some(window))
}
