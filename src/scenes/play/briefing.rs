//! What is shown as a run begins: the level's goal and hint, and the controls.

use super::missions;
use super::team_prompts::Prompts;
use crate::engine::math::{Rect, rect, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::play::{Launch, Racer, Session};
use crate::profile::Settings;
use crate::scenes::Frame;
use crate::scenes::together::team_rule;
use crate::text::tr;
use crate::ui::theme::{CREAM, GOLD, INK, MUTED, PINK, TEAL};

/// Both go by the seconds played, and none are played until the first input.
const GOAL_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.3, Ease::QuadIn);
const PROMPT_FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.5, Ease::QuadIn).delayed(4.0);
const PADDING: f32 = 14.0;
const LINE_GAP: f32 = 8.0;

struct Paragraph {
    text: String,
    font: Font,
}

/// `shows_goal` is false for a continued run, whose goal was on the pause that it began in.
pub fn draw(
    gfx: &mut Gfx,
    frame: Frame,
    age: f32,
    shows_goal: bool,
    session: &Session,
    settings: &Settings,
) {
    if shows_goal {
        gfx.fading(GOAL_FADE.at(age), |gfx| draw_goal(gfx, frame, session));
    }
    let is_team = session.launch.team.is_some();
    // A team's take more room, and have had the countdown to be read in.
    let fade = if is_team { GOAL_FADE } else { PROMPT_FADE };
    // They stand above a team's HUD, except where they would hide a board.
    let is_raised = is_team && session.run().turns().is_none();
    let margin = if is_raised { 70.0 } else { 9.0 };
    gfx.fading(fade.at(age), |gfx| {
        let prompts = Prompts::new(&session.launch, settings, frame.input.device);
        let at = frame.screen.at(0.5, 1.0) - vec2(0.0, margin);
        prompts.draw(gfx, at, frame.screen.width() - 40.0);
    });
}

/// How a team plays this run, or what does not apply to it.
fn terms(session: &Session) -> String {
    let launch = &session.launch;
    let level = &launch.level;
    if launch.team.is_some() {
        team_rule(level, session.run().is_contest()).to_string()
    } else if launch.is_counted_try() {
        tr!("play-counted-try")
    } else if level.event.is_some() {
        tr!("play-practice-try")
    } else if !level.takes_purchases {
        tr!("play-no-purchases")
    } else {
        String::new()
    }
}

fn tier_note(launch: &Launch) -> Option<String> {
    let tiers = launch.level.options.tiers.as_ref()?;
    let rules = tiers.rules.iter().take(launch.tier as usize);
    let lines: Vec<String> = rules
        .map(|rule| {
            tr!(
                "play-tier-rule",
                title = &rule.title,
                description = &rule.description
            )
        })
        .collect();
    Some(lines.join("\n"))
}

fn ghost_note(launch: &Launch) -> String {
    match launch.ghost.as_ref().map(|ghost| ghost.racer) {
        Some(Racer::Rival(rival)) => tr!("play-ghost-is-a-rival", name = rival.name),
        Some(Racer::Friend) => tr!("play-ghost-is-a-friend"),
        _ => String::new(),
    }
}

fn paragraphs(session: &Session) -> Vec<Paragraph> {
    let info = session.run().info();
    // A team's rule takes the room of the hint, which is on the pause.
    let hint = match session.launch.team {
        Some(_) => String::new(),
        None => info.helpinfo.to_string(),
    };
    let mut paragraphs = vec![
        Paragraph {
            text: info.name.to_string(),
            font: Font::new(26.0, GOLD).title(),
        },
        Paragraph {
            text: info.goals.sentence().to_string(),
            font: Font::new(18.0, TEAL),
        },
        Paragraph {
            text: hint,
            font: Font::new(18.0, CREAM),
        },
        Paragraph {
            text: tier_note(&session.launch).unwrap_or_default(),
            font: Font::new(16.0, PINK),
        },
        Paragraph {
            text: missions::briefing(session),
            font: Font::new(16.0, GOLD),
        },
        Paragraph {
            text: terms(session),
            font: Font::new(16.0, GOLD),
        },
        Paragraph {
            text: ghost_note(&session.launch),
            font: Font::new(16.0, MUTED),
        },
        Paragraph {
            text: tr!("play-waits-for-you"),
            font: Font::new(16.0, MUTED),
        },
    ];
    paragraphs.retain(|paragraph| !paragraph.text.is_empty());
    paragraphs
}

/// Where the briefing may lie in a game that names no place for it.
fn usual_room(screen: Rect) -> Rect {
    let width = screen.width().min(680.0) - 20.0;
    // Upright it is wide enough to reach Pause and Rewind, and so starts below them.
    let top = if screen.height() > screen.width() {
        76.0
    } else {
        62.0
    };
    rect((screen.width() - width) / 2.0, top, width, 300.0)
}

/// A team starts spread round the middle, where each must find their own number.
fn room_above_a_team(screen: Rect) -> Rect {
    let mut room = screen.grown(-20.0, 0.0);
    room.cut_top(62.0);
    room.cut_top(128.0)
}

fn draw_goal(gfx: &mut Gfx, frame: Frame, session: &Session) {
    let game_info = session.launch.level.game_info;
    let room = match game_info.briefing_room {
        Some(own_room) => own_room(frame.screen),
        None if session.launch.team.is_some() => room_above_a_team(frame.screen),
        None => usual_room(frame.screen),
    };
    let inside = room.grown(-PADDING, -PADDING);
    let paragraphs = paragraphs(session);
    let mut width: f32 = 0.0;
    let mut heights = Vec::new();
    for paragraph in &paragraphs {
        let size = gfx.text_size(&paragraph.text, paragraph.font, inside.width());
        width = width.max(size.x);
        heights.push(size.y + LINE_GAP);
    }
    // What is too long for the room shrinks, each part by the same share.
    let wanted: f32 = heights.iter().sum();
    let share = (inside.height() / wanted).min(1.0);
    let left = inside.centre().x - width / 2.0;
    let mut area = rect(left, inside.min.y, width, wanted * share);
    gfx.rounded(area.grown(PADDING, PADDING), 16.0, INK);
    #[cfg(test)]
    gfx.forget_texts_under(area.grown(PADDING, PADDING));
    for (paragraph, height) in paragraphs.iter().zip(heights) {
        let row = area.cut_top(height * share);
        gfx.text(&paragraph.text, paragraph.font, row);
    }
}
