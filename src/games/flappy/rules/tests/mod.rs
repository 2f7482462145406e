//! Tests of Flappy Bird's rules, and what they share.

mod classic;
mod courses;

use super::*;
use crate::run::testing::{assert_near, complaints, start, times};
use crate::run::{AnyRun, Run};
use serde_json::json;

const FLAPPING: Input = Input { flap: true };
