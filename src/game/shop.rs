//! A game's shop, which `levels/<game>/data/shop.json` stocks. It deals only in names: what each does
//! is up to the level, which gets them in the run's setup.

use crate::engine::embedded;
use crate::gfx::{Gfx, Sprite};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    /// What its money is called, and its picture.
    pub money: String,
    pub picture: String,
    /// One at a time. The first is the default, and one with a price must be unlocked.
    #[serde(default)]
    pub heroes: Vec<ShopItem>,
    pub items: Vec<ShopItem>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShopItem {
    pub id: String,
    pub title: String,
    pub describe: String,
    pub picture: String,
    /// Of the first, the second and so on, up to the most that can be held.
    #[serde(default)]
    pub prices: Vec<u32>,
    /// A booster, which a run uses up. Anything else is a lasting upgrade.
    #[serde(default)]
    pub consumable: bool,
}

impl Shop {
    pub fn of(game: &str) -> Option<Self> {
        embedded::json(&format!("levels/{game}/data/shop.json"))
    }
}

/// A sprite of a game's art, such as `coin` or `icons/apple`.
pub fn picture(gfx: &mut Gfx, game: &str, path: &str) -> Sprite {
    let path = format!("{game}/{path}");
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    gfx.sheet(folder, 1.0).get(name)
}
