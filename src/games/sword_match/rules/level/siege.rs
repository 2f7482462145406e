//! Who attacks in a defence, and how fast.

use super::{Role, RoleKind};
use crate::engine::math::IVec2;
use crate::engine::message::{key, msg};
use crate::level::Diagnostics;
use crate::level::words::quoted;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Siege {
    /// The roles that attack, in the order in which they join in.
    #[serde(rename = "roles")]
    #[schemars(length(min = 1, max = 50))]
    names: Vec<String>,
    #[serde(skip)]
    pub roles: Vec<usize>,
    /// The unsheathings between one role joining in and the next.
    #[schemars(range(min = 1, max = 1000))]
    pub new_role_every: u32,
    /// New units for each unsheathing, at first.
    #[schemars(range(min = 0, max = 16))]
    pub rate: f32,
    /// What each unsheathing adds to that.
    #[schemars(range(min = 0, max = 1))]
    pub rate_growth: f32,
    /// What each unsheathing adds to a new unit's health.
    #[schemars(range(min = 0, max = 100))]
    pub health_growth: f32,
    /// Spirit stones for each kill.
    #[schemars(range(min = 0, max = 1000))]
    pub bounty: u32,
    /// Sends the units in waves, with a lull after each. They come without a break if left out.
    pub waves: Option<Waves>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Waves {
    /// The unsheathings for which units come.
    #[schemars(range(min = 1, max = 1000))]
    pub length: u32,
    /// The unsheathings after those, in which none come.
    #[schemars(range(min = 0, max = 1000))]
    pub lull: u32,
}

impl Siege {
    /// `standing` are the roles on the map at the start, which march too.
    pub fn checked(
        mut self,
        roles: &[Role],
        standing: impl Iterator<Item = usize>,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        for (index, name) in self.names.iter().enumerate() {
            let known = roles.iter().map(|role| role.name.as_str());
            let path = format!("siege/roles/{index}");
            if let Some(role) =
                diagnostics.look_up(&path, key!("sword-match-unknown-role"), name, known)
            {
                if roles[role].kind != RoleKind::Enemy {
                    let cause = msg!("sword-match-only-enemies-march", name = quoted(name));
                    diagnostics.error(&path, cause);
                }
                self.roles.push(role);
            }
        }
        if self.rate + self.rate_growth == 0.0 {
            diagnostics.warning("siege/rate", msg!("sword-match-siege-sends-nothing"));
        }
        let mut marching = standing.chain(self.roles.clone());
        if let Some(large) = marching.find(|&role| roles[role].size != IVec2::ONE) {
            diagnostics.error(
                "siege",
                msg!(
                    "sword-match-large-unit-moves",
                    name = quoted(&roles[large].name)
                ),
            );
        }
        self
    }
}
