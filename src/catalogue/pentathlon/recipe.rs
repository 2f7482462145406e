//! How a game's event is put together, as `levels/pentathlon/data/<game>.json` says.

use super::scoring::Scoring;
use crate::engine::digest::Digest;
use crate::engine::embedded;
use crate::engine::message::Message;
use crate::engine::rng::Rng;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub scoring: Scoring,
    /// The keys that every day's level has.
    level: Value,
    /// One part of a level is drawn from each of these lists.
    variants: Vec<Vec<Value>>,
    track: Option<Track>,
    pub twists: Vec<Twist>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub id: String,
    /// The title's message. Its `.describe` attribute is the hint.
    pub text: Message,
    /// How a usual score with this twist compares with the scoring's, in per cent.
    pub par: u32,
    level: Value,
}

/// A map that is made of pieces, which stand side by side on their bottom rows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Track {
    /// In rows, and then in pieces.
    height: usize,
    length: usize,
    start: Vec<String>,
    pieces: Vec<Vec<String>>,
    finish: Vec<String>,
}

impl Track {
    fn rows(&self, rng: &mut Rng) -> Vec<String> {
        let mut pieces: Vec<&Vec<String>> = self.pieces.iter().collect();
        rng.shuffle(&mut pieces);
        pieces.truncate(self.length);
        pieces.insert(0, &self.start);
        pieces.push(&self.finish);

        let mut rows = vec![String::new(); self.height];
        for piece in pieces {
            let air = ".".repeat(piece[0].len());
            let top = self.height - piece.len();
            for (index, row) in rows.iter_mut().enumerate() {
                let part = index.checked_sub(top).map_or(&air, |index| &piece[index]);
                row.push_str(part);
            }
        }
        rows
    }
}

impl Recipe {
    pub fn of(game: &str) -> Option<Self> {
        embedded::json(&format!("levels/pentathlon/data/{game}.json"))
    }

    /// The twists are dealt like cards, so that each comes once before any comes again.
    pub fn twist_on(&self, day: u32, game: &str) -> &Twist {
        let count = self.twists.len() as u32;
        let round = Digest::EMPTY.text(game).number((day / count).into());
        let mut deck: Vec<&Twist> = self.twists.iter().collect();
        Rng::new(round.value()).shuffle(&mut deck);
        deck[(day % count) as usize]
    }

    pub fn lay_over(&self, preset: &mut Value, twist: &Twist, seed: u64) {
        let mut rng = Rng::new(seed);
        overlay(preset, &self.level);
        for variants in &self.variants {
            let index = rng.below(variants.len() as u32);
            overlay(preset, &variants[index as usize]);
        }
        if let Some(track) = &self.track {
            preset["map"] = track.rows(&mut rng).into();
        }
        overlay(preset, &twist.level);
    }
}

/// Lays on the keys that differ in a party. They have a file of their own, since the recipes are frozen.
pub fn adapt_to_a_party(game: &str, level: &mut Value) {
    let table: Value = embedded::json("levels/pentathlon/data/party.json").expect("it is built in");
    if let Some(keys) = table.get(game) {
        overlay(level, keys);
    }
}

/// Objects merge key by key, and anything else is replaced.
fn overlay(base: &mut Value, layer: &Value) {
    match layer.as_object() {
        Some(members) if base.is_object() => {
            for (key, value) in members {
                overlay(&mut base[key], value);
            }
        }
        _ => *base = layer.clone(),
    }
}
