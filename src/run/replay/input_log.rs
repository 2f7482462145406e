//! Packs a run's inputs into short text: byte planes, differences, DEFLATE, then base64.

use super::link::{deflate, inflate};
use crate::run::RecordedInput;

const INPUT_BYTES: usize = size_of::<RecordedInput>();

/// Stores the first byte of every input, then every second byte, and so on, each as its difference
/// from the one before. A held key or a steadily turning aim then becomes a run of equal bytes.
pub fn pack(inputs: &[RecordedInput]) -> String {
    let mut planes = Vec::with_capacity(inputs.len() * INPUT_BYTES);
    for plane in 0..INPUT_BYTES {
        let mut previous = 0;
        for input in inputs {
            planes.push(input[plane].wrapping_sub(previous));
            previous = input[plane];
        }
    }
    deflate(&planes)
}

/// `None` unless `text` holds exactly `count` inputs.
pub fn unpack(text: &str, count: usize) -> Option<Vec<RecordedInput>> {
    let planes = inflate(text, count * INPUT_BYTES).ok()?;
    if planes.len() != count * INPUT_BYTES {
        return None;
    }
    let mut inputs = Vec::with_capacity(count);
    let mut input = [0u8; INPUT_BYTES];
    for step in 0..count {
        for (plane, byte) in input.iter_mut().enumerate() {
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
        for count in [0, 1, 500] {
            let inputs: Vec<_> = (0..count)
                .map(|_| (rng.bits() as u32).to_le_bytes())
                .collect();
            assert_eq!(unpack(&pack(&inputs), count), Some(inputs.clone()));
            assert_eq!(unpack(&pack(&inputs), count + 1), None);
        }
    }
}
