//! What a run has put into a purse and taken out of it. A lost run can be rewound and end again, and
//! then only the difference changes hands.

use super::Store;
use crate::run::{AnyRun, Loadout};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub paid: u32,
    charged: Loadout,
}

impl Settlement {
    /// Takes what the run has used up.
    pub fn charge(&mut self, run: &dyn AnyRun, store: &mut Store) {
        for (ware, used) in run.used_up() {
            let charged = self.charged.entry(ware.clone()).or_default();
            for _ in *charged..used {
                store.update_purse(run.info().game, |purse| purse.use_up(&ware));
                *charged += 1;
            }
        }
    }

    pub fn pay(&mut self, run: &dyn AnyRun, store: &mut Store) {
        let owed = run.reward().saturating_sub(self.paid);
        if owed > 0 {
            store.update_purse(run.info().game, |purse| purse.earn(owed));
            self.paid += owed;
        }
    }
}
