//! Where players take their seats, and choose what to play.

use super::seat_cards::SeatCards;
use super::team_rule;
use crate::catalogue::Level;
use crate::catalogue::pentathlon::{PARTY, PENTATHLON};
use crate::engine::MAX_PLAYERS;
use crate::engine::math::Rect;
use crate::engine::message::msg;
use crate::game::shop::{Shop, ShopItem};
use crate::game::team::{Player, Seat, Team};
use crate::gfx::{Font, Gfx};
use crate::input::{KeyboardHalf, Source};
use crate::platform;
use crate::play::Launch;
use crate::profile::{HeroAccess, KeymapOwner, Party, team_key};
use crate::run::Skill;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, Page, RowButton, around, button_row};
use crate::scenes::{Arcade, Frame, Route, Scene, SceneName, Transition};
use crate::text::tr;
use crate::ui::theme::{CREAM, INK};
use crate::ui::{MenuInput, Widget};

/// A party's number is drawn from this many.
const PARTIES: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Start,
    Continue,
    Join(Source),
    AddBot,
    /// These three hold a seat.
    Hero(usize),
    Skill(usize),
    Leave(usize),
    Level(i32),
    Duel,
    Records,
    Controls,
    Back,
}

pub struct Lobby {
    /// A game's id, or `PARTY`.
    cabinet: &'static str,
    /// A party has none.
    levels: Vec<Level>,
    chosen: usize,
    /// Those that the profile owns, if there is a choice.
    heroes: Vec<ShopItem>,
    has_unfinished_run: bool,
    joined_at: f32,
    buttons: Buttons<Choice>,
}

struct Areas {
    cards: Rect,
    note: Rect,
    level: Rect,
    options: Rect,
    start: Rect,
}

impl Areas {
    fn new(frame: Frame) -> Self {
        let Page { mut body, row, .. } = Page::new(frame);
        let mut cut_row = |height| {
            let area = body.cut_bottom(height);
            body.cut_bottom(GAP);
            area
        };
        let mut start = cut_row(row + 4.0);
        let options = if frame.is_upright() {
            cut_row(row)
        } else {
            let options = start.cut_left(start.width() * 0.56);
            start.cut_left(GAP);
            options
        };
        let level = cut_row(row);
        let note = cut_row(if frame.is_upright() { 96.0 } else { 50.0 });
        Self {
            cards: body,
            note,
            level,
            options,
            start,
        }
    }
}

impl Lobby {
    pub fn new(cabinet: &'static str, arcade: &mut Arcade) -> Self {
        let levels = match arcade.catalogue.game(cabinet) {
            Ok(game) => arcade.profile().levels_open_to_teams(game.levels()),
            Err(_) => Vec::new(),
        };
        Self::with_levels(cabinet, levels, arcade)
    }

    pub fn for_level(level: Level, arcade: &mut Arcade) -> Self {
        Self::with_levels(level.info().game, vec![level], arcade)
    }

    fn with_levels(cabinet: &'static str, levels: Vec<Level>, arcade: &mut Arcade) -> Self {
        let profile = arcade.profile();
        let mut heroes = Shop::of(cabinet).unwrap_or_default().heroes;
        heroes.retain(|hero| profile.hero_access(cabinet, hero) == HeroAccess::Owned);
        if heroes.len() < 2 {
            heroes.clear();
        }
        let runs = arcade.store.unfinished_runs(cabinet);
        let lobby = Self {
            cabinet,
            chosen: profile.next_for_teams(&levels),
            levels,
            heroes,
            has_unfinished_run: runs.iter().any(|run| run.team.is_some()),
            joined_at: f32::MIN,
            buttons: Buttons::default(),
        };
        let usual_hero = lobby.usual_hero(arcade);
        for seat in &mut arcade.team.seats {
            if lobby.hero_index(seat).is_none() {
                seat.hero = usual_hero.clone();
            }
        }
        arcade.team.is_duel &= lobby.has_duel();
        lobby
    }

    fn level(&self) -> Option<&Level> {
        self.levels.get(self.chosen)
    }

    fn has_duel(&self) -> bool {
        self.level()
            .is_some_and(|level| level.rules.teamplay().has_duel())
    }

