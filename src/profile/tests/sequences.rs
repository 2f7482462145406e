//! Random sequences of play, shopping and imports on two devices. Every coin earned must be counted
//! exactly once.

use super::open;
use crate::catalogue::Catalogue;
use crate::engine::rng::Rng;
use crate::game::shop::Shop;
use crate::games::catalogue;
use crate::play::{Launch, Session};
use crate::profile::{EntryId, RunResult, Store};
use crate::run::{Pilot, RecordedInput, Setup, Skill, StepInput};
use std::collections::BTreeMap;
use tempfile::{TempDir, tempdir};

const STARTING_MONEY: u32 = 150;
const ACTIONS: u32 = 40;
/// The recorded form of using a Wind fan.
const USE_FAN: RecordedInput = [6, 0, 0, 0];
const FAN_PRICE: i64 = 30;

struct Game {
    id: &'static str,
    launch: Launch,
    shop: Shop,
    /// An expert's whole run, of which each session plays some.
    inputs: Vec<StepInput>,
}

fn game(id: &'static str, level: &str, catalogue: &Catalogue) -> Game {
    let level = catalogue.built_in(&format!("{id}/{level}")).unwrap();
    let mut autoplay = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(2500);
    let launch = Launch {
        seed: Some(1),
        ..Launch::of(&level)
    };
    Game {
        id,
        launch,
        shop: Shop::of(id).unwrap(),
        inputs: autoplay.run().inputs().to_vec(),
    }
}

struct Window {
    store: Store,
    session: Option<Session>,
}

/// What a run had earned and used up.
#[derive(Clone, Copy, Default)]
struct Standing {
    reward: u32,
    fans: u32,
}

/// Two devices with two windows each, and the test's own account of what must come out.
struct World<'a> {
    catalogue: &'a Catalogue,
    game: &'a Game,
    folders: [TempDir; 2],
    windows: Vec<Window>,
    exports: Vec<String>,
    saved: BTreeMap<EntryId, Standing>,
    ended: BTreeMap<EntryId, Standing>,
}

fn standing(session: &Session) -> Standing {
    let run = session.run();
    Standing {
        reward: run.reward(),
        fans: run.used_up().get("fan").copied().unwrap_or(0),
    }
}

impl World<'_> {
    fn note_end(&mut self, id: &EntryId, standing: Standing) {
        let best = self.ended.entry(id.clone()).or_default();
        best.reward = best.reward.max(standing.reward);
        best.fans = best.fans.max(standing.fans);
    }

    fn settle(&mut self, window: usize) {
        if let Some(session) = self.windows[window].session.take() {
            session.settle(&mut self.windows[window].store);
            self.note_end(session.id(), standing(&session));
        }
    }

    fn save(&mut self, window: usize) {
        if let Window {
            store,
            session: Some(session),
        } = &mut self.windows[window]
        {
            session.save(store);
            // Another window's longer version of the run stays.
            let runs = store.all_unfinished_runs();
            if runs
                .iter()
                .any(|run| run.id == *session.id() && run.ticks == session.run().tick())
            {
                self.saved.insert(session.id().clone(), standing(session));
            }
        }
    }

    fn play(&mut self, window: usize, steps: usize, uses_a_fan: bool) {
        let Window { store, session } = &mut self.windows[window];
        let session = session.get_or_insert_with(|| Session::new(self.game.launch.clone(), store));
        if uses_a_fan && self.game.id == "sword-match" {
            session.play_recorded(&[StepInput::IDLE; 200]);
            session.play_recorded(&[StepInput::solo(USE_FAN)]);
        }
        let rest = self
            .game
            .inputs
            .get(session.run().steps() as usize..)
            .unwrap_or_default();
        session.play_recorded(&rest[..steps.min(rest.len())]);
        if session.run().is_over() {
            self.settle(window);
        }
    }

    fn continue_run(&mut self, window: usize) {
        self.save(window);
        let Some(saved) = self.windows[window]
            .store
            .unfinished_runs(self.game.id)
            .pop()
        else {
            return;
        };
        let (mut session, replay) =
            Session::continued(&saved, self.catalogue, &mut self.windows[window].store).unwrap();
        session.play_recorded(&replay.inputs);
        self.windows[window].session = Some(session);
    }

    fn give_up_saved_runs(&mut self, window: usize) {
        for saved in self.windows[window].store.unfinished_runs(self.game.id) {
            Session::give_up(&saved, self.catalogue, &mut self.windows[window].store);
            self.note_end(&saved.id, self.saved[&saved.id]);
        }
    }

    /// A fan that a waiting run has used is not sold back, whatever becomes of that run.
    fn refund(&mut self, window: usize) {
        self.windows[window].store.refund(self.game.id);
        for saved in self.windows[window].store.unfinished_runs(self.game.id) {
            self.note_end(
                &saved.id,
                Standing {
                    reward: 0,
                    ..self.saved[&saved.id]
                },
            );
        }
    }

    fn act(&mut self, rng: &mut Rng) {
        let window = rng.below(4) as usize;
        let Game { id, shop, .. } = self.game;
        match rng.below(14) {
            0..=3 => self.play(window, 100 + rng.below(900) as usize, rng.one_in(3)),
            4 | 5 => self.save(window),
            6 if shop.items.is_empty() => {
                self.windows[window]
                    .store
                    .choose_hero(id, &shop.heroes[rng.below(4) as usize]);
            }
            6 => self.windows[window]
                .store
                .buy(id, &shop.items[rng.below(2) as usize]),
            7 => self.refund(window),
            8 => self.settle(window),
            9 => self.continue_run(window),
            10 => {
                self.windows[window] = Window {
                    store: open(&self.folders[window / 2]),
                    session: None,
                }
            }
            11 => self.give_up_saved_runs(window),
            12 => self.exports.push(self.windows[window].store.export()),
            _ => {
                if let Some(export) = self
                    .exports
                    .get(rng.below(self.exports.len() as u32) as usize)
                {
                    self.windows[window]
                        .store
                        .import(export.as_bytes())
                        .unwrap();
                }
            }
        }
    }

    /// Ends every run, merges both ways and sells all that can be sold.
    fn wind_up(&mut self) {
        for window in 0..4 {
            self.settle(window);
            self.give_up_saved_runs(window);
        }
        for (from, to) in [(0, 2), (2, 0)] {
            let export = self.windows[from].store.export();
            self.windows[to].store.import(export.as_bytes()).unwrap();
        }
        for window in [0, 2] {
            self.windows[window].store.refund(self.game.id);
        }
    }
}

