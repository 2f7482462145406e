//! Takes dropped files by the XDND protocol, as the `text/uri-list` that file managers offer.

use super::handle::{GameWindow, X11Result};
use percent_encoding::percent_decode;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::rc::Rc;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const XDND_VERSION: u32 = 5;
/// In units of four bytes: room for thousands of paths.
const MAX_LIST_LENGTH: u32 = 1 << 18;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware,
        XdndProxy,
        XdndPosition,
        XdndStatus,
        XdndDrop,
        XdndFinished,
        XdndSelection,
        XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

pub struct DropTarget {
    connection: Rc<RustConnection>,
    atoms: Atoms,
    game_window: Window,
    /// A hidden window of ours, which gets the messages in place of miniquad's.
    proxy: Window,
    /// The window that the last drop came from.
    source: Window,
}

impl DropTarget {
    pub fn open(window: &GameWindow) -> X11Result<Self> {
        let connection = Rc::clone(&window.connection);
        let atoms = Atoms::new(&*connection)?.reply()?;
        let proxy = connection.generate_id()?;
        let options = CreateWindowAux::new();
        let class = WindowClass::INPUT_ONLY;
        connection.create_window(0, proxy, window.id, 0, 0, 1, 1, 0, class, 0, &options)?;
        // The protocol wants the proxy to name itself too, as proof that it is not stale.
        for owner in [proxy, window.id] {
            let mode = PropMode::REPLACE;
            let version = [XDND_VERSION];
            connection.change_property32(mode, owner, atoms.XdndAware, AtomEnum::ATOM, &version)?;
            connection.change_property32(
                mode,
                owner,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        connection.flush()?;
        Ok(Self {
            connection,
            atoms,
            game_window: window.id,
            proxy,
            source: x11rb::NONE,
        })
    }

    /// Answers whoever is dragging, and returns what has been dropped.
    pub fn poll(&mut self) -> X11Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        while let Some(event) = self.connection.poll_for_event()? {
            match event {
                Event::ClientMessage(message) => self.on_message(message)?,
                Event::SelectionNotify(_) => paths.extend(self.finish_drop()?),
                _ => {}
            }
            self.connection.flush()?;
        }
        Ok(paths)
    }

    fn on_message(&mut self, message: ClientMessageEvent) -> X11Result<()> {
        let atoms = self.atoms;
        let [source, _, time, ..] = message.data.as_data32();
        if message.type_ == atoms.XdndPosition {
            let accepted = [self.game_window, 1, 0, 0, atoms.XdndActionCopy];
            self.reply(source, atoms.XdndStatus, accepted)?;
        } else if message.type_ == atoms.XdndDrop {
            self.source = source;
            let selection = atoms.XdndSelection;
            self.connection.convert_selection(
                self.proxy,
                selection,
                atoms.UriList,
                selection,
                time,
            )?;
        }
        Ok(())
    }

    /// The list is empty if what was dropped is not files.
    fn finish_drop(&self) -> X11Result<Vec<PathBuf>> {
        let atoms = self.atoms;
        let list = self.connection.get_property(
            true,
            self.proxy,
            atoms.XdndSelection,
            AtomEnum::ANY,
            0,
            MAX_LIST_LENGTH,
        )?;
        let paths = paths_in(&list.reply()?.value);
        let finished = [self.game_window, 1, atoms.XdndActionCopy, 0, 0];
        self.reply(self.source, atoms.XdndFinished, finished)?;
        Ok(paths)
    }

    fn reply(&self, source: Window, kind: Atom, data: [u32; 5]) -> X11Result<()> {
        let message = ClientMessageEvent::new(32, source, kind, data);
        self.connection
            .send_event(false, source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}

fn paths_in(uri_list: &[u8]) -> Vec<PathBuf> {
    let lines = uri_list.split(|byte| matches!(byte, b'\r' | b'\n' | b'\0'));
    lines.filter_map(path_of).collect()
}

/// Takes `file:///path`, `file://host/path` and `file:/path`.
fn path_of(uri: &[u8]) -> Option<PathBuf> {
    let mut path = uri.strip_prefix(b"file:")?;
    if let Some(host_and_path) = path.strip_prefix(b"//") {
        let host_length = host_and_path.iter().position(|&byte| byte == b'/')?;
        path = &host_and_path[host_length..];
    }
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uri_list_gives_its_local_paths() {
        let list = "# comment\r\nfile:///a/my%20level.json\r\nfile://box/%E6%A3%AE.tmx\r\n\
                    https://example.org/x\r\nfile:/b\r\n";
        let expected = ["/a/my level.json", "/森.tmx", "/b"].map(PathBuf::from);
        assert_eq!(paths_in(list.as_bytes()), expected);
    }
}
