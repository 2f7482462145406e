//! The editor as a designer meets it: by its buttons, a mouse and fingers, with no window.

mod fields;
mod files;
mod mending;
mod painting;
mod timelines;
mod touch;

use super::*;
use crate::audio::Mixer;
use crate::engine::math::{IVec2, Rect, SCREEN, ivec2};
use crate::engine::updater::TICK;
use crate::games::catalogue;
use crate::gfx::Gpu;
use crate::input::Devices;
use crate::platform::{Host, Storage, StoragePath};
use crate::profile::Store;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use serde_json::{Value, json};
use tempfile::TempDir;

const BY_HAND: &str = "{\r\n  // Mine.\r\n  \"game\": \"platformer\", \"mood\": 1,\r\n  \"map\": [\r\n    \"P\",\r\n    \"...G\", // goal\r\n    \"####\"\r\n  ]\r\n}";

struct Designer {
    editor: Editor,
    arcade: Arcade,
    devices: Devices,
    file: StoragePath,
    folder: TempDir,
    /// The last that was not `Stay`.
    transition: Option<Transition>,
}

impl Designer {
    fn open(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = StoragePath(folder.path().join("mine.json"));
        file.write(bytes.as_ref()).unwrap();
        let storage = Storage::new(Some(folder.path().into()));
        let host = Host::files_only(&storage);
        let arcade = Arcade::new(catalogue(), Store::open(storage), Mixer::new(None), host);
        let draft = Draft::of_file(file.clone(), None, &arcade.catalogue).unwrap();
        let mut designer = Self {
            editor: Editor::new(draft),
            arcade,
            devices: Devices::new(),
            file,
            folder,
            transition: None,
        };
        designer.frame(|_| {});
        designer
    }

    fn of_each_starter() -> Vec<Self> {
        let games = catalogue().games;
        games
            .iter()
            .map(|game| Self::open(game.starter()))
            .collect()
    }

    fn frame(&mut self, send: impl FnOnce(&mut Devices)) {
        self.devices.begin_frame(TICK, SCREEN, SCREEN, &[]);
        send(&mut self.devices);
        match self
            .editor
            .update(frame_of(&self.devices), &mut self.arcade)
        {
            Transition::Stay => {}
            other => self.transition = Some(other),
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.frame(|devices| devices.mouse_button_down_event(MouseButton::Left, from.x, from.y));
        self.frame(|devices| devices.mouse_motion_event(to.x, to.y));
        self.frame(|devices| devices.mouse_button_up_event(MouseButton::Left, to.x, to.y));
    }

    fn click(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    fn touch(&mut self, phase: TouchPhase, finger: u64, at: Vec2) {
        self.frame(|devices| devices.touch_event(phase, finger, at.x, at.y));
    }

    fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.touch(TouchPhase::Started, 1, from);
        self.touch(TouchPhase::Moved, 1, to);
        self.touch(TouchPhase::Ended, 1, to);
    }

    fn tap(&mut self, at: Vec2) {
        self.swipe(at, at);
    }

    fn press(&mut self, key: KeyCode) {
        self.frame(|devices| devices.key_down_event(key, KeyMods::default(), false));
        self.frame(|devices| devices.key_up_event(key, KeyMods::default()));
    }

    fn type_text(&mut self, text: &str) {
        self.frame(|devices| {
            for letter in text.chars() {
                devices.char_event(letter, KeyMods::default(), false);
            }
        });
    }

    fn labels(&self) -> Vec<&str> {
        let widgets = self.editor.buttons.widgets.iter();
        widgets.map(|widget| widget.label.as_str()).collect()
    }

    /// The button with this label, or else the first whose label has it within.
    #[track_caller]
    fn button(&self, label: &str) -> Vec2 {
        let mut widgets = self.editor.buttons.widgets.iter();
        let exact = widgets.clone().find(|widget| widget.label == label);
        match exact.or_else(|| widgets.find(|widget| widget.label.contains(label))) {
            Some(widget) if widget.enabled => widget.area.centre(),
            _ => panic!("no {label} to press among {:?}", self.labels()),
        }
    }

    #[track_caller]
    fn choose(&mut self, label: &str) {
        self.click(self.button(label));
    }

    /// Scrolls the form to a row, and clicks it.
    #[track_caller]
    fn choose_field(&mut self, path: &str) {
        let mut fields = self.editor.fields.iter();
        let index = fields.position(|field| field.path == path).unwrap();
        self.editor.lists.form.reveal(index);
        self.frame(|_| {});
        let mut widgets = self.editor.buttons.widgets.iter();
        let widget = widgets.find(|widget| widget.action == Command::Field(index));
        self.click(widget.unwrap().area.centre());
    }

    fn shown(&self, path: &str) -> &str {
        let mut fields = self.editor.fields.iter();
        &fields.find(|field| field.path == path).unwrap().shown
    }

    fn painter(&self) -> &painter::Painter {
        self.editor.painter().unwrap()
    }

    fn cell(&self, x: i32, y: i32) -> Vec2 {
        let canvas = self.editor.canvas();
        let camera = self.painter().camera(canvas);
        canvas.centre() + (ivec2(x, y).as_vec2() + 0.5 - camera.centre) * camera.zoom
    }

    /// Chooses a tool or a swatch, and drags it from one cell to another.
    fn stroke(&mut self, label: &str, [x, y, to_x, to_y]: [i32; 4]) {
        let mut swatches = self.painter().palette.swatches.iter();
        if let Some(index) = swatches.position(|swatch| swatch.title.to_string() == label) {
            self.editor.lists.swatches.reveal(index);
            self.frame(|_| {});
        }
        self.choose(label);
        self.drag(self.cell(x, y), self.cell(to_x, to_y));
    }

    fn value(&self, path: &str) -> Value {
        self.editor.draft.value(path)
    }

    fn text(&self) -> &str {
        self.editor.draft.document.text()
    }

    fn errors(&self) -> Vec<String> {
        let problems = self.editor.draft.all_problems();
        let errors = problems.filter(|problem| problem.is_error());
        errors.map(|problem| problem.message()).collect()
    }

    #[track_caller]
    fn assert_sound(&self) {
        assert_eq!(self.errors(), [""; 0], "{}", self.text());
    }

    fn notices(&self) -> String {
        self.arcade.notices.texts().join("\n")
    }

    /// Every text that the screen draws, a line each.
    fn screen(&self) -> String {
        let mut gfx = Gfx::new(Gpu::Absent);
        let frame = frame_of(&self.devices);
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            self.editor.draw_all(gfx, frame);
            self.arcade.notices.draw(gfx, frame.screen);
        });
        gfx.texts_drawn.join("\n")
    }
}

fn frame_of(devices: &Devices) -> Frame<'_> {
    Frame {
        input: &devices.input,
        screen: Rect::sized(SCREEN),
        seconds: TICK,
        now: 0.0,
        debugging: false,
    }
}