#[test]
fn two_hundred_sequences_over_two_devices_lose_no_coin_and_pay_none_twice() {
    let catalogue = catalogue();
    let first_sword_level = &catalogue.game("sword-match").unwrap().levels()[1].info().id;
    let games = [
        game("flappy", "classic", &catalogue),
        game("sword-match", first_sword_level, &catalogue),
    ];
    let mut total = Standing::default();
    for seed in 0..200 {
        let game = &games[seed as usize % 2];
        let folders = [tempdir().unwrap(), tempdir().unwrap()];
        let windows = (0..4)
            .map(|window| Window {
                store: open(&folders[window / 2]),
                session: None,
            })
            .collect();
        let mut world = World {
            catalogue: &catalogue,
            game,
            folders,
            windows,
            exports: Vec::new(),
            saved: BTreeMap::new(),
            ended: BTreeMap::new(),
        };
        let store = &mut world.windows[0].store;
        let gift = RunResult {
            id: store.new_id(),
            game: game.id.into(),
            reward: STARTING_MONEY,
            ..Default::default()
        };
        store.settle(&gift, String::new);
        if let Some(fan) = game.shop.items.get(1) {
            store.buy(game.id, fan);
        }
        let mut rng = Rng::new(seed);
        for _ in 0..ACTIONS {
            world.act(&mut rng);
        }
        world.wind_up();

        let rewards: u32 = world.ended.values().map(|run| run.reward).sum();
        let fans: u32 = world.ended.values().map(|run| run.fans).sum();
        for folder in &world.folders {
            let store = open(folder);
            let wallet = store.profile.wallet(game.id);
            let heroes = game
                .shop
                .heroes
                .iter()
                .filter(|hero| wallet.count(hero) > 0);
            let spent = heroes.map(|hero| i64::from(hero.prices[0])).sum::<i64>()
                + FAN_PRICE * i64::from(fans);
            let balance = wallet.money() as i64 - wallet.debt() as i64;
            assert_eq!(
                balance,
                i64::from(STARTING_MONEY + rewards) - spent,
                "seed {seed}"
            );
            assert!(store.all_unfinished_runs().is_empty(), "seed {seed}");
        }
        total.reward += rewards;
        total.fans += fans;
    }
    assert!(
        total.reward > 2000 && total.fans > 50,
        "{} earned, {} fans",
        total.reward,
        total.fans
    );
}