    fn usual_hero(&self, arcade: &Arcade) -> Option<String> {
        let first = self.heroes.first()?;
        Some(
            arcade
                .profile()
                .hero(self.cabinet)
                .unwrap_or(&first.id)
                .clone(),
        )
    }

    fn hero_index(&self, seat: &Seat) -> Option<usize> {
        self.heroes
            .iter()
            .position(|hero| Some(&hero.id) == seat.hero.as_ref())
    }

    fn cards<'a>(&'a self, frame: Frame, team: &'a Team) -> SeatCards<'a> {
        SeatCards {
            team,
            heroes: &self.heroes,
            game: self.cabinet,
            area: Areas::new(frame).cards,
        }
    }

    fn seat(&mut self, player: Player, frame: Frame, arcade: &mut Arcade) {
        let hero = self.usual_hero(arcade);
        arcade.team.seats.push(Seat { player, hero });
        self.joined_at = frame.now;
    }

    /// Seats each pad or half of the keyboard that is pressed for the first time. Returns whether any was.
    fn take_joins(&mut self, frame: Frame, arcade: &mut Arcade) -> bool {
        let is_there = |seat: &Seat| {
            seat.player
                .source()
                .is_none_or(|source| source.is_connected(frame.input))
        };
        arcade.team.seats.retain(is_there);
        let mut has_joined = false;
        for source in Source::asking_to_join(frame.input) {
            if !arcade.team.has_seated(source) && arcade.team.seats.len() < MAX_PLAYERS {
                self.seat(Player::Person(source), frame, arcade);
                arcade.sound.menu("confirm");
                has_joined = true;
            }
        }
        has_joined
    }

    /// What is in the way of starting, if anything.
    fn obstacle(&self, team: &Team) -> Option<String> {
        if team.seats.len() < 2 || team.people().next().is_none() {
            return Some(tr!("team-needs-two"));
        }
        let checked = self.level()?.check_team(team.seats.len(), team.is_duel);
        checked.err().map(|cause| cause.to_string())
    }

    fn note(&self, team: &Team) -> String {
        let rule = match self.level() {
            Some(level) => team_rule(level, team.is_duel).to_string(),
            None => tr!("party-rule"),
        };
        match self.obstacle(team) {
            Some(obstacle) => format!("{rule}\n{obstacle}"),
            None => rule,
        }
    }

    fn widgets(&self, frame: Frame, team: &Team) -> Vec<Widget<Choice>> {
        let areas = Areas::new(frame);
        let mut starts = vec![RowButton::new(
            tr!("team-start"),
            "icon-play",
            Choice::Start,
        )];
        if self.has_unfinished_run {
            starts.push(RowButton::new(
                tr!("common-continue"),
                "icon-clock",
                Choice::Continue,
            ));
        }
        let mut widgets = button_row(areas.start, &starts);
        widgets[0].enabled = self.obstacle(team).is_none();
        let mut options = vec![RowButton::new(
            tr!("bindings-title"),
            "icon-keyboard",
            Choice::Controls,
        )];
        if let Some(level) = self.level() {
            let number = tr!(
                "my-levels-page-number",
                page = self.chosen + 1,
                pages = self.levels.len()
            );
            let row = Widget::button(areas.level, tr!("team-level"), Choice::Level(1));
            let row = row.captioned(&level.info().name).value(number);
            widgets.push(row.stepping(Choice::Level(-1), Choice::Level(1)));
            options.push(RowButton::new(
                tr!("team-records"),
                "icon-trophy",
                Choice::Records,
            ));
        }
        if self.has_duel() {
            let mode = if team.is_duel {
                tr!("team-duel")
            } else {
                tr!("team-co-op")
            };
            options.push(RowButton::new(mode, "icon-players", Choice::Duel));
        }
        widgets.extend(button_row(areas.options, &options));
        widgets.extend(self.cards(frame, team).widgets(frame.input.device));
        widgets.push(Page::new(frame).back_button(Choice::Back));
        widgets
    }

    fn chosen_launch(&self, arcade: &Arcade) -> Option<Launch> {
        let Some(level) = self.level() else {
            let party = Party::new((platform::fresh_seed() % PARTIES) as u32);
            return Launch::of_party(&party, &arcade.team, &arcade.catalogue);
        };
        Some(Launch {
            team: Some(arcade.team.clone()),
            ..Launch::of(level)
        })
    }

