//! A best-first search through the real rules, which can stop when its budget is spent and go on later.

use crate::run::{BotView, Budget, Rules, RunState};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

/// What a game tells the search.
pub trait Guide<R: Rules> {
    /// What each earlier visit to a `place` adds to a cost. It turns the search away from a dead end
    /// that only looks near.
    const VISIT_COST: u32 = 0;

    /// The inputs worth trying from here, each with the ticks to hold it for.
    fn moves(&self, sight: &BotView<R>, from: &RunState<R>) -> Vec<(R::Input, u32)>;
    fn judge(&mut self, sight: &BotView<R>, moment: &RunState<R>) -> Verdict;
}

pub enum Verdict {
    DeadEnd,
    Arrived,
    /// The lowest `cost` is explored first. Of moments with one `key`, only the first is kept.
    Open {
        key: u64,
        place: u64,
        cost: u32,
    },
}

pub struct InputPath<I> {
    /// One for each tick.
    pub inputs: VecDeque<I>,
    /// If not, it leads to the most promising place that was found.
    pub arrives: bool,
}

struct Node<R: Rules> {
    parent: usize,
    input: R::Input,
    ticks: u32,
    /// Dropped once the node is explored: only the frontier needs its state.
    moment: Option<Box<RunState<R>>>,
}

pub struct Search<R: Rules> {
    nodes: Vec<Node<R>>,
    frontier: BinaryHeap<Reverse<(u32, usize)>>,
    seen: BTreeSet<u64>,
    visits: BTreeMap<u64, u32>,
    /// The cost and index of the most promising node so far.
    best: (u32, usize),
    most_nodes: usize,
}

impl<R: Rules> Search<R> {
    pub fn new(start: RunState<R>, most_nodes: usize) -> Self {
        let root = Node {
            parent: 0,
            input: R::Input::default(),
            ticks: 0,
            moment: Some(Box::new(start)),
        };
        let frontier = [Reverse((0, 0))].into();
        Self {
            nodes: vec![root],
            frontier,
            seen: BTreeSet::new(),
            visits: BTreeMap::new(),
            best: (u32::MAX, 0),
            most_nodes,
        }
    }

    /// `None` means that the budget ran out: call again.
    pub fn run<G: Guide<R>>(
        &mut self,
        guide: &mut G,
        sight: &BotView<R>,
        budget: &mut Budget,
    ) -> Option<InputPath<R::Input>> {
        while !budget.is_spent() {
            let next = self
                .frontier
                .pop()
                .filter(|_| self.nodes.len() < self.most_nodes);
            let Some(Reverse((_, parent))) = next else {
                return Some(self.route_to(self.best.1, false));
            };
            let Some(from) = self.nodes[parent].moment.take() else {
                continue;
            };
            for (input, ticks) in guide.moves(sight, &from) {
                let mut moment = from.clone();
                for _ in 0..ticks {
                    sight.try_step(&mut moment, input, budget);
                }
                let index = self.nodes.len();
                match guide.judge(sight, &moment) {
                    Verdict::Arrived => {
                        self.nodes.push(Node {
                            parent,
                            input,
                            ticks,
                            moment: None,
                        });
                        return Some(self.route_to(index, true));
                    }
                    Verdict::Open { key, place, cost } if self.seen.insert(key) => {
                        let visits = self
                            .visits
                            .entry(place)
                            .and_modify(|visits| *visits += 1)
                            .or_default();
                        self.nodes.push(Node {
                            parent,
                            input,
                            ticks,
                            moment: Some(moment),
                        });
                        self.frontier.push(Reverse((
                            cost.saturating_add(*visits * G::VISIT_COST),
                            index,
                        )));
                        self.best = self.best.min((cost, index));
                    }
                    _ => {}
                }
            }
        }
        None
    }

    fn route_to(&self, mut index: usize, arrives: bool) -> InputPath<R::Input> {
        let mut inputs = VecDeque::new();
        while index != 0 {
            let node = &self.nodes[index];
            (0..node.ticks).for_each(|_| inputs.push_front(node.input));
            index = node.parent;
        }
        InputPath { inputs, arrives }
    }
}
