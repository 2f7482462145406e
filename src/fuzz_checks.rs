//! What the property tests and the fuzzers put any input through. It may be refused, but must not
//! panic, hang or make a number that is not one.

use crate::catalogue::campaign::{CAMPAIGN_FILE, Campaign, Files, is_zip, starter_files};
use crate::catalogue::pentathlon::Verifier;
use crate::catalogue::{Catalogue, Opened};
use crate::engine::math::{Rect, SCREEN};
use crate::engine::message::Message;
use crate::engine::rng::Rng;
use crate::game::DrawOptions;
use crate::gfx::Gfx;
use crate::platform::Storage;
use crate::play::{Launch, Session};
use crate::profile::Store;
use crate::run::replay::link::{self, Shared};
use crate::run::{Setup, StepInput};

const STEPS: usize = 200;
const STEPS_PER_INPUT: usize = 5;
const STEPS_PER_FRAME: usize = 66;

/// With `gfx`, some frames are drawn too.
pub fn open_and_play(
    catalogue: &Catalogue,
    bytes: &[u8],
    mut gfx: Option<&mut Gfx>,
) -> Result<(), Message> {
    let text = std::str::from_utf8(bytes).unwrap_or_default();
    if let Some(Ok(Shared::Pentathlon(result))) = link::open(text) {
        let mut verifier = Verifier::start(&result, catalogue)?;
        while !verifier.work(|| true)? {}
        return Ok(());
    }
    let (level, setup, inputs) = match open(catalogue, bytes)? {
        Opened::Levels(level, _) => (level, Setup::seeded(1), random_inputs()),
        Opened::Replay(level, replay) => (level, replay.setup, replay.inputs),
    };
    let mut scene = level.scene(setup);
    for (step, input) in inputs.into_iter().take(STEPS).enumerate() {
        scene.step(input);
        let status = scene.run().status();
        assert!(status.life.is_finite() && status.player.is_none_or(|at| at.is_finite()));
        if let Some(gfx) = &mut gfx
            && step % STEPS_PER_FRAME == 0
        {
            gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
                scene.draw(gfx, DrawOptions::watched(Rect::sized(SCREEN), 0.5))
            });
        }
    }
    // What the results screen asks for must not panic either.
    scene.run().star_goals();
    scene.tables();
    scene.run().reward();
    Ok(())
}

/// Imports a profile into an empty one, adds up its ledgers, and starts each game with what they have bought.
pub fn import_and_play(catalogue: &Catalogue, bytes: &[u8]) -> Result<(), Message> {
    let folder = tempfile::tempdir().expect("there is room for a folder");
    let mut store = Store::open(Storage::new(Some(folder.path().into())));
    store.import(bytes)?;
    for game in &catalogue.games {
        store.profile.wallet(game.id).money();
        let level = store
            .profile
            .next_level(game.levels())
            .expect("a level is open");
        let mut session = Session::new(Launch::of(level), &mut store);
        session.advance(0.2, &store.profile.settings, Default::default, |_| {});
        assert!(session.run().status().life.is_finite());
    }
    store.export();
    Ok(())
}

/// As a share link or a campaign if it is one, and otherwise as a file.
fn open(catalogue: &Catalogue, bytes: &[u8]) -> Result<Opened, Message> {
    let text = std::str::from_utf8(bytes).unwrap_or_default();
    if text.starts_with('#')
        && let Some(opened) = catalogue.open_link(text)
    {
        return opened;
    }
    if is_zip(bytes) {
        return first_level(Files::of_zip("fuzzed", bytes)?, catalogue);
    }
    if text.contains("\"chapters\"") {
        let mut files = starter_files("fuzzed");
        files.retain(|(path, _)| path != CAMPAIGN_FILE);
        files.push((CAMPAIGN_FILE.into(), bytes.into()));
        return first_level(Files::in_memory("fuzzed", files), catalogue);
    }
    catalogue.open("fuzzed", bytes)
}

fn first_level(files: Files, catalogue: &Catalogue) -> Result<Opened, Message> {
    let mut contents = Campaign::open(files, catalogue).review(catalogue);
    if contents.first_error().is_some() {
        return Err(contents.why_empty());
    }
    Ok(Opened::Levels(contents.levels.remove(0), Vec::new()))
}

fn random_inputs() -> Vec<StepInput> {
    let mut rng = Rng::new(1);
    let mut inputs = Vec::new();
    for _ in 0..STEPS / STEPS_PER_INPUT {
        let input = StepInput::solo((rng.bits() as u32).to_le_bytes());
        inputs.extend([input; STEPS_PER_INPUT]);
    }
    inputs
}
