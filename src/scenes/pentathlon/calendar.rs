//! A month of Pentathlons, with each day's medal and points. Any day so far can be opened.

use super::ANTHEM;
use super::portraits::draw_medal;
use crate::audio::MusicCue;
use crate::catalogue::pentathlon::{EVENTS_A_DAY, PENTATHLON};
use crate::engine::math::{Rect, vec2};
use crate::gfx::{Font, Gfx};
use crate::platform::{Date, date_text, today};
use crate::profile::daily_of;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{self, CREAM, INK};

const DAYS_A_WEEK: u32 = 7;
const MAX_WEEKS: f32 = 6.0;
const CELL_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Earlier,
    Later,
    Day(u32),
    OldDailies,
    Back,
}

pub struct Calendar {
    /// The first of the month that is shown.
    first: Date,
    buttons: Buttons<Choice>,
}

struct Areas {
    month: Rect,
    weekdays: Rect,
    days: Rect,
    foot: Rect,
}

impl Areas {
    fn new(page: &Page) -> Self {
        let mut days = page.body;
        days.max.y += 16.0;
        let month = days.cut_top(page.row);
        let weekdays = days.cut_top(26.0);
        let foot = days.cut_bottom(page.row - 4.0);
        Self {
            month,
            weekdays,
            days,
            foot,
        }
    }
}

fn first_of_month(day: u32) -> Date {
    Date {
        day_of_month: 1,
        ..Date::of(day)
    }
}

impl Calendar {
    pub fn new(day: u32) -> Self {
        Self {
            first: first_of_month(day.min(today())),
            buttons: Buttons::default(),
        }
    }

    fn widgets(&self, frame: Frame, arcade: &Arcade) -> Vec<Widget<Choice>> {
        let page = Page::new(frame);
        let mut areas = Areas::new(&page);
        let name = tr!("calendar-month", month = self.first.month);
        let month =
            Widget::button(areas.month, self.first.year.to_string(), Choice::Earlier).value(name);
        let mut widgets = vec![month.stepping(Choice::Earlier, Choice::Later)];
        let pitch = (areas.days.height() / MAX_WEEKS).min(96.0);
        let top_row = areas.days.cut_top(pitch - CELL_GAP);
        let first_day = self.first.day();
        let first_slot = self.first.weekday();
        for index in 0..self.first.days_in_month() {
            let slot = first_slot + index;
            let column = top_row.column(
                (slot % DAYS_A_WEEK) as usize,
                DAYS_A_WEEK as usize,
                CELL_GAP,
            );
            let area = column.moved(vec2(0.0, (slot / DAYS_A_WEEK) as f32 * pitch));
            let day = first_day + index;
            let button = Widget::button(area, date_text(day), Choice::Day(day)).captioned("");
            widgets.push(button.enabled(day <= today()));
        }
        let mut keys = arcade.profile().records.levels.keys();
        if keys.any(|key| daily_of(key).is_some()) {
            let area = page.header_right(if frame.is_upright() { 68.0 } else { 200.0 });
            let button = Widget::button(area, tr!("calendar-old-dailies"), Choice::OldDailies);
            widgets.push(button.icon("icon-film"));
        }
        widgets.push(page.back_button(Choice::Back));
        widgets
    }

    fn draw_day(&self, gfx: &mut Gfx, day: u32, area: Rect, arcade: &Arcade) {
        let history = &arcade.profile().pentathlon;
        let color = self.buttons.text_color(Choice::Day(day));
        let opacity = if day <= today() { 1.0 } else { 0.5 };
        let mut rest = area.grown(-7.0, -5.0).moved(vec2(0.0, -2.0));
        let is_tall = rest.height() > rest.width();
        let number_area;
        let medal_area;
        if is_tall {
            number_area = rest.cut_top(22.0);
            medal_area = rest.cut_top(rest.height() - 20.0);
        } else {
            number_area = rest.cut_left(26.0);
            medal_area = rest.cut_left(30.0);
        }
        let number = (day - self.first.day() + 1).to_string();
        gfx.text(&number, Font::new(18.0, color.faded(opacity)), number_area);
        if let Some(medal) = history.medal(day) {
            draw_medal(gfx, medal, medal_area);
        }
        let text = match history.results_on(day).count() {
            0 => return,
            EVENTS_A_DAY => history.points(day).to_string(),
            played => tr!("menu-tally", earned = played, total = EVENTS_A_DAY),
        };
        gfx.text(&text, Font::new(15.0, color), rest);
    }
}

impl Scene for Calendar {
    fn name(&self) -> SceneName {
        SceneName::Calendar
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let widgets = self.widgets(frame, arcade);
        let day = match self
            .buttons
            .update(widgets, Some(Choice::Back), frame, arcade)
        {
            None => return Transition::Stay,
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Day(day)) => return Transition::Switch(Route::Pentathlon(day)),
            Some(Choice::OldDailies) => return Transition::Push(Route::OldDailies),
            Some(Choice::Earlier) => self.first.day().saturating_sub(1),
            Some(Choice::Later) => self.first.day() + self.first.days_in_month(),
        };
        self.first = first_of_month(day.min(today()));
        self.buttons.widgets = self.widgets(frame, arcade);
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let page = Page::new(frame);
        let areas = Areas::new(&page);
        page.draw(gfx, frame, &tr!("pentathlon-calendar"));
        gfx.rounded(areas.weekdays.grown(0.0, -1.0), 8.0, INK.faded(0.75));
        for weekday in 0..DAYS_A_WEEK as usize {
            let cell = areas
                .weekdays
                .column(weekday, DAYS_A_WEEK as usize, CELL_GAP);
            gfx.text(
                &tr!("calendar-weekday", weekday = weekday),
                theme::hud(15.0),
                cell,
            );
        }
        for widget in &self.buttons.widgets {
            if widget.action == Choice::Day(today()) {
                gfx.rounded(widget.area.grown(2.0, 2.0), 15.0, CREAM);
            }
        }
        self.buttons.draw(gfx, frame);
        for widget in &self.buttons.widgets {
            if let Choice::Day(day) = widget.action {
                self.draw_day(gfx, day, widget.area, arcade);
            }
        }
        let history = &arcade.profile().pentathlon;
        let streaks = tr!(
            "calendar-streaks",
            streak = history.streak(today()),
            longest = history.longest_streak()
        );
        gfx.text(&streaks, theme::hud(20.0), areas.foot.grown(-GAP, 0.0));
    }

    fn skin(&self) -> Option<&'static str> {
        Some(PENTATHLON)
    }

    fn music(&self) -> Option<MusicCue> {
        Some(ANTHEM)
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
