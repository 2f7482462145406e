//! Packs a run's inputs into short text: byte planes, differences, DEFLATE, then base64.

use super::link::{deflate, inflate};
use crate::run::{RecordedInput, StepInput};

const INPUT_BYTES: usize = size_of::<RecordedInput>();

/// Stores the first byte of every input, then every second byte, and so on, seat after seat, each as
/// its difference from the one before. A held key or a steadily turning aim then becomes a run of
/// equal bytes.
pub fn pack(inputs: &[StepInput], players: usize) -> String {
    let mut planes = Vec::with_capacity(inputs.len() * players * INPUT_BYTES);
    for plane in 0..players * INPUT_BYTES {
        let mut previous = 0;
        for input in inputs {
            let byte = input.seats.as_flattened()[plane];
            planes.push(byte.wrapping_sub(previous));
            previous = byte;
        }
    }
    deflate(&planes)
}

/// `None` unless `text` holds exactly `count` steps for that many players.
pub fn unpack(text: &str, count: usize, players: usize) -> Option<Vec<StepInput>> {
    let plane_count = players * INPUT_BYTES;
    let planes = inflate(text, count * plane_count).ok()?;
    if planes.len() != count * plane_count {
        return None;
    }
    let mut inputs = Vec::with_capacity(count);
    let mut input = StepInput::IDLE;
    for step in 0..count {
        let bytes = &mut input.seats.as_flattened_mut()[..plane_count];
        for (plane, byte) in bytes.iter_mut().enumerate() {
            *byte = byte.wrapping_add(planes[plane * count + step]);
        }
        inputs.push(input);
    }
    Some(inputs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn any_inputs_come_back_as_they_went_in() {
        let mut rng = Rng::new(3);
        for (count, players) in [(0, 1), (1, 2), (500, 1), (500, 4)] {
            let mut inputs = vec![StepInput::IDLE; count];
            for input in &mut inputs {
                input.seats[..players].fill_with(|| (rng.bits() as u32).to_le_bytes());
            }
            let packed = pack(&inputs, players);
            assert_eq!(unpack(&packed, count, players), Some(inputs));
            assert_eq!(unpack(&packed, count + 1, players), None);
        }
    }
}
