//! Gems, cards, loot and what she brings from the shop.

use super::*;
use crate::run::testing::level;

fn at_a_level_up() -> Run<Survivor> {
    let mut run = sky("modern", json!({}));
    run.edit_state(|state, _| state.pickups.add_gem(state.witches[0].at, 10));
    run.wait(20);
    run
}

fn cards(run: &Run<Survivor>) -> Vec<Card> {
    run.state()
        .progression
        .offer
        .as_ref()
        .unwrap()
        .cards
        .clone()
}

#[test]
fn in_an_open_sky_she_flies_alike_every_way_with_no_edge() {
    let mut run = open_sky();
    let from = run.state().witches[0].at;
    run.hold(flying(-1.0, -1.0), 600);
    assert!((run.state().witches[0].at.distance(from) - 1650.0).abs() < 1.0);
}

#[test]
fn a_gem_gives_nothing_until_it_is_gathered() {
    let mut run = sky("modern", json!({"exp": 3}));
    run.add("dummy", 250.0, 0.0);
    assert!(!run.wait(120).contains(&"gain_exp"));
    run.hold_until(flying(1.0, 0.0), "gain_exp");
    assert_eq!(run.state().progression.exp, 3);
}

#[test]
fn many_gems_merge_and_lose_no_experience() {
    let mut pickups = loot::Pickups::default();
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        pickups.add_gem(rng.point_in(Rect::sized(SCREEN * 3.0)), 2);
    }
    assert!(pickups.gems.len() <= 240);
    assert_eq!(pickups.gems.iter().map(|gem| gem.item).sum::<u32>(), 10_000);
}

#[test]
fn a_reroll_deals_again_until_none_is_left() {
    let mut run = at_a_level_up();
    let first = cards(&run);
    assert_eq!(times(&run.hold(choosing(Choice::Reroll), 200), "deal"), 2);
    assert_ne!(cards(&run), first);
}

#[test]
fn a_skip_gives_half_a_level_in_place_of_the_pick() {
    let mut run = at_a_level_up();
    run.step(choosing(Choice::Skip));
    assert_eq!(&run.state().progression.offer, &None);
    assert_eq!(run.state().progression.exp, 10);
    assert_eq!(run.state().progression.skips, 1);
}

#[test]
fn a_banished_card_is_never_dealt_again() {
    let mut run = at_a_level_up();
    let banished = cards(&run)[1];
    run.step(choosing(Choice::Banish(1)));
    run.state_mut().progression.rerolls = 99;
    for _ in 0..99 {
        assert!(!cards(&run).contains(&banished));
        run.hold_until(choosing(Choice::Reroll), "deal");
    }
}

#[test]
fn five_of_each_fill_her_slots_and_then_a_card_heals_or_pays() {
    let mut run = at_a_level_up();
    run.edit_state(|state, level| {
        state
            .progression
            .gain(level, &state.witches[0].build, 60_000, &mut Vec::new())
    });
    while cards(&run) != [Card::Heal, Card::Coins] {
        run.hold_until(FIRST_CARD, "upgrade_picked");
    }
    assert_eq!(run.state().witches[0].build.weapons.len(), 5);
    assert_eq!(run.state().witches[0].build.passives.len(), 5);
    run.state_mut().witches[0].health = 1.0;
    run.hold_until(FIRST_CARD, "upgrade_picked");
    run.hold_until(choosing(Choice::Take(1)), "upgrade_picked");
    assert!(run.state().witches[0].health >= 31.0 && run.state().coins == 10);
}

#[test]
fn each_passive_gives_its_bonus() {
    let with = |name| {
        let mut run = sky("modern", json!({}));
        run.give(name, 1);
        run
    };
    let bullet = |name| with(name).state().witches[0].build.weapons[0].stats;
    assert_near(bullet("attack-up").damage, 11.2);
    assert_near(bullet("quill").cooldown, 0.6 / 1.08);
    assert_near(bullet("crystal-ball").size, 6.48);
    assert_near(
        bullet("hourglass").duration / bullet("quill").duration,
        1.15,
    );
    assert_eq!(bullet("mirror").amount, 2);
    assert_near(with("apple").state().witches[0].health, 120.0);
    let health_after_a_touch = |mut run: Run<Survivor>| {
        run.add("dummy", 0.0, 0.0);
        run.wait(301);
        run.state().witches[0].health
    };
    assert_near(health_after_a_touch(with("cloak")), 91.0);
    assert_near(health_after_a_touch(with("honey")), 91.0);
    let exp_from_a_gem = |mut run: Run<Survivor>, x| {
        run.edit_state(|state, _| {
            state
                .pickups
                .add_gem(state.witches[0].at + vec2(x, 0.0), 100)
        });
        run.state_mut().progression.level = 99;
        run.wait(60);
        run.state().progression.exp
    };
    assert_eq!(
        [
            ("lodestone", 100.0),
            ("spectacles", 100.0),
            ("spectacles", 50.0)
        ]
        .map(|(name, x)| exp_from_a_gem(with(name), x)),
        [100, 0, 108]
    );
}

