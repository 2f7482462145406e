//! `pentacade shot`

mod png_file;

use super::output::{Done, Failure};
use super::output_file::OutputFile;
use super::players::Players;
use super::set::Set;
use super::target::campaign::CampaignTarget;
use super::with::With;
use super::{Program, target, window};
use crate::catalogue::Level;
use crate::engine::math::{IVec2, Rect, SCREEN, ivec2, vec2};
use crate::game::{AnyGameScene, DrawOptions};
use crate::gfx::{Gfx, Gpu, OwnArt, Target};
use crate::run::{Chart, Pilot, Setup, Skill};
use crate::scenes::dress_in_language;
use crate::{app, platform};
use png_file::{MAX_SIDE, SCREENSHOT};
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

/// Only this many steps before the picture are shown to the scene. Nothing that it draws lasts longer.
const STEPS_SHOWN: u32 = 600;

#[derive(clap::Args)]
pub struct Shot {
    target: String,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Take it after this many ticks, or when the run ends if that is sooner
    #[arg(long, value_name = "N", default_value_t = 60)]
    tick: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Have a bot play until then
    #[arg(long, value_name = "SKILL")]
    bot: Option<Skill>,
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = parse_size)]
    size: IVec2,
    /// Show the whole map, as large as fits within the size
    #[arg(long)]
    whole: bool,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    set: Set,
    #[command(flatten)]
    players: Players,
}

fn parse_side(text: &str) -> Option<i32> {
    let side = text.parse().ok()?;
    (16..=MAX_SIDE).contains(&side).then_some(side)
}

fn parse_size(text: &str) -> Result<IVec2, Failure> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = parse_side(width)
        && let Some(height) = parse_side(height)
    {
        return Ok(ivec2(width, height));
    }
    Err(format!("write it as WxH, such as 1280x720, with each side from 16 to {MAX_SIDE}").into())
}

impl Shot {
    /// How to draw the level, and the picture's size in pixels.
    fn framing(&self, level: &Level) -> Result<(DrawOptions, IVec2), Failure> {
        if !self.whole {
            let is_upright = level.game_info.fits_upright && self.size.y > self.size.x;
            let screen = if is_upright {
                vec2(SCREEN.y, SCREEN.x)
            } else {
                SCREEN
            };
            return Ok((DrawOptions::watched(Rect::sized(screen), 1.0), self.size));
        }
        let Chart::Route(map) = level.rules.chart() else {
            return Err("--whole is for a level with a map that scrolls, and this has none".into());
        };
        let options = DrawOptions {
            framing: Some((map.size / 2.0, 1.0)),
            shows_hud: false,
            ..DrawOptions::watched(Rect::sized(map.size), 1.0)
        };
        let fitted = Rect::sized(self.size.as_vec2()).fit(map.size);
        Ok((options, fitted.size().ceil().as_ivec2()))
    }

    pub fn run(self, program: &Program) -> Done {
        let catalogue = &program.catalogue;
        let (level, art) = match CampaignTarget::find(&self.target, catalogue)? {
            Some(found) => (found.level(catalogue)?, Some(found.campaign.art)),
            None => (target::level(&self.target, catalogue)?, None),
        };
        let level = self.set.applied_to(level, catalogue)?;
        let input = target::path(&self.target);
        let output = OutputFile::new(&self.output, &SCREENSHOT, input.as_deref())?;
        let (options, size) = self.framing(&level)?;

        let setup = Setup {
            loadout: self.with.loadout(&level)?,
            ..self.players.setup(&level, self.seed)?
        };
        let pilot = self.bot.map_or(Pilot::Holds(Vec::new()), Pilot::Bot);
        let scene = level.scene_after(setup, pilot, self.tick, STEPS_SHOWN);

        let pixels = Rc::new(RefCell::new(Vec::new()));
        let result = pixels.clone();
        window::needing_display(program.storage.clone(), || {
            app::open_window(app::window_conf(320, 180), async move {
                *result.borrow_mut() = picture(&*scene, art.as_ref(), options, size)
            })
        })?;
        let png = png_file::encode(size, &pixels.borrow())
            .map_err(|error| format!("cannot make the picture: {error}"))?;
        output.write(&png)
    }
}

/// Drawn off screen, so that its size does not depend on the display's.
fn picture(
    scene: &dyn AnyGameScene,
    art: Option<&Rc<OwnArt>>,
    options: DrawOptions,
    size: IVec2,
) -> Vec<u8> {
    let mut gfx = Gfx::new(Gpu::Real);
    gfx.set_own_art(art);
    dress_in_language(&mut gfx);
    let target = Target::new(Gpu::Real, size);
    if let Some(font) = platform::fallback_font() {
        gfx.set_fallback_font(font);
    }
    gfx.frame_of(
        options.screen.size(),
        size.as_vec2(),
        Some(&target),
        |gfx| scene.draw(gfx, options),
    );
    target.pixels()
}
