//! Checks the whole of a campaign: every level, and whether each picture and sound is sound and is used.

use super::Campaign;
use super::pictures::verify;
use crate::audio::{EffectSource, TuneSource};
use crate::catalogue::{Catalogue, Contents, Level};
use crate::engine::math::Vec2;
use crate::engine::message::{Message, msg};
use crate::gfx::{OwnSprite, built_in_sprites};
use crate::level::Problem;
use crate::level::words::{nearest, quoted};
use std::collections::BTreeSet;

/// The tables whose entries a picture of the same name dresses.
const DRESSED_TABLES: [&str; 2] = ["enemies", "roles"];
/// A picture that is stretched more than this to fit its sprite looks wrong.
const MAX_STRETCH: f32 = 1.3;

/// A game's id, and the name of one of its enemies or units.
type Kind = (&'static str, String);

fn kinds_in(level: &Level) -> impl Iterator<Item = Kind> {
    let info = level.info();
    let tables = DRESSED_TABLES.map(|table| info.resolved[table].as_object());
    let names = tables.into_iter().flatten().flat_map(|table| table.keys());
    names.map(|name| (info.game, name.clone()))
}

fn stretch(picture: Vec2, sprite: Vec2) -> f32 {
    let ratio = (picture.x / picture.y) / (sprite.x / sprite.y);
    ratio.max(1.0 / ratio)
}

impl Campaign {
    /// The levels are in the outline's order if there is no error.
    pub fn review(&self, catalogue: &Catalogue) -> Contents {
        let mut all = Contents::of_problems(self.problems.clone());
        let mut tileset_images = BTreeSet::new();
        for index in 0..self.outline.levels.len() {
            let mut contents = self.read_level(index, catalogue);
            all.levels.append(&mut contents.levels);
            all.notes.append(&mut contents.notes);
            all.problems.append(&mut contents.problems);
            tileset_images.append(&mut contents.tileset_images);
        }
        // A level that is broken may be the one that uses a picture.
        if all.first_error().is_none() {
            let kinds: BTreeSet<Kind> = all.levels.iter().flat_map(kinds_in).collect();
            let mut named: BTreeSet<&String> = self.outline.pictures().collect();
            named.extend(&tileset_images);
            for sprite in &self.art.sprites {
                if !named.contains(&sprite.path)
                    && let Some(cause) = misfit(sprite, &kinds)
                {
                    let name = self.files.shown(&sprite.path);
                    all.problems.push(Problem::warning_in_file(&name, cause));
                }
            }
        }
        for (path, cause) in self.damaged_files() {
            all.problems
                .push(Problem::in_file(&self.files.shown(path), cause));
        }
        all
    }

    /// Opening reads only the headers of recordings and large pictures.
    fn damaged_files(&self) -> Vec<(&str, Message)> {
        let mut results = Vec::new();
        for (path, image) in &self.art.pictures {
            results.push((path.as_str(), verify(image)));
        }
        for tune in &self.sound.tunes {
            if let TuneSource::Recorded(recording) = &tune.source {
                results.push((&tune.path, recording.verify()));
            }
        }
        for effect in &self.sound.effects {
            if let EffectSource::Recorded(recording) = &effect.source {
                results.push((&effect.path, recording.verify()));
            }
        }
        let damaged = |(path, result): (_, Result<(), Message>)| Some((path, result.err()?));
        results.into_iter().filter_map(damaged).collect()
    }
}

/// Why a file of `art` is not seen, or not as it was drawn.
fn misfit(sprite: &OwnSprite, kinds: &BTreeSet<Kind>) -> Option<Message> {
    let sizes = sprite.replaced_sizes();
    let own_size = sprite.image.size();
    if sizes
        .iter()
        .any(|&size| stretch(own_size, size) <= MAX_STRETCH)
    {
        return None;
    }
    if let Some(size) = sizes.first() {
        return Some(msg!("picture-stretched", width = size.x, height = size.y));
    }
    if kinds.iter().any(|(game, name)| sprite.dresses(game, name)) {
        return None;
    }
    let built_in = built_in_sprites();
    if let Some(namesake) = built_in.iter().find(|other| other.name == sprite.name) {
        return Some(msg!("picture-in-wrong-folder", folder = namesake.folder));
    }
    let sprites = built_in.iter().map(|other| other.name);
    let known = sprites.chain(kinds.iter().map(|(_, name)| name.as_str()));
    let name = quoted(&sprite.name);
    Some(match nearest(&sprite.name, known) {
        Some(near) => msg!("picture-misspelled", name = name, near = near),
        None => msg!("picture-unused", name = name),
    })
}