#[test]
fn a_magnet_draws_in_far_gems() {
    let mut run = open_sky();
    run.edit_state(|state, _| state.pickups.add_gem(vec2(2000.0, 0.0), 4));
    run.drop_on_witch(Loot::Magnet);
    run.wait(120);
    assert_eq!(run.state().progression.exp, 4);
}

#[test]
fn a_bomb_kills_what_is_in_sight_but_spares_a_boss() {
    let mut run = open_sky();
    let [_, far, boss] = [("knight", 300.0), ("bat", 800.0), ("toad-queen", -300.0)]
        .map(|(kind, x)| run.add(kind, x, 0.0));
    run.drop_on_witch(Loot::Bomb);
    assert_eq!(times(&run.wait(1), "unit_die"), 1);
    assert_eq!(run.damage_to(far), 0.0);
    assert_eq!(run.damage_to(boss), 0.0);
}

#[test]
fn a_chest_raises_what_she_holds_and_its_coins_are_the_runs_reward() {
    let mut run = sky("modern", json!({}));
    run.drop_on_witch(Loot::Chest);
    run.drop_on_witch(Loot::Coins);
    run.wait(1);
    assert_eq!(run.state().witches[0].build.weapons[0].rank, 2);
    assert_eq!(run.reward(), 17);
}

#[test]
fn the_setup_chooses_the_witch_and_her_upgrades_but_classic_has_neither() {
    let setup = Setup {
        loadout: [("ember".into(), 1), ("vigour".into(), 4)].into(),
        ..Setup::seeded(1)
    };
    for (preset, weapon, health) in [
        ("modern", "meteor", 120.0),
        ("classic", "magic-bullet", 100.0),
    ] {
        let run = Run::<Survivor>::new(level(json!({"preset": preset})), setup.clone());
        let first_weapon = run.state().witches[0].build.weapons[0].index;
        assert_eq!(run.level().weapons.names[first_weapon], weapon);
        assert_eq!(run.state().witches[0].health.round(), health);
    }
}

/// Every card that comes up in many deals.
fn cards_dealt(run: &mut Run<Survivor>) -> Vec<Card> {
    run.edit_state(|state, level| {
        state.progression.gain(
            level,
            &state.witches[0].build,
            state.progression.exp_needed(level),
            &mut Vec::new(),
        );
        let mut dealt = Vec::new();
        for seed in 0..300 {
            state.offer_next(level, &mut Rng::new(seed), &mut Vec::new());
            dealt.extend(state.progression.offer.take().unwrap().cards);
        }
        dealt
    })
}

#[test]
fn a_card_is_dealt_only_once_it_would_do_something() {
    let mut run = start(json!({"preset": "modern", "witch": "ivy"}));
    let mirror = run.card("mirror");
    let dealt = cards_dealt(&mut run);
    assert!(!dealt.contains(&mirror) && dealt.contains(&run.card("hourglass")));
    run.give("needles", 1);
    assert!(cards_dealt(&mut run).contains(&mirror));

    let mut run =
        start(json!({"preset": "modern", "witch": "ivy", "tuning": {"usefulCardsOnly": false}}));
    assert!(cards_dealt(&mut run).contains(&mirror));
}

#[test]
fn an_endless_weapon_is_dealt_until_it_reaches_its_limit() {
    let mut run = start(json!({}));
    let bullet = run.card("magic-bullet");
    run.give("magic-bullet", 22);
    assert!(cards_dealt(&mut run).contains(&bullet));
    run.give("magic-bullet", 1);
    assert!(!cards_dealt(&mut run).contains(&bullet));
}

#[test]
fn a_passive_that_evolves_her_weapon_is_dealt_though_it_does_nothing_else() {
    let mut run = start(
        json!({"preset": "modern", "witch": "ivy", "weapons": {"frost": {"evolves": {"with": "mirror"}}}}),
    );
    let mirror = run.card("mirror");
    assert!(cards_dealt(&mut run).contains(&mirror));
    run.give("mirror", 1);
    assert!(!cards_dealt(&mut run).contains(&mirror));
}
