//! The branching path of one climb, drawn from its seed before the first fight.

use crate::engine::rng::Rng;
use crate::games::sword_match::rules::level::{ClimbPlan, Stage, StopKind};

#[derive(Debug, PartialEq)]
pub struct Stop {
    pub kind: StopKind,
    /// An index into its stage's battlefields of that kind. A rest or a shop has none.
    pub battlefield: Option<usize>,
    /// The stops of the next floor that it leads to.
    pub next: Vec<usize>,
}

#[derive(Debug, PartialEq)]
pub struct Floor {
    pub stage: usize,
    pub stops: Vec<Stop>,
}

/// The first floor is the level's own map.
pub fn draw(plan: &ClimbPlan, rng: &mut Rng) -> Vec<Floor> {
    let trailhead = Stop {
        kind: StopKind::Fight,
        battlefield: None,
        next: Vec::new(),
    };
    let mut floors = vec![Floor {
        stage: 0,
        stops: vec![trailhead],
    }];
    for (index, stage) in plan.stages.iter().enumerate() {
        for stops in stops_of(stage, rng) {
            if let Some(below) = floors.last_mut() {
                link(&mut below.stops, stops.len(), rng);
            }
            floors.push(Floor {
                stage: index,
                stops,
            });
        }
    }
    floors
}

/// The stops of each floor. Battlefields are dealt like cards, so that none comes twice before all have come.
fn stops_of(stage: &Stage, rng: &mut Rng) -> Vec<Vec<Stop>> {
    let mut floors = Vec::new();
    for kinds in &stage.floors {
        let mut stops: Vec<Stop> = kinds
            .iter()
            .map(|&kind| Stop {
                kind,
                battlefield: None,
                next: Vec::new(),
            })
            .collect();
        rng.shuffle(&mut stops);
        floors.push(stops);
    }
    for kind in [StopKind::Fight, StopKind::Elite, StopKind::Boss] {
        let mut deck: Vec<usize> = (0..stage.battlefields(kind).len()).collect();
        rng.shuffle(&mut deck);
        let stops = floors.iter_mut().flatten().filter(|stop| stop.kind == kind);
        for (stop, &battlefield) in stops.zip(deck.iter().cycle()) {
            stop.battlefield = Some(battlefield);
        }
    }
    floors
}

/// Leads each stop to the one straight ahead and to one beside that, and leaves none out of reach.
fn link(stops: &mut [Stop], next_count: usize, rng: &mut Rng) {
    let count = stops.len();
    let across = |index: usize, from: usize, to: usize| (2 * index + 1) * to / (2 * from);
    for (index, stop) in stops.iter_mut().enumerate() {
        let ahead = across(index, count, next_count);
        let beside: Vec<usize> = (0..next_count)
            .filter(|&other| other.abs_diff(ahead) == 1)
            .collect();
        stop.next.push(ahead);
        stop.next.extend(rng.pick(&beside));
    }
    for next in 0..next_count {
        if !stops.iter().any(|stop| stop.next.contains(&next)) {
            stops[across(next, next_count, count)].next.push(next);
        }
    }
    for stop in stops {
        stop.next.sort_unstable();
    }
}
