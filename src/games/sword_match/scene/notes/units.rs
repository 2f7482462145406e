//! The note on a unit: each sentence that is true of it.

use crate::games::sword_match::rules::{Act, Element, Level, RoleKind, SwordMatch, Unit};
use crate::text::tr;

fn describe_weakness(weakness: Element) -> String {
    match weakness {
        Element::Metal => tr!("sword-match-spirit-weak-to-metal"),
        Element::Wood => tr!("sword-match-spirit-weak-to-wood"),
        Element::Water => tr!("sword-match-spirit-weak-to-water"),
        Element::Fire => tr!("sword-match-spirit-weak-to-fire"),
        Element::Earth => tr!("sword-match-spirit-weak-to-earth"),
    }
}

fn describe_threat(act: Act, unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let moves = unit.wait + unit.stun;
    match act {
        Act::Heal => tr!("sword-match-threat-heal", moves = moves, power = role.power),
        Act::Summon => tr!(
            "sword-match-threat-summon",
            moves = moves,
            spirit = &level.roles[role.summons].title
        ),
        Act::Strike => tr!("sword-match-threat-strike", moves = moves),
        Act::Walk => tr!("sword-match-threat-walk"),
        Act::Move => tr!("sword-match-threat-move", moves = moves),
        Act::Freeze => tr!("sword-match-threat-freeze", moves = moves),
        Act::Chain => tr!("sword-match-threat-chain", moves = moves),
        Act::Miasma => tr!("sword-match-threat-miasma", moves = moves),
        Act::Turn => tr!("sword-match-threat-turn", moves = moves),
        Act::Shift => tr!("sword-match-threat-shift", moves = moves),
    }
}

pub fn describe_unit(state: &SwordMatch, unit: &Unit, level: &Level) -> String {
    let role = &level.roles[unit.role];
    let mut sentences = Vec::new();
    match (role.kind, unit.element) {
        (RoleKind::Friend, _) => {
            sentences.push(tr!("sword-match-spirit-friend", hits = unit.health))
        }
        (RoleKind::Seal, Some(_)) => sentences.push(tr!("sword-match-spirit-seal")),
        (RoleKind::Enemy, Some(element)) => sentences.push(describe_weakness(element.weakness())),
        (_, None) => {}
    }
    if state.is_warded(level, unit) {
        sentences.push(tr!("sword-match-spirit-warded"));
    }
    if unit.burn > 0 {
        sentences.push(tr!("sword-match-spirit-burning", damage = unit.burn));
    }
    if role.armour > 0 {
        sentences.push(tr!("sword-match-spirit-armour", armour = role.armour));
    }
    if unit.shield.is_some() {
        sentences.push(tr!("sword-match-spirit-shield"));
    }
    if let Some(act) = unit.threat(level) {
        sentences.push(describe_threat(act, unit, level));
    }
    let joined =
        |first: String, second: String| tr!("common-sentences", first = first, second = second);
    let all = sentences.into_iter().reduce(joined);
    all.unwrap_or_else(|| tr!("sword-match-spirit-plain"))
}