    fn records(&self, arcade: &Arcade) -> Option<Route> {
        let level = self.level()?;
        let players = arcade.team.seats.len().max(2);
        Some(Route::TopTen {
            game: self.cabinet,
            title: tr!(
                "team-records-of",
                level = &level.info().name,
                players = players
            ),
            key: team_key(&level.key(), players, arcade.team.is_duel),
        })
    }

    fn on_choice(
        &mut self,
        choice: Choice,
        frame: Frame,
        arcade: &mut Arcade,
    ) -> Option<Transition> {
        let team = &mut arcade.team;
        match choice {
            Choice::Start => {
                return Some(Transition::Switch(Route::Play(self.chosen_launch(arcade)?)));
            }
            Choice::Continue => {
                return Some(arcade.continue_run(self.cabinet, |run| run.team.is_some()));
            }
            Choice::Records => return self.records(arcade).map(Transition::Push),
            Choice::Controls => {
                let owner = KeymapOwner::Keys(KeyboardHalf::Left);
                return Some(Transition::Push(Route::Bindings(self.cabinet, owner)));
            }
            Choice::Back => return Some(Transition::Pop),
            // A key or a pad that presses this has a seat already.
            Choice::Join(_) if frame.input.menu.contains(&MenuInput::Confirm) => {
                arcade
                    .notices
                    .show("icon-mouse", msg!("team-join-by-pointer"));
            }
            Choice::Join(source) => self.seat(Player::Person(source), frame, arcade),
            Choice::AddBot => self.seat(Player::Bot(Skill::Novice), frame, arcade),
            Choice::Hero(seat) => {
                let next = around(self.hero_index(&team.seats[seat])?, 1, self.heroes.len());
                team.seats[seat].hero = Some(self.heroes[next].id.clone());
            }
            Choice::Skill(seat) => {
                let is_expert = team.seats[seat].player == Player::Bot(Skill::Expert);
                let skill = if is_expert {
                    Skill::Novice
                } else {
                    Skill::Expert
                };
                team.seats[seat].player = Player::Bot(skill);
            }
            Choice::Leave(seat) => {
                team.seats.remove(seat);
            }
            Choice::Level(step) => self.chosen = around(self.chosen, step, self.levels.len()),
            Choice::Duel => team.is_duel = !team.is_duel,
        }
        None
    }
}

impl Scene for Lobby {
    fn name(&self) -> SceneName {
        SceneName::Lobby
    }

    fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Transition {
        let focused = self.buttons.focused();
        // The press that takes a seat does nothing else.
        let has_joined = self.take_joins(frame, arcade);
        self.buttons.widgets = self.widgets(frame, &arcade.team);
        // Buttons come and go with the seats.
        self.buttons.focus.index = 0;
        if let Some(focused) = focused {
            self.buttons.focus_on(focused);
        }
        if has_joined {
            return Transition::Stay;
        }
        for &input in &frame.input.menu {
            if let Some(choice) = self
                .buttons
                .on_input(input, Some(Choice::Back), frame, arcade)
            {
                return self
                    .on_choice(choice, frame, arcade)
                    .unwrap_or(Transition::Stay);
            }
        }
        Transition::Stay
    }

    fn draw(&self, gfx: &mut Gfx, frame: Frame, arcade: &Arcade) {
        let title = if self.cabinet == PARTY {
            tr!("party-title")
        } else {
            tr!("team-title-of", game = arcade.title_of(self.cabinet))
        };
        Page::new(frame).draw(gfx, frame, &title);
        self.cards(frame, &arcade.team)
            .draw(gfx, frame, self.joined_at);
        let Areas {
            mut note, level, ..
        } = Areas::new(frame);
        if self.levels.is_empty() {
            note.max = level.max;
        }
        gfx.rounded(note, 12.0, INK.faded(0.85));
        gfx.text(
            &self.note(&arcade.team),
            Font::new(16.0, CREAM),
            note.grown(-10.0, -3.0),
        );
        self.buttons.draw(gfx, frame);
    }

    fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }

    fn skin(&self) -> Option<&'static str> {
        Some(if self.cabinet == PARTY {
            PENTATHLON
        } else {
            self.cabinet
        })
    }
}
