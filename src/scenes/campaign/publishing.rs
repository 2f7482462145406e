//! The editor's Publish: checks the campaign, proves each level, and hands over the site's zip.

use crate::catalogue::campaign::{Campaign, Files, Prover, SECONDS_FOR_A_WIN, WebPlayer};
use crate::catalogue::own_levels::file_name;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Message, msg};
use crate::gfx::Gfx;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, dialog, draw_dialog};
use crate::scenes::{Arcade, Frame, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::progress_bar::{BarStyle, ProgressBar};
use crate::ui::theme::{self, TEAL};
use std::rc::Rc;

/// Nothing else is going on, so the bot has most of each frame.
const MILLISECONDS_PER_FRAME: f64 = 40.0;
const MAX_REFUSALS_SHOWN: usize = 3;

#[derive(Default)]
enum Stage {
    #[default]
    FetchingPlayer,
    Proving(WebPlayer, Box<Prover>),
    Ready {
        zip: Vec<u8>,
        name: String,
        level_count: usize,
    },
    Refused(Vec<Message>),
}

#[derive(Clone, Copy)]
enum Choice {
    Save,
    Close,
}

pub struct Publishing {
    stage: Stage,
    bar: ProgressBar,
    age: f32,
    buttons: Buttons<Choice>,
}

impl Default for Publishing {
    fn default() -> Self {
        Self {
            stage: Stage::default(),
            bar: ProgressBar::new(0.0),
            age: 0.0,
            buttons: Buttons::default(),
        }
    }
}

fn panel(frame: Frame) -> Rect {
    dialog(frame, vec2(680.0, 380.0))
}

/// Of the folder as it is now, whatever the screen still shows of an earlier save.
fn prover_for(arcade: &Arcade) -> Result<Prover, Vec<Message>> {
    let open = arcade.open_campaign();
    let folder = open.and_then(|open| open.files.folder.clone());
    let folder = folder.ok_or_else(|| vec![msg!("campaign-has-no-outline")])?;
    let mut files = Files::of_folder(&folder)
        .map_err(|cause| vec![cause])?
        .snapshot();
    files.name.clear();
    let campaign = Rc::new(Campaign::open(files, &arcade.catalogue));
    let contents = campaign.review(&arcade.catalogue);
    if contents.first_error().is_some() {
        let errors = contents
            .problems
            .iter()
            .filter(|problem| problem.is_error());
        return Err(errors.map(Message::verbatim).collect());
    }
    Ok(Prover::new(campaign, contents.levels, SECONDS_FOR_A_WIN))
}

fn finish(player: &WebPlayer, prover: &Prover) -> Stage {
    let refusals = prover.refusals();
    if !refusals.is_empty() {
        return Stage::Refused([refusals, prover.notes.clone()].concat());
    }
    let folder = prover.campaign.files.folder.as_ref();
    let path = folder.map(|folder| folder.name()).unwrap_or_default();
    let name = file_name(path.trim_end_matches(['/', '\\', '.']));
    match player.publish(&prover.campaign) {
        Ok(zip) => Stage::Ready {
            zip,
            name: format!("{}.zip", if name.is_empty() { "game" } else { name }),
            level_count: prover.won_count(),
        },
        Err(cause) => Stage::Refused(vec![cause]),
    }
}

impl Publishing {
    fn work(&mut self, now: f32, arcade: &Arcade) {
        match &mut self.stage {
            Stage::FetchingPlayer => {
                let Some(player) = WebPlayer::fetch() else {
                    return;
                };
                self.stage = match (player, prover_for(arcade)) {
                    (Ok(player), Ok(prover)) => Stage::Proving(player, Box::new(prover)),
                    (_, Err(errors)) => Stage::Refused(errors),
                    (Err(cause), _) => Stage::Refused(vec![cause]),
                };
            }
            Stage::Proving(player, prover) => {
                prover.work(MILLISECONDS_PER_FRAME);
                let (done, count) = prover.progress();
                self.bar.set(done as f32 / count as f32, now);
                if prover.level_in_hand().is_none() {
                    self.stage = finish(player, prover);
                }
            }
            Stage::Ready { .. } | Stage::Refused(_) => {}
        }
    }

    fn text(&self) -> String {
        match &self.stage {
            Stage::FetchingPlayer => tr!("publish-checking"),
            Stage::Proving(_, prover) => {
                let name = prover
                    .level_in_hand()
                    .map(|level| level.info().name.to_string());
                tr!("publish-proving", name = name.unwrap_or_default())
            }
            Stage::Ready { level_count, .. } => tr!("publish-ready", count = *level_count),
            Stage::Refused(causes) => {
                let shown = causes.iter().take(MAX_REFUSALS_SHOWN);
                let mut lines: Vec<String> = shown.map(Message::to_string).collect();
                if causes.len() > MAX_REFUSALS_SHOWN {
                    lines.push(tr!(
                        "publish-more-refusals",
                        count = causes.len() - MAX_REFUSALS_SHOWN
                    ));
                }
                lines.join("\n")
            }
        }
    }
}

impl Scene for Publishing {
    fn name(&self) -> SceneName {
        SceneName::Publishing
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        // The dialog is on the screen before the first long step.
        if self.age > 0.0 {
            self.work(frame.now, arcade);
        }
        self.age += frame.seconds.max(0.0);
        let back = RowButton::new(tr!("common-back"), "icon-left", Choice::Close);
        let row = match &self.stage {
            // A browser may refuse a download that no press has asked for.
            Stage::Ready { .. } => vec![
                RowButton::new(tr!("publish-save"), "icon-save", Choice::Save),
                back,
            ],
            Stage::Refused(_) => vec![back],
            _ => vec![RowButton::new(
                tr!("file-cancel"),
                "icon-cross",
                Choice::Close,
            )],
        };
        let widgets = button_row(panel(frame).grown(-28.0, -26.0).cut_bottom(52.0), &row);
        let choice = self
            .buttons
            .update(widgets, Some(Choice::Close), frame, arcade);
        match (choice, &self.stage) {
            (Some(Choice::Save), Stage::Ready { zip, name, .. }) => arcade.host.save_as(name, zip),
            (Some(_), _) => return Transition::Pop,
            (None, _) => {}
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, _: &Arcade) {
        draw_dialog(gfx, frame, panel(frame), self.age, |gfx| {
            let mut area = panel(frame).grown(-32.0, -24.0);
            area.cut_bottom(52.0 + 2.0 * GAP);
            if matches!(self.stage, Stage::Refused(_)) {
                gfx.text(&tr!("publish-refused"), theme::TITLE, area.cut_top(50.0));
            } else {
                gfx.text(&tr!("publish-title"), theme::TITLE, area.cut_top(50.0));
                self.bar.draw(
                    gfx,
                    area.cut_bottom(26.0),
                    frame.now,
                    BarStyle::new(TEAL),
                    "",
                );
            }
            gfx.text(&self.text(), theme::BODY, area);
            self.buttons.draw(gfx, frame);
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::FetchingPlayer | Stage::Proving(..))
    }

    fn message(&self) -> Option<String> {
        Some(self.text())
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
