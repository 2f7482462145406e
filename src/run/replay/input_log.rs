//! Packs a run's inputs into short text: byte planes, differences, DEFLATE, then base64.

use super::link::{deflate, inflate};
use crate::run::RecordedInput;

/// The first byte of every input, then the second, and so on, each as its difference from the one
/// before. A held key or a steadily turning aim then becomes a run of equal bytes.
pub fn pack(inputs: &[RecordedInput]) -> String {
    let plane = |index: usize| {
        inputs.iter().scan(0, move |last, input| {
            Some(input[index].wrapping_sub(std::mem::replace(last, input[index])))
        })
    };
    deflate(&(0..4).flat_map(plane).collect::<Vec<u8>>())
}

/// `None` unless `text` holds exactly `count` inputs.
pub fn unpack(text: &str, count: usize) -> Option<Vec<RecordedInput>> {
    let planes = inflate(text, count * 4)
        .ok()
        .filter(|bytes| bytes.len() == count * 4)?;
    let mut input = [0u8; 4];
    let next = |step: usize| {
        input =
            std::array::from_fn(|index| input[index].wrapping_add(planes[index * count + step]));
        input
    };
    Some((0..count).map(next).collect())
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
