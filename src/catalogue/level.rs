//! A level of any game, ready to play.

use super::pentathlon::Event;
use crate::engine::action::Actions;
use crate::engine::embedded;
use crate::engine::message::{Message, msg};
use crate::game::options::LevelOptions;
use crate::game::{AnyGameScene, GameInfo, GameScene, RaceWithScenes, RunWithScene};
use crate::input::TouchControl;
use crate::level::words::quoted;
use crate::level::{Checked, LevelInfo, MAX_FILE_BYTES, tidy_json};
use crate::run::{AnyLevel, Compiled, Pilot, Playback, Race, Rules, Run, Setup};
use std::rc::Rc;
use std::sync::Arc;

pub(super) type LevelOf<S> = <<S as GameScene>::Rules as Rules>::Level;

#[derive(Clone)]
pub struct Level {
    pub rules: Arc<dyn AnyLevel>,
    pub game_info: &'static GameInfo,
    pub is_built_in: bool,
    pub unused_actions: Actions,
    pub takes_purchases: bool,
    pub options: Rc<LevelOptions>,
    /// Present if it is one of a day's events in the Pentathlon.
    pub event: Option<Rc<Event>>,
    scene: Rc<dyn Fn(Setup) -> Box<dyn AnyGameScene>>,
}

impl Level {
    pub(super) fn of<S: GameScene>(checked: Checked<LevelOf<S>>) -> Self {
        let checked = Arc::new(checked);
        let unused_actions = S::unused_actions(&checked.level);
        let takes_purchases = S::takes_purchases(&checked.level);
        let options = Rc::new(S::options(&checked.level));
        let rules = Arc::new(Compiled::<S::Rules>(checked.clone()));
        let scene = move |setup| -> Box<dyn AnyGameScene> {
            if Race::<S::Rules>::is_wanted(&setup) {
                let race = Race::new(checked.clone(), setup);
                return Box::new(RaceWithScenes::<S>::new(race));
            }
            let run = Run::new(checked.clone(), setup);
            Box::new(RunWithScene::<S>::new(run))
        };
        Self {
            rules,
            game_info: S::INFO,
            is_built_in: false,
            unused_actions,
            takes_purchases,
            options,
            event: None,
            scene: Rc::new(scene),
        }
    }

    pub fn info(&self) -> &LevelInfo {
        self.rules.info()
    }

    /// As a file of its own: a built-in level's very text, or else its written form.
    pub fn text(&self) -> String {
        let LevelInfo {
            game, id, written, ..
        } = self.info();
        if self.is_built_in
            && let Some(bytes) = embedded::get(&format!("levels/{game}/{id}.json"))
        {
            return String::from_utf8_lossy(bytes).into();
        }
        // Indenting must not take it past what can be read again.
        let tidy = tidy_json(written);
        if tidy.len() <= MAX_FILE_BYTES {
            tidy
        } else {
            written.to_string()
        }
    }

    /// Why it cannot be played by this many, if it cannot.
    pub fn check_team(&self, players: usize, is_duel: bool) -> Result<(), Message> {
        let info = self.info();
        if !(1..=info.max_players).contains(&players) {
            let id = quoted(&info.id);
            return Err(msg!("team-too-many", level = id, most = info.max_players));
        }
        if is_duel && !self.rules.teamplay().has_duel() {
            return Err(msg!("team-no-duel", game = self.game_info.title));
        }
        if is_duel && players == 1 {
            return Err(msg!("team-duel-needs-two"));
        }
        Ok(())
    }

    /// The controls for fingers that do something here.
    pub fn touch(&self) -> Vec<TouchControl> {
        let is_used = |touch: &&TouchControl| {
            touch
                .action()
                .is_none_or(|action| !self.unused_actions.has(action))
        };
        self.game_info
            .touch
            .iter()
            .filter(is_used)
            .copied()
            .collect()
    }

    pub fn scene(&self, setup: Setup) -> Box<dyn AnyGameScene> {
        (self.scene)(setup)
    }

    /// Its scene after `pilot` has played for `ticks`. The scene is shown only the last `steps_shown`.
    pub fn scene_after(
        &self,
        setup: Setup,
        pilot: Pilot,
        ticks: u32,
        steps_shown: u32,
    ) -> Box<dyn AnyGameScene> {
        let mut autoplay = self.rules.autoplay(setup.clone(), pilot);
        autoplay.play_until(ticks);
        let playback = Playback::new(autoplay.run().inputs());
        let mut scene = self.scene(setup);
        playback.seek(
            scene.run_mut(),
            playback.steps().saturating_sub(steps_shown),
        );
        scene.rebuild();
        while let Some(input) = playback.next_input(scene.run()) {
            scene.step(input);
        }
        scene
    }

    /// What its records are filed under. A player's own level goes by what its designer wrote, so that
    /// editing it starts a new table, retuning a preset does not, and it never takes a built-in level's place.
    pub fn key(&self) -> String {
        let LevelInfo {
            game, id, digest, ..
        } = self.info();
        if self.is_built_in {
            format!("{game}/{id}")
        } else {
            format!("{game}/~{digest:016x}")
        }
    }
}
