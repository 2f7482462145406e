//! The threads that play runs. They are not waited for, since one step of a bot can outlast any budget.

use super::level_runs::Plan;
use super::trial::{LiveTrial, Trial};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The worker threads alive in the process, including those abandoned in a slow step.
static THREAD_COUNT: AtomicUsize = AtomicUsize::new(0);

/// The runs to play, by index.
pub struct Queue {
    pub plan: Plan,
    pub next: AtomicU32,
    pub end: AtomicU32,
    /// Indices of runs that have already finished.
    pub skipped: BTreeSet<u32>,
    pub paused: Mutex<Option<LiveTrial>>,
    pub deadline: Option<Instant>,
}

impl Queue {
    fn work(&self, results: &SyncSender<(Trial, LiveTrial)>) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let is_late = || {
                self.deadline
                    .is_some_and(|deadline| Instant::now() > deadline)
            };
            let must_stop = || index >= self.end.load(Relaxed) || is_late();
            if must_stop() {
                return;
            }
            if self.skipped.contains(&index) {
                continue;
            }
            let paused = self
                .paused
                .lock()
                .unwrap()
                .take_if(|paused| paused.index == index);
            let mut live = paused.unwrap_or_else(|| LiveTrial::start(&self.plan, index));
            let trial = live.play(&self.plan, must_stop);
            if results.send((trial, live)).is_err() {
                return;
            }
        }
    }
}

pub struct Workers {
    queue: Arc<Queue>,
    results: Receiver<(Trial, LiveTrial)>,
    threads: Vec<JoinHandle<()>>,
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Whether so many threads have been left behind that leaving more would use up the memory.
pub fn are_piling_up() -> bool {
    THREAD_COUNT.load(Relaxed) >= 2 * cores()
}

impl Workers {
    pub fn start(queue: Queue) -> Self {
        let queue = Arc::new(queue);
        let cores = cores();
        let (sender, results) = sync_channel(cores);
        let mut threads = Vec::new();
        for _ in 0..cores {
            let queue = queue.clone();
            let sender = sender.clone();
            THREAD_COUNT.fetch_add(1, Relaxed);
            threads.push(thread::spawn(move || {
                queue.work(&sender);
                THREAD_COUNT.fetch_sub(1, Relaxed);
            }));
        }
        Self {
            queue,
            results,
            threads,
        }
    }

    /// The next run to end or be stopped. `None` when there are no more, or it is past `give_up_at`.
    pub fn next_result(&mut self, give_up_at: Option<Instant>) -> Option<(Trial, LiveTrial)> {
        let timeout = give_up_at.map_or(Duration::MAX, |at| {
            at.saturating_duration_since(Instant::now())
        });
        match self.results.recv_timeout(timeout) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                for thread in self.threads.drain(..) {
                    // A crash must not pass for a run that was out of time.
                    thread.join().expect("a bot's run has crashed");
                }
                None
            }
        }
    }

    /// Stops the runs from this index on.
    pub fn end_at(&self, index: u32) {
        self.queue.end.store(index, Relaxed);
    }
}
