//! A game's shop, which `levels/<game>/data/shop.json` stocks. It deals only in names: what each does
//! is up to the level, which gets them in the run's setup.

use crate::engine::embedded;
use crate::engine::message::{Message, msg};
use crate::gfx::{Gfx, Sprite};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub currency: Currency,
    /// The picture of its currency.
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
    /// Its title, with a `.describe` attribute.
    pub text: Message,
    pub picture: String,
    /// Of the first, the second and so on, up to the most that can be held.
    #[serde(default)]
    pub prices: Vec<u32>,
    /// A booster, which a run uses up. Anything else is a lasting upgrade.
    #[serde(default)]
    pub consumable: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Currency {
    #[default]
    Coins,
    SpiritStones,
}

impl Currency {
    /// "3 coins".
    pub fn amount(self, count: u64) -> Message {
        match self {
            Self::Coins => msg!("shop-coins", count = count),
            Self::SpiritStones => msg!("shop-spirit-stones", count = count),
        }
    }

    /// "+3 coins" or "-3 coins".
    pub fn change(self, change: i64) -> Message {
        let count = change.unsigned_abs();
        let signed = format!("{change:+}");
        match self {
            Self::Coins => msg!("shop-coins-change", count = count, signed = signed),
            Self::SpiritStones => msg!("shop-spirit-stones-change", count = count, signed = signed),
        }
    }

    pub fn debt(self, count: u64) -> Message {
        match self {
            Self::Coins => msg!("shop-coins-owed", count = count),
            Self::SpiritStones => msg!("shop-spirit-stones-owed", count = count),
        }
    }
}

impl ShopItem {
    pub fn description(&self) -> Message {
        self.text.attribute("describe")
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_of_a_currency_takes_the_singular() {
        assert_eq!(Currency::Coins.amount(0).to_string(), "0 coins");
        assert_eq!(Currency::Coins.amount(1).to_string(), "1 coin");
        assert_eq!(Currency::Coins.change(1200).to_string(), "+1200 coins");
        let stones = Currency::SpiritStones;
        assert_eq!(stones.change(-1).to_string(), "-1 spirit stone");
        assert_eq!(
            stones.debt(2).to_string(),
            "2 spirit stones owed: they were spent twice"
        );
    }
}
