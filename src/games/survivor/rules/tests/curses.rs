//! Each curse adds a rule, and pays more.

use super::*;
use crate::run::testing::level;

fn cursed(tier: u32) -> Run<Survivor> {
    let land = json!({"hazard": "vortex", "hazardEvery": 20, "hazardDamage": 0, "siteEvery": 5});
    let drops = json!({"potion": {"chance": 1, "gap": 0}});
    let level = level(json!({"preset": "modern", "waves": [], "land": land, "drops": drops}));
    let setup = Setup {
        loadout: [(CURSE.into(), tier)].into(),
        no_damage: true,
        ..Setup::seeded(1)
    };
    let mut run = Run::<Survivor>::new(level, setup);
    run.state_mut().witches[0].build.weapons.clear();
    run
}

fn after_a_slaughter(tier: u32) -> Run<Survivor> {
    let mut run = cursed(tier);
    for _ in 0..60 {
        let bat = run.add("bat", 300.0, 0.0);
        run.enemy_mut(bat).health = 0.0;
    }
    run.wait(1);
    run
}

#[test]
fn each_tier_adds_its_rule_and_the_next_keeps_it() {
    let is_fast = |tier| {
        let mut run = cursed(tier);
        let bat = run.add("bat", 300.0, 0.0);
        run.wait(60);
        run.enemy(bat).at.distance(run.state().witches[0].at) < 220.0
    };
    let shoots_back = |tier| !after_a_slaughter(tier).state().hazards.shots.is_empty();
    let rages_often = |tier| times(&cursed(tier).wait(1200), "hazard") == 2;
    let has_no_healing = |tier| {
        let mut run = after_a_slaughter(tier);
        run.wait(900);
        let mut drops = run.state().pickups.drops.iter();
        let mut sites = run.state().sites.iter();
        drops.all(|drop| drop.item != Loot::Potion)
            && sites.all(|site| site.kind != SiteKind::Shrine)
    };
    let is_hunted = |tier| cursed(tier).wait(6000).contains(&"spawn");
    let rules: [&dyn Fn(u32) -> bool; 5] = [
        &is_fast,
        &shoots_back,
        &rages_often,
        &has_no_healing,
        &is_hunted,
    ];
    for (rule, tier) in rules.into_iter().zip(1..) {
        assert_eq!([tier - 1, tier, 5].map(rule), [false, true, true], "{tier}");
    }
}

#[test]
fn two_minutes_pay_for_an_upgrade_and_each_tier_pays_more() {
    let pay = |tier| {
        let mut run = cursed(tier);
        run.state_mut().tick = 2 * 60 * 60;
        run.reward()
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 99].map(pay),
        [60, 72, 84, 102, 120, 150, 150]
    );
}
