//! A best-first search through the real rules, which can stop when its budget is spent and go on later.

use crate::run::{BotView, Budget, Rules, RunState};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

/// What a game tells the search.
pub trait Guide<R: Rules> {
    /// The cost added for each earlier visit to a `region`. It turns the search away from a dead
    /// end that only looks close to the goal.
    const VISIT_COST: u32 = 0;

    /// The inputs worth trying from here, each with the ticks to hold it for.
    fn moves(&self, view: &BotView<R>, from: &RunState<R>) -> Vec<(R::Input, u32)>;
    fn judge(&mut self, view: &BotView<R>, state: &RunState<R>) -> Verdict;
}

pub enum Verdict {
    DeadEnd,
    Arrived,
    /// A state to explore, lowest `cost` first. A state whose `key` has been seen is dropped.
    Open {
        key: u64,
        region: u64,
        cost: u32,
    },
}

pub struct InputPath<I> {
    /// One input for each tick.
    pub inputs: VecDeque<I>,
    /// Whether the path reaches the goal. If not, it leads to the most promising state found.
    pub arrives: bool,
}

struct Node<R: Rules> {
    parent: usize,
    input: R::Input,
    ticks: u32,
    /// Dropped once the node is explored: only the frontier needs its state.
    state: Option<Box<RunState<R>>>,
}

/// A node's index with its cost. Candidates sort cheapest first, then oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: u32,
    index: usize,
}

pub struct Search<R: Rules> {
    nodes: Vec<Node<R>>,
    frontier: BinaryHeap<Reverse<Candidate>>,
    seen: BTreeSet<u64>,
    visits: BTreeMap<u64, u32>,
    /// The most promising node so far.
    best: Candidate,
    max_nodes: usize,
}

impl<R: Rules> Search<R> {
    pub fn new(start: RunState<R>, max_nodes: usize) -> Self {
        let root = Node {
            parent: 0,
            input: R::Input::default(),
            ticks: 0,
            state: Some(Box::new(start)),
        };
        let frontier = [Reverse(Candidate { cost: 0, index: 0 })].into();
        Self {
            nodes: vec![root],
            frontier,
            seen: BTreeSet::new(),
            visits: BTreeMap::new(),
            best: Candidate {
                cost: u32::MAX,
                index: 0,
            },
            max_nodes,
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.max_nodes
    }

    /// `None` means that the budget ran out: call again.
    pub fn run<G: Guide<R>>(
        &mut self,
        guide: &mut G,
        view: &BotView<R>,
        budget: &mut Budget,
    ) -> Option<InputPath<R::Input>> {
        while !budget.is_spent() {
            let parent = match self.frontier.pop() {
                Some(Reverse(next)) if !self.is_full() => next.index,
                _ => {
                    return Some(InputPath {
                        inputs: self.inputs_to(self.best.index),
                        arrives: false,
                    });
                }
            };
            let Some(from) = self.nodes[parent].state.take() else {
                continue;
            };
            for (input, ticks) in guide.moves(view, &from) {
                let mut state = from.clone();
                for _ in 0..ticks {
                    view.try_step(&mut state, input, budget);
                }
                let index = self.nodes.len();
                match guide.judge(view, &state) {
                    Verdict::Arrived => {
                        self.nodes.push(Node {
                            parent,
                            input,
                            ticks,
                            state: None,
                        });
                        return Some(InputPath {
                            inputs: self.inputs_to(index),
                            arrives: true,
                        });
                    }
                    Verdict::Open { key, region, cost } if self.seen.insert(key) => {
                        let visits = self
                            .visits
                            .entry(region)
                            .and_modify(|visits| *visits += 1)
                            .or_default();
                        self.nodes.push(Node {
                            parent,
                            input,
                            ticks,
                            state: Some(state),
                        });
                        let cost_with_visits = cost.saturating_add(*visits * G::VISIT_COST);
                        self.frontier.push(Reverse(Candidate {
                            cost: cost_with_visits,
                            index,
                        }));
                        self.best = self.best.min(Candidate { cost, index });
                    }
                    Verdict::Open { .. } | Verdict::DeadEnd => {}
                }
            }
        }
        None
    }

    fn inputs_to(&self, mut index: usize) -> VecDeque<R::Input> {
        let mut inputs = VecDeque::new();
        while index != 0 {
            let node = &self.nodes[index];
            for _ in 0..node.ticks {
                inputs.push_front(node.input);
            }
            index = node.parent;
        }
        inputs
    }
}
