//! The journey asks for aim: bots' wins over 100 seeds.

use super::*;

fn wins(id: &str, skill: Skill) -> usize {
    let checked = built_in(id);
    let is_won =
        |&seed: &u64| by_bot(&checked, skill, Setup::seeded(seed)).outcome() == Outcome::Won;
    (1..=100).filter(is_won).count()
}

#[test]
fn random_moves_seldom_win_after_the_first_three_levels() {
    for (id, number) in journey().into_iter().zip(1..).skip(3) {
        let limit = if number <= 10 { 30 } else { 10 };
        let wins = wins(id, Skill::Random);
        assert!(wins < limit, "{id}: {wins}");
    }
}

#[test]
fn the_novice_mostly_wins_the_first_seven_levels() {
    for id in &journey()[..7] {
        let wins = wins(id, Skill::Novice);
        assert!(wins >= 70, "{id}: {wins}");
    }
}
