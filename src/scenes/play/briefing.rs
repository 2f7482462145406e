//! What is shown as a run begins: the level's goal and hint, and the controls.

use crate::catalogue::Level;
use crate::engine::math::{rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::input::prompts;
use crate::level::LevelInfo;
use crate::play::Session;
use crate::profile::Settings;
use crate::run::AnyRun;
use crate::scenes::Frame;
use crate::ui::MenuInput;
use crate::ui::theme::{CREAM, GOLD, INK, TEAL};

/// The briefing stays until the player acts. Then its two parts fade.
const GOAL_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.4, Ease::QuadIn).delayed(0.8);
const PROMPT_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.5, Ease::QuadIn).delayed(4.0);
const LONGEST_BRIEFING_SECONDS: f32 = 5.0;

pub struct Briefing {
    /// In seconds played.
    fades_at: f32,
}

impl Default for Briefing {
    fn default() -> Self {
        Self {
            fades_at: LONGEST_BRIEFING_SECONDS,
        }
    }
}

impl Briefing {
    pub fn update(&mut self, age: f32, frame: Frame, run: &dyn AnyRun) {
        if is_player_acting(frame, run) {
            self.fades_at = self.fades_at.min(age);
        }
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        frame: Frame,
        age: f32,
        session: &Session,
        settings: &Settings,
    ) {
        let since = age - self.fades_at;
        gfx.fading(GOAL_FADE.at(since), |gfx| {
            draw_goal(gfx, frame, session.run().info());
        });
        gfx.fading(PROMPT_FADE.at(since), |gfx| {
            draw_prompts(gfx, frame, &session.launch.level, settings);
        });
    }
}

fn is_player_acting(frame: Frame, run: &dyn AnyRun) -> bool {
    let has_pressed = frame.input.presses().next().is_some();
    let has_clicked = frame
        .input
        .menu
        .iter()
        .any(|input| matches!(input, MenuInput::Press(_)));
    let mut recent_inputs = run.inputs().iter().rev().take(12);
    has_pressed || has_clicked || recent_inputs.any(|input| *input != [0; 4])
}

fn draw_goal(gfx: &mut Gfx, frame: Frame, info: &LevelInfo) {
    let goal = info.goals.sentence().to_string();
    let name_width = gfx.text_width(&info.name, 26.0);
    let goal_width = gfx.text_width(&goal, 18.0);
    let hint_width = gfx.text_width(&info.helpinfo, 16.0);
    let widest = name_width.max(goal_width).max(hint_width).max(180.0);
    let max_width = frame.screen.width().min(680.0) - 60.0;
    let width = widest.min(max_width) + 40.0;

    let wrapped_height = |text_width: f32| {
        let lines = (text_width / (width - 39.0)).ceil().min(3.0);
        lines * 24.0 * gfx.text_scale
    };
    let goal_height = wrapped_height(goal_width);
    let hint_height = wrapped_height(hint_width);
    let height = 54.0 + goal_height + hint_height;

    let left = (frame.screen.width() - width) / 2.0;
    let top = if frame.is_upright() { 70.0 } else { 64.0 };
    let panel = rect(left, top, width, height);
    gfx.rounded(panel, 16.0, INK.faded(0.85));
    let mut text = panel.grown(-16.0, -8.0);
    gfx.text(&info.name, Font::new(26.0, GOLD), text.cut_top(36.0));
    gfx.text(&goal, Font::new(18.0, TEAL), text.cut_top(goal_height));
    gfx.text(&info.helpinfo, Font::new(16.0, CREAM), text);
}

fn draw_prompts(gfx: &mut Gfx, frame: Frame, level: &Level, settings: &Settings) {
    let scheme = settings.control_scheme(level);
    let prompts = prompts::prompts(&scheme, frame.input.device);
    let at = frame.screen.at(0.5, 1.0) - vec2(0.0, 9.0);
    prompts::draw(gfx, &prompts, at, frame.screen.width() - 40.0);
}
