//! The plan of a climb: its stages, their fights, and its tiers.

use super::map::{self, Battlefield, Legend};
use super::{RoleKind, Scenery};
use crate::engine::message::msg;
use crate::engine::words::Words;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

/// The loadout's key for the chosen tier.
pub const TIER: &str = "tier";
const RELICS_OFFERED: u32 = 3;
const MAX_STOPS_A_FLOOR: usize = 4;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClimbFile {
    /// The parts of the mountain, from the foot up.
    #[schemars(length(min = 1, max = 8))]
    stages: Vec<StageFile>,
    /// The health that a rest gives back. So does beating a boss.
    #[schemars(range(min = 0, max = 1000))]
    rest: u32,
    /// What training at a rest adds to the full health.
    #[schemars(range(min = 0, max = 1000))]
    training: u32,
    /// The coins for a fight. An elite or a boss pays double.
    #[schemars(range(min = 0, max = 10_000))]
    coins: u32,
    /// The health that a shop's medicine gives back.
    #[schemars(range(min = 0, max = 1000))]
    medicine: u32,
    /// What that costs, in coins.
    #[schemars(range(min = 0, max = 10_000))]
    medicine_price: u32,
    /// Each time that a fight lasts this many unsheathings, every strike does 1 more damage.
    #[schemars(range(min = 1, max = 1000))]
    patience: u32,
    /// Spirit stones for each fight won.
    #[schemars(range(min = 0, max = 1000))]
    bounty: u32,
    /// Harder climbs, each opened by a win of the last, whose rules it keeps. None, if left out.
    #[schemars(length(max = 10))]
    tiers: Option<Vec<Tier>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct StageFile {
    /// The painting behind its fights.
    scenery: Scenery,
    /// Its enemies' health, in per cent of their roles'.
    #[schemars(range(min = 10, max = 1000))]
    health_percent: u32,
    /// What it adds to the damage of each strike. 0 if left out.
    #[schemars(range(min = 0, max = 100))]
    extra_damage: Option<u32>,
    /// The stops of each floor, one to four, of which the player takes one. Their order is shuffled.
    #[schemars(length(min = 1, max = 7))]
    floors: Vec<Vec<StopKind>>,
    /// The maps that a `fight` is drawn from. Their letters are those of `units`.
    #[schemars(length(max = 50))]
    fights: Option<Vec<Vec<String>>>,
    /// The maps that an `elite` is drawn from. It gives two relics.
    #[schemars(length(max = 50))]
    elites: Option<Vec<Vec<String>>>,
    /// The maps that a `boss` is drawn from.
    #[schemars(length(max = 50))]
    bosses: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum StopKind {
    Fight,
    Elite,
    Boss,
    Rest,
    Shop,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tier {
    /// What the player sees it called.
    #[schemars(length(max = 60))]
    pub title: Words,
    /// What the player is told that it adds.
    #[schemars(length(max = 200))]
    pub describe: Words,
    /// What it adds to every enemy's health, in per cent. 0 if left out.
    #[schemars(range(min = 0, max = 100))]
    health_percent: Option<u32>,
    /// What it takes off a rest, in per cent. 0 if left out.
    #[schemars(range(min = 0, max = 100))]
    less_rest_percent: Option<u32>,
    /// The cells that it adds to each strike in a boss's fight. 0 if left out.
    #[schemars(range(min = 0, max = 10))]
    boss_strikes: Option<u32>,
    /// How many fewer relics there are to choose from. 0 if left out.
    #[schemars(range(min = 0, max = 2))]
    fewer_relics: Option<u32>,
    /// The swords that are frozen as each fight after the first begins. 0 if left out.
    #[schemars(range(min = 0, max = 50))]
    ice: Option<u32>,
    /// What it adds to the pay, in per cent. 0 if left out.
    #[schemars(range(min = 0, max = 1000))]
    pay_percent: Option<u32>,
}

/// A tier and all those below it, added up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TierRules {
    pub health_percent: u32,
    pub rest_percent: u32,
    pub boss_strikes: u32,
    pub relics_offered: u32,
    pub ice: u32,
    pub extra_pay_percent: u32,
}

pub struct ClimbPlan {
    pub stages: Vec<Stage>,
    pub rest: u32,
    pub training: u32,
    pub coins: u32,
    pub medicine: u32,
    pub medicine_price: u32,
    pub patience: u32,
    pub bounty: u32,
    pub tiers: Vec<Tier>,
}

pub struct Stage {
    pub scenery: Scenery,
    pub health_percent: u32,
    pub extra_damage: u32,
    pub floors: Vec<Vec<StopKind>>,
    fights: Vec<Battlefield>,
    elites: Vec<Battlefield>,
    bosses: Vec<Battlefield>,
}

impl Stage {
    pub fn battlefields(&self, kind: StopKind) -> &[Battlefield] {
        match kind {
            StopKind::Fight => &self.fights,
            StopKind::Elite => &self.elites,
            StopKind::Boss => &self.bosses,
            StopKind::Rest | StopKind::Shop => &[],
        }
    }
}

impl StopKind {
    pub fn is_fight(self) -> bool {
        !matches!(self, Self::Rest | Self::Shop)
    }
}

impl ClimbPlan {
    pub fn rules_at(&self, tier: u32) -> TierRules {
        let total = |part: fn(&Tier) -> Option<u32>| -> u32 {
            self.tiers.iter().take(tier as usize).filter_map(part).sum()
        };
        let fewer_relics = total(|tier| tier.fewer_relics);
        TierRules {
            health_percent: 100 + total(|tier| tier.health_percent),
            rest_percent: 100_u32.saturating_sub(total(|tier| tier.less_rest_percent)),
            boss_strikes: total(|tier| tier.boss_strikes),
            relics_offered: RELICS_OFFERED.saturating_sub(fewer_relics).max(1),
            ice: total(|tier| tier.ice),
            extra_pay_percent: total(|tier| tier.pay_percent),
        }
    }
}

/// A fight ends when its last enemy falls, so it needs one.
fn check_has_enemy(
    path: &str,
    battlefield: &Battlefield,
    legend: &Legend,
    diagnostics: &mut Diagnostics,
) {
    let is_enemy = |role: usize| legend.roles[role].kind == RoleKind::Enemy;
    if !battlefield.units.iter().any(|&(_, role)| is_enemy(role)) {
        diagnostics.error(path, msg!("sword-match-fight-has-no-enemy"));
    }
}

fn read_maps(
    path: &str,
    maps: Option<Vec<Vec<String>>>,
    legend: &Legend,
    diagnostics: &mut Diagnostics,
) -> Option<Vec<Battlefield>> {
    let mut battlefields = Vec::new();
    for (index, rows) in maps.unwrap_or_default().iter().enumerate() {
        let path = format!("{path}/{index}");
        if rows.len() > map::MAX_SIDE {
            let cause = msg!("sword-match-board-too-tall", limit = map::MAX_SIDE);
            diagnostics.error(&path, cause);
            battlefields.push(None);
            continue;
        }
        let battlefield = map::read(&path, rows, legend, diagnostics);
        if let Some(battlefield) = &battlefield {
            check_has_enemy(&path, battlefield, legend, diagnostics);
        }
        battlefields.push(battlefield);
    }
    battlefields.into_iter().collect()
}

impl StageFile {
    fn compile(self, path: &str, legend: &Legend, diagnostics: &mut Diagnostics) -> Option<Stage> {
        let fights = read_maps(&format!("{path}/fights"), self.fights, legend, diagnostics);
        let elites = read_maps(&format!("{path}/elites"), self.elites, legend, diagnostics);
        let bosses = read_maps(&format!("{path}/bosses"), self.bosses, legend, diagnostics);
        let stage = Stage {
            scenery: self.scenery,
            health_percent: self.health_percent,
            extra_damage: self.extra_damage.unwrap_or(0),
            floors: self.floors,
            fights: fights?,
            elites: elites?,
            bosses: bosses?,
        };
        for (index, kinds) in stage.floors.iter().enumerate() {
            let path = format!("{path}/floors/{index}");
            if !(1..=MAX_STOPS_A_FLOOR).contains(&kinds.len()) {
                let cause = msg!("sword-match-floor-size", limit = MAX_STOPS_A_FLOOR);
                diagnostics.error(&path, cause);
            }
            for (stop, &kind) in kinds.iter().enumerate() {
                if kind.is_fight() && stage.battlefields(kind).is_empty() {
                    let cause = msg!("sword-match-stop-has-no-maps");
                    diagnostics.error(&format!("{path}/{stop}"), cause);
                }
            }
        }
        Some(stage)
    }
}

impl ClimbFile {
    /// `first` is the level's own map.
    pub fn compile(
        self,
        first: &Battlefield,
        legend: &Legend,
        diagnostics: &mut Diagnostics,
    ) -> Option<ClimbPlan> {
        check_has_enemy("map", first, legend, diagnostics);
        let mut stages = Vec::new();
        for (index, stage) in self.stages.into_iter().enumerate() {
            stages.push(stage.compile(&format!("climb/stages/{index}"), legend, diagnostics));
        }
        let stages: Vec<Stage> = stages.into_iter().collect::<Option<_>>()?;
        let top = stages.last()?.floors.last()?;
        if !top.iter().all(|kind| kind.is_fight()) {
            let path = format!("climb/stages/{}/floors", stages.len() - 1);
            diagnostics.error(&path, msg!("sword-match-climb-ends-in-no-fight"));
        }
        Some(ClimbPlan {
            stages,
            rest: self.rest,
            training: self.training,
            coins: self.coins,
            medicine: self.medicine,
            medicine_price: self.medicine_price,
            patience: self.patience,
            bounty: self.bounty,
            tiers: self.tiers.unwrap_or_default(),
        })
    }
}
