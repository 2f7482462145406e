//! The editor's buttons, and what it draws round them.

use super::fields::{FieldKind, fields_of, row_of};
use super::folder::Folder;
use super::items::{Item, ItemKind};
use super::{CampaignEditor, Choice};
use crate::catalogue::campaign::Card;
use crate::engine::math::{Rect, SCREEN, vec2};
use crate::gfx::{Font, Gfx};
use crate::scenes::campaign::backdrop::{DIMMED, draw_cover};
use crate::scenes::campaign::story::draw_card;
use crate::scenes::layout::{GAP, RowButton, button_row, pager};
use crate::scenes::{Arcade, Frame};
use crate::text::tr;
use crate::ui::theme::{self, CREAM, GOLD, INK, PINK};
use crate::ui::{Widget, draw_icon};

pub const ROWS: usize = 8;
const ROW_PITCH: f32 = 42.0;
const ROW_HEIGHT: f32 = 39.0;
const BAR_HEIGHT: f32 = 46.0;
const INDENT: f32 = 22.0;

struct Areas {
    top: Rect,
    list: Rect,
    list_tools: Rect,
    pager: Rect,
    fields: Rect,
    foot: Rect,
}

impl Areas {
    fn new(frame: Frame) -> Self {
        let mut body = frame.screen.grown(-16.0, -10.0);
        let top = body.cut_top(BAR_HEIGHT);
        body.cut_top(GAP);
        let mut list = body.cut_left(440.0);
        body.cut_left(2.0 * GAP);
        let list_tools = list.cut_bottom(BAR_HEIGHT);
        let pager = list.cut_bottom(ROW_HEIGHT + 2.0 * GAP).cut_top(ROW_HEIGHT);
        let foot = body.cut_bottom(92.0);
        Self {
            top,
            list,
            list_tools,
            pager,
            fields: body,
            foot,
        }
    }
}

fn row(area: Rect, index: usize) -> Rect {
    let mut below = area.moved(vec2(0.0, index as f32 * ROW_PITCH));
    below.cut_top(ROW_HEIGHT)
}

fn indent_of(item: &Item) -> f32 {
    match item.kind {
        ItemKind::Card if item.path.starts_with("chapters") => 2.0 * INDENT,
        ItemKind::Level(_) | ItemKind::Card | ItemKind::Credit => INDENT,
        _ => 0.0,
    }
}

/// The name in a level's file, if the campaign that is open still has the level at that index.
fn level_name(item: &Item, arcade: &Arcade) -> Option<String> {
    let ItemKind::Level(index) = item.kind else {
        return None;
    };
    let live = &arcade.campaign.as_ref()?.live;
    let is_current = !live.is_stale && index < live.current.outline.levels.len();
    is_current.then(|| {
        live.current
            .heading(index, &arcade.catalogue)
            .name
            .to_string()
    })
}

impl CampaignEditor {
    fn top_bar(&self, mut strip: Rect, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let back = Widget::button(strip.cut_left(60.0), tr!("common-back"), Choice::Back);
        let mut button = |label: String, icon, choice| {
            Widget::button(strip.cut_right(140.0 + GAP).cut_right(140.0), label, choice).icon(icon)
        };
        let editing = arcade
            .campaign
            .as_ref()
            .and_then(|open| open.editing.as_ref());
        vec![
            button(tr!("publish-title"), "icon-gift", Choice::Publish),
            button(tr!("common-play"), "icon-play", Choice::Play),
            button(tr!("my-levels-undo"), "icon-undo", Choice::Undo)
                .enabled(editing.is_some_and(|editing| !editing.undos.is_empty())),
            back.icon("icon-left"),
        ]
    }

    fn list_widgets(&self, areas: &Areas, folder: &Folder, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let mut widgets = Vec::new();
        let first = self.page * ROWS;
        for (index, item) in folder.items.iter().enumerate().skip(first).take(ROWS) {
            let mut area = row(areas.list, index - first);
            area.cut_left(indent_of(item));
            let (icon, label) = row_of(item, level_name(item, arcade).as_deref(), &folder.document);
            widgets.push(
                Widget::button(area, label, Choice::Item(index))
                    .icon(icon)
                    .value(""),
            );
        }
        widgets.push(pager(
            areas.pager,
            self.page,
            folder.items.len().div_ceil(ROWS),
            Choice::Page,
        ));
        let mut strip = areas.list_tools;
        let add = Widget::button(strip.cut_left(120.0), tr!("campaign-add"), Choice::Add);
        widgets.push(add.icon("icon-plus"));
        strip.cut_left(GAP);
        let remove = Widget::button(
            strip.cut_right(140.0),
            tr!("campaign-remove"),
            Choice::Remove,
        );
        strip.cut_right(GAP);
        let moves = [
            RowButton::new(tr!("campaign-move-up"), "icon-up", Choice::Move(-1)),
            RowButton::new(tr!("campaign-move-down"), "icon-down", Choice::Move(1)),
        ];
        let can_move = self.selected().is_some_and(|item| item.place().is_some());
        let tools = button_row(strip, &moves)
            .into_iter()
            .chain([remove.icon("icon-trash")]);
        widgets.extend(tools.map(|tool| tool.enabled(can_move)));
        widgets
    }

