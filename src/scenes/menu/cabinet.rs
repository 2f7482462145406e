//! One arcade cabinet. A game's plays a bot's recorded run through its real rules and scene.

use crate::catalogue::pentathlon::PENTATHLON;
use crate::catalogue::{Catalogue, Game, Level};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect, vec2};
use crate::engine::tween::Lerp;
use crate::engine::updater::clock_text;
use crate::game::{AnyGameScene, DrawOptions, Preferences};
use crate::gfx::{Font, Gfx, Sprite};
use crate::platform::{date_text, today};
use crate::profile::Settings;
use crate::run::Replay;
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{self, CREAM, GOLD, INK};

/// The geometry that every `front/cabinet.svg` keeps to.
pub const SIZE: Vec2 = vec2(300.0, 400.0);
const PLATE: Rect = rect(50.0, 318.0, 200.0, 66.0);
const MARQUEE: Rect = rect(38.0, 14.0, 224.0, 70.0);
const MONITOR: Rect = rect(22.0, 100.0, 256.0, 144.0);
/// The Continue button, across the foot of the monitor.
pub const CONTINUE: Rect = rect(40.0, 212.0, 220.0, 46.0);
/// The monitor's width as a share of the screen's, at the largest that a cabinet is drawn.
const MONITOR_DETAIL: f32 = 0.33;
/// The dull opening of a run is skipped: this share of it.
const SKIPPED: f32 = 0.35;
const TICKS_AFTER_THE_END: u32 = 90;

struct Demo {
    level: Level,
    replay: Replay,
    scene: Box<dyn AnyGameScene>,
    /// Ticks shown since the inputs ran out.
    ticks_over: u32,
}

impl Demo {
    fn start(level: Level, replay: Replay) -> Self {
        let mut scene = level.scene(replay.setup.clone());
        let playback = replay.playback();
        playback.seek(scene.run_mut(), (playback.steps() as f32 * SKIPPED) as u32);
        scene.rebuild();
        Self {
            level,
            replay,
            scene,
            ticks_over: 0,
        }
    }

    fn step(&mut self) {
        let input = self.replay.playback().next_input(self.scene.run());
        if input.is_none() {
            self.ticks_over += 1;
        }
        self.scene.step(input.unwrap_or_default());
    }

    fn has_ended(&self) -> bool {
        let run = self.scene.run();
        if run.is_over() {
            self.ticks_over >= TICKS_AFTER_THE_END
        } else {
            self.replay.playback().next_input(run).is_none()
        }
    }
}

pub struct Cabinet {
    /// A game's id, or the Pentathlon's.
    pub id: &'static str,
    accent: Color,
    demo: Option<Demo>,
    wants_demo: bool,
}

impl Cabinet {
    pub fn new(game: &Game) -> Self {
        Self {
            id: game.id,
            accent: game.game_info.accent,
            demo: None,
            wants_demo: true,
        }
    }

    /// Returns false if it has done so already, or has none.
    pub fn switch_on(&mut self, catalogue: &Catalogue) -> bool {
        if !std::mem::take(&mut self.wants_demo) {
            return false;
        }
        let demo = catalogue
            .game(self.id)
            .ok()
            .and_then(|game| catalogue.demo(game).ok());
        self.demo = demo.map(|(level, replay)| Demo::start(level, replay));
        true
    }

    pub fn pentathlon() -> Self {
        Self {
            id: PENTATHLON,
            accent: GOLD,
            demo: None,
            wants_demo: false,
        }
    }

    pub fn tick(&mut self, settings: &Settings) {
        let Some(mut demo) = self.demo.take() else {
            return;
        };
        demo.scene.effects().set_preferences(Preferences {
            // Five screens flashing by turns would add up to too many flashes.
            reduced_motion: true,
            ..settings.preferences()
        });
        demo.step();
        if demo.has_ended() {
            demo = Demo::start(demo.level, demo.replay);
        }
        self.demo = Some(demo);
    }

    /// In the cabinet's own coordinates. `light` is 1 in front, and less further back.
    pub fn draw(&self, gfx: &mut Gfx, blend: f32, light: f32, paint: Option<Color>) {
        let folder = format!("{}/front", self.id);
        let art = gfx.sheet(&folder, 1.2);
        let body = gfx.painted_sheet(&folder, 1.2, paint).get("cabinet");
        let shade = Color {
            r: light,
            g: light,
            b: light,
            a: 1.0,
        };
        gfx.draw(
            gfx.ui("glow")
                .at(MONITOR.centre())
                .sized(SIZE * 1.7)
                .tinted(paint.unwrap_or(self.accent).faded(0.4 * light))
                .glowing(),
        );
        gfx.draw(body.filling(Rect::sized(SIZE)).tinted(shade));
        gfx.draw(art.get("logo").filling(MARQUEE));
        gfx.keep_clear(MARQUEE);
        if let Some(demo) = &self.demo {
            gfx.inset(MONITOR, MONITOR_DETAIL, |gfx| {
                demo.scene
                    .draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), blend))
            });
        } else if art.has("screen") {
            gfx.draw(art.get("screen").filling(MONITOR));
            let mut heading = MONITOR;
            gfx.text(&date_text(today()), theme::hud(20.0), heading.cut_top(30.0));
        } else {
            gfx.fill(MONITOR, INK);
            gfx.text(&tr!("page-loading"), theme::hud(18.0), MONITOR);
        }
        gfx.gradient(
            MONITOR,
            Color::WHITE.faded(0.08),
            Color::BLACK.faded(1.1 - light),
        );
        gfx.draw(
            gfx.ui("vignette")
                .filling(MONITOR)
                .tinted(Color::BLACK.faded(0.35)),
        );
    }
}

/// A figure on a cabinet's front, such as the stars that the player has.
pub struct Tally {
    pub icon: Sprite,
    pub text: String,
}

/// `frontness` is 1 in front, and 0 from the next slot on.
pub fn draw_tallies(gfx: &mut Gfx, tallies: [Tally; 2], frontness: f32) {
    // In front, they make room for the Play button.
    let size = 25.0.lerp_to(16.0, frontness);
    let y = 0.5.lerp_to(0.16, frontness);
    for (column, tally) in tallies.iter().enumerate() {
        let centre = PLATE.at(0.27 + 0.48 * column as f32, y);
        let mut area = Rect::centred(centre, vec2(size * 3.8, size * 1.3));
        let icon_centre = area.cut_left(size * 1.3).centre();
        gfx.draw(tally.icon.at(icon_centre).sized(Vec2::splat(size * 1.2)));
        gfx.text(&tally.text, Font::new(size, CREAM).left(), area);
    }
}

/// What the Continue button is on a cabinet that is not in front.
pub fn draw_waiting_run(gfx: &mut Gfx, ticks: u32) {
    let mut area = CONTINUE.grown(0.0, 4.0);
    gfx.rounded(area.grown(3.0, 3.0), 17.0, GOLD);
    gfx.rounded(area, 14.0, INK);
    area.cut_left(24.0);
    draw_icon(gfx, "icon-pause", area.cut_left(44.0).centre(), 34.0, GOLD);
    gfx.text(
        &clock_text(ticks),
        Font::new(36.0, CREAM),
        area.grown(-12.0, 0.0),
    );
}
