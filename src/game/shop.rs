//! A game's shop, read from `levels/<game>/data/shop.json`. The shop knows ids and prices, but not
//! effects: the ids that a player owns go into the run's setup, and the level says what each does.

use crate::engine::embedded;
use crate::engine::message::{Message, msg};
use crate::gfx::{Gfx, Sprite};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Shop {
    /// `None` where nothing is for sale, and deeds alone open the heroes.
    pub currency: Option<Currency>,
    /// The sprite of the currency.
    #[serde(default)]
    pub picture: String,
    /// What `--with` calls a hero, as in `bird=robin`.
    #[serde(default)]
    pub hero_kind: String,
    /// The heading of the heroes' page.
    pub heroes_text: Option<Message>,
    /// The heroes, of which the player picks one. The first is the default, and a hero with a price
    /// must be bought first.
    #[serde(default)]
    pub heroes: Vec<ShopItem>,
    #[serde(default)]
    pub items: Vec<ShopItem>,
    pub home: Option<HomeInfo>,
}

/// Where the items that have a plot are built. The frames of `home/<id>` are an item's ranks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HomeInfo {
    /// The title's message. Its `.describe` attribute says what the home is for.
    pub text: Message,
    pub picture: String,
    /// The id of the level in which it is defended.
    pub level: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShopItem {
    pub id: String,
    /// The title's message. Its `.describe` attribute is the description.
    pub text: Message,
    pub picture: String,
    /// The price of each copy or rank, in order. The length is the most that a player can own.
    #[serde(default)]
    pub prices: Vec<u32>,
    /// True for a booster, which a run uses up. False for a permanent upgrade.
    #[serde(default)]
    pub consumable: bool,
    /// Where a building stands on the home's picture.
    pub plot: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Currency {
    Coins,
    SpiritStones,
}

impl Currency {
    /// Words an amount, such as "3 coins".
    pub fn amount(self, count: u64) -> Message {
        match self {
            Self::Coins => msg!("shop-coins", count = count),
            Self::SpiritStones => msg!("shop-spirit-stones", count = count),
        }
    }

    /// Words a gain or a loss, such as "+3 coins" or "-3 coins".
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

    pub fn currency_of(game: &str) -> Option<Currency> {
        Self::of(game)?.currency
    }

    pub fn title(&self) -> Message {
        match (self.currency, &self.heroes_text) {
            (None, Some(heroes)) => heroes.clone(),
            _ => msg!("common-shop"),
        }
    }
}

/// Looks up a sprite by its path in the game's art folder, such as `coin` or `icons/apple`.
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