    fn field_widgets(&self, area: Rect, folder: &Folder) -> Vec<Widget<Choice>> {
        let Some(item) = self.selected() else {
            return Vec::new();
        };
        let mut widgets = Vec::new();
        for (index, &field) in fields_of(item.kind).iter().enumerate() {
            let button = Widget::button(row(area, index), field.label, Choice::Field(field, 1));
            let button = button.value(field.value_text(&item, &folder.document));
            widgets.push(match field.kind {
                FieldKind::Count => {
                    button.stepping(Choice::Field(field, -1), Choice::Field(field, 1))
                }
                FieldKind::EditLevel => button.icon("icon-edit"),
                FieldKind::Sprites => button.icon("icon-paint"),
                _ => button,
            });
        }
        widgets
    }

    pub(super) fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let areas = Areas::new(frame);
        let mut widgets = Vec::new();
        if let Ok(folder) = &self.folder {
            widgets.extend(self.list_widgets(&areas, folder, arcade));
            widgets.extend(self.field_widgets(areas.fields, folder));
        }
        widgets.extend(self.top_bar(areas.top, arcade));
        widgets
    }

    /// A card as a player will see it, under its fields.
    fn draw_preview(&self, gfx: &mut Gfx, mut area: Rect, arcade: &Arcade) {
        let (Ok(folder), Some(item), Some(campaign)) =
            (&self.folder, self.selected(), arcade.open_campaign())
        else {
            return;
        };
        if item.kind != ItemKind::Card {
            return;
        }
        area.cut_top(fields_of(item.kind).len() as f32 * ROW_PITCH + GAP);
        let picture = folder.files.find(&item.text("picture", &folder.document));
        let card = Card {
            title: item.text("title", &folder.document).as_str().into(),
            text: item.text("text", &folder.document).as_str().into(),
            picture: picture.ok().map(String::from),
        };
        let area = area.fit(SCREEN);
        gfx.rounded(area.grown(3.0, 3.0), 5.0, INK);
        gfx.inset(area, 0.5, |gfx| {
            draw_cover(gfx, Rect::sized(SCREEN), &campaign.outline, DIMMED);
            draw_card(gfx, Rect::sized(SCREEN), &card);
        });
    }

    fn draw_foot(&self, gfx: &mut Gfx, mut area: Rect) {
        area.cut_top(GAP);
        gfx.rounded(area, 10.0, INK.faded(0.85));
        area = area.grown(-12.0, -6.0);
        let Some(problem) = &self.problem else {
            return gfx.text(&tr!("campaign-editor-hint"), theme::NOTE.left(), area);
        };
        draw_icon(
            gfx,
            "icon-warning",
            area.cut_left(36.0).at(0.35, 0.5),
            26.0,
            PINK,
        );
        gfx.text(problem, Font::new(15.0, CREAM).left(), area);
    }

    pub(super) fn draw_screen(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let mut areas = Areas::new(frame);
        if let Some(campaign) = arcade.open_campaign() {
            draw_cover(gfx, frame.screen, &campaign.outline, DIMMED);
            areas.top.cut_left(60.0 + 2.0 * GAP);
            gfx.text(
                &campaign.outline.title.to_string(),
                theme::TITLE.left(),
                areas.top.cut_left(390.0),
            );
        }
        let is_selected = |widget: &&Widget<Choice>| widget.action == Choice::Item(self.row);
        if let Some(widget) = self.buttons.widgets.iter().find(is_selected) {
            gfx.rounded(widget.area.grown(3.0, 2.0), 14.0, GOLD);
        }
        self.buttons.draw(gfx, frame);
        self.draw_preview(gfx, areas.fields, arcade);
        self.draw_foot(gfx, areas.foot);
    }
}
