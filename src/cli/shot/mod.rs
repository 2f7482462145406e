//! `pentacade shot`

mod png_file;

use super::output::Done;
use super::output_file::OutputFile;
use super::{Program, target, window};
use crate::catalogue::Level;
use crate::engine::math::{IVec2, Rect, SCREEN, ivec2, vec2};
use crate::game::{AnyGameScene, DrawOptions};
use crate::gfx::{Gfx, Gpu, Target};
use crate::run::{Chart, Pilot, Setup, Skill};
use crate::{app, platform};
use png_file::{MAX_SIDE, SCREENSHOT};
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

/// Only this many steps before the picture are shown to the scene. Nothing that it draws lasts longer.
const STEPS_SHOWN: usize = 600;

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
}

fn parse_size(text: &str) -> Result<IVec2, String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (16..=MAX_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(ivec2(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("write it as WxH, such as 1280x720, with each side from 16 to {MAX_SIDE}")
    })
}

impl Shot {
    fn framed(&self, level: &Level) -> Result<(DrawOptions, IVec2), &'static str> {
        let is_upright = level.game_info.fits_upright && self.size.y > self.size.x;
        match level.rules.chart() {
            _ if !self.whole => Ok((
                DrawOptions::watched(
                    Rect::sized(if is_upright {
                        vec2(SCREEN.y, SCREEN.x)
                    } else {
                        SCREEN
                    }),
                    1.0,
                ),
                self.size,
            )),
            Chart::Route(map) => {
                let look = DrawOptions {
                    framing: Some((map.size / 2.0, 1.0)),
                    shows_hud: false,
                    ..DrawOptions::watched(Rect::sized(map.size), 1.0)
                };
                Ok((
                    look,
                    Rect::sized(self.size.as_vec2())
                        .fit(map.size)
                        .size()
                        .ceil()
                        .as_ivec2(),
                ))
            }
            _ => Err("--whole is for a level with a map that scrolls, and this has none"),
        }
    }

    pub fn run(self, program: &Program) -> Done {
        let level = target::level(&self.target, &program.catalogue)?;
        let input = target::path(&self.target);
        let output = OutputFile::new(&self.output, &SCREENSHOT, input.as_deref())?;
        let (look, size) = self.framed(&level).map_err(String::from)?;

        let setup = Setup::seeded(self.seed);
        let mut autoplay = level.rules.autoplay(
            setup.clone(),
            self.bot.map_or(Pilot::Holds(Vec::new()), Pilot::Bot),
        );
        autoplay.play_until(self.tick);
        let inputs = autoplay.run().inputs();
        let (unseen, shown) = inputs.split_at(inputs.len().saturating_sub(STEPS_SHOWN));
        let mut scene = level.scene(setup);
        unseen
            .iter()
            .for_each(|&input| scene.run_mut().step_recorded(input));
        scene.rebuild();
        shown.iter().for_each(|&input| scene.step(input));

        let pixels = Rc::new(RefCell::new(Vec::new()));
        let result = pixels.clone();
        window::needing_display(program.storage.clone(), || {
            app::open_window((320, 180), false, async move {
                *result.borrow_mut() = picture(&*scene, look, size)
            })
        })?;
        let png = png_file::encode(size, &pixels.borrow());
        output.write(&png.map_err(|error| format!("cannot make the picture: {error}"))?)
    }
}

/// Drawn off screen, so that its size does not depend on the display's.
fn picture(scene: &dyn AnyGameScene, look: DrawOptions, size: IVec2) -> Vec<u8> {
    let (mut gfx, target) = (Gfx::new(Gpu::Real), Target::new(Gpu::Real, size));

    platform::fallback_font()
        .into_iter()
        .for_each(|font| gfx.set_fallback_font(font));
    gfx.frame_of(look.screen.size(), size.as_vec2(), Some(&target), |gfx| {
        scene.draw(gfx, look)
    });
    target.pixels()
}
