//! `--with`: a hero, a purchase or a tier of difficulty, whatever the profile owns.

use super::output::Failure;
use crate::catalogue::Level;
use crate::game::shop::Shop;
use crate::level::words::{quoted, same};
use crate::run::Loadout;

#[derive(clap::Args)]
pub struct With {
    /// A hero, a purchase or an option, such as bird=robin, might=3 or curse=5
    #[arg(long = "with", value_name = "NAME[=VALUE]")]
    choices: Vec<String>,
}

/// Something that a loadout holds a number of.
struct Ranked {
    name: String,
    max: u32,
}

/// All that makes a difference in one level.
struct Known {
    hero_kind: String,
    heroes: Vec<String>,
    ranked: Vec<Ranked>,
}

impl Known {
    fn in_level(level: &Level) -> Self {
        let shop = Shop::of(level.info().game).unwrap_or_default();
        let shop_heroes = shop.heroes.into_iter().map(|hero| hero.id).collect();
        let mut ranked = Vec::new();
        if let Some(tiers) = &level.options.tiers {
            ranked.push(Ranked {
                name: tiers.key.into(),
                max: level.options.top_tier(),
            });
        }
        if level.takes_purchases {
            ranked.extend(shop.items.into_iter().map(|item| Ranked {
                max: item.prices.len() as u32,
                name: item.id,
            }));
        }
        Self {
            hero_kind: shop.hero_kind,
            heroes: level.options.heroes.clone().unwrap_or(shop_heroes),
            ranked,
        }
    }

    fn add(&self, choice: &str, loadout: &mut Loadout) -> Option<()> {
        let (name, value) = match choice.split_once('=') {
            Some((name, value)) => (name.trim(), Some(value.trim())),
            None => (choice.trim(), None),
        };
        if let Some(ranked) = self.ranked.iter().find(|ranked| same(&ranked.name, name)) {
            match value.unwrap_or("1").parse().ok()? {
                0 => loadout.remove(&ranked.name),
                rank if rank <= ranked.max => loadout.insert(ranked.name.clone(), rank),
                _ => return None,
            };
            return Some(());
        }
        let wanted = match value {
            Some(hero) if same(name, &self.hero_kind) => hero,
            Some(_) => return None,
            None => name,
        };
        let hero = self.heroes.iter().find(|hero| same(hero, wanted))?;
        loadout.retain(|held, _| !self.heroes.contains(held));
        loadout.insert(hero.clone(), 1);
        Some(())
    }

    fn list(&self) -> String {
        let mut choices = Vec::new();
        for hero in &self.heroes {
            choices.push(quoted(&format!("{}={hero}", self.hero_kind)));
        }
        for Ranked { name, max } in &self.ranked {
            choices.push(format!("{} (0 to {max})", quoted(name)));
        }
        if choices.is_empty() {
            return "it has nothing to choose".into();
        }
        format!("it knows {}", choices.join(", "))
    }
}

impl With {
    pub fn is_given(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn loadout(&self, level: &Level) -> Result<Loadout, Failure> {
        let known = Known::in_level(level);
        let mut loadout = Loadout::new();
        for choice in &self.choices {
            if known.add(choice, &mut loadout).is_none() {
                let choice = quoted(choice);
                let id = quoted(&level.info().id);
                let known = known.list();
                return Err(format!("level {id} cannot be played with {choice}; {known}").into());
            }
        }
        Ok(loadout)
    }
}
