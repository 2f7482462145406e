//! Ogg Vorbis and WAV files, read a little at a time and brought to the synthesiser's rate.

mod resampler;

use super::synth::SAMPLE_RATE;
use crate::engine::message::{Message, msg};
use lewton::inside_ogg::OggStreamReader;
use resampler::Resampler;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::rc::Rc;

const SAMPLE_RATES: RangeInclusive<u32> = 4_000..=192_000;
const FRAMES_PER_READ: usize = 1024;
/// Recordings are mastered near full scale, and the arcade's tunes peak at -5 dBFS.
const GAIN: f32 = 0.56;

type Bytes = Cursor<Rc<[u8]>>;
type Frame = [f32; 2];

enum Decoder {
    Ogg(Box<OggStreamReader<Bytes>>),
    Wav(hound::WavReader<Bytes>),
}

fn damaged(cause: impl ToString) -> Message {
    msg!("sound-damaged", cause = cause.to_string())
}

/// The first two channels, or the only one twice.
fn frames_of(samples: &[f32], channels: usize) -> Vec<Frame> {
    let frame = |all: &[f32]| [all[0], all[1.min(channels - 1)]];
    samples.chunks_exact(channels).map(frame).collect()
}

impl Decoder {
    /// `None` at the end.
    fn read_more(&mut self) -> Result<Option<Vec<Frame>>, Message> {
        match self {
            Self::Ogg(reader) => {
                let Some(packet) = reader.read_dec_packet_itl().map_err(damaged)? else {
                    return Ok(None);
                };
                let scaled = |sample: i16| f32::from(sample) / 32768.0;
                let samples: Vec<f32> = packet.into_iter().map(scaled).collect();
                let channels = reader.ident_hdr.audio_channels.into();
                Ok(Some(frames_of(&samples, channels)))
            }
            Self::Wav(reader) => {
                let spec = reader.spec();
                let count = FRAMES_PER_READ * usize::from(spec.channels);
                let samples: Result<Vec<f32>, _> = match spec.sample_format {
                    hound::SampleFormat::Float => reader.samples().take(count).collect(),
                    hound::SampleFormat::Int => {
                        let full_scale = libm::exp2f(f32::from(spec.bits_per_sample) - 1.0);
                        let scaled = |sample: hound::Result<i32>| Ok(sample? as f32 / full_scale);
                        reader.samples().take(count).map(scaled).collect()
                    }
                };
                let samples = samples.map_err(damaged)?;
                Ok((!samples.is_empty()).then(|| frames_of(&samples, spec.channels.into())))
            }
        }
    }
}

/// An Ogg stream's length is the granule position of its last page.
fn ogg_frames(bytes: &[u8]) -> u64 {
    let page = bytes
        .windows(14)
        .rfind(|header| header.starts_with(b"OggS\0"));
    let position = page.and_then(|header| header.last_chunk());
    position.map_or(0, |position| u64::from_le_bytes(*position))
}

/// A file whose header has been read without fault.
#[derive(Clone)]
pub struct RecordedSound {
    bytes: Rc<[u8]>,
}

impl RecordedSound {
    /// It goes by what the file holds, whatever its extension.
    pub fn open(bytes: Vec<u8>, max_seconds: u32) -> Result<Self, Message> {
        let sound = Self {
            bytes: bytes.into(),
        };
        let seconds = sound.stream()?.frames.div_ceil(SAMPLE_RATE as usize);
        if seconds > max_seconds as usize {
            return Err(msg!(
                "sound-too-long",
                seconds = seconds,
                limit = max_seconds
            ));
        }
        if seconds == 0 {
            return Err(msg!("sound-empty"));
        }
        Ok(sound)
    }

    pub(super) fn stream(&self) -> Result<Stream, Message> {
        let reader = Cursor::new(self.bytes.clone());
        if self.bytes.starts_with(b"OggS") {
            let reader = OggStreamReader::new(reader).map_err(|_| msg!("sound-not-vorbis"))?;
            let rate = reader.ident_hdr.audio_sample_rate;
            return Stream::new(Decoder::Ogg(reader.into()), rate, ogg_frames(&self.bytes));
        }
        if !self.bytes.starts_with(b"RIFF") {
            return Err(msg!("sound-unknown-format"));
        }
        let reader = hound::WavReader::new(reader).map_err(damaged)?;
        let rate = reader.spec().sample_rate;
        let frames = reader.duration().into();
        Stream::new(Decoder::Wav(reader), rate, frames)
    }

    /// Reads it to its end, to find any damage past the header.
    pub fn verify(&self) -> Result<(), Message> {
        let mut stream = self.stream()?;
        while stream.read_more().is_some() {}
        stream.damage.map_or(Ok(()), Err)
    }

    pub(super) fn render(&self) -> Vec<Frame> {
        let Ok(mut stream) = self.stream() else {
            return Vec::new();
        };
        std::iter::from_fn(|| stream.read_more())
            .flatten()
            .collect()
    }
}

/// Counts are of frames at the synthesiser's rate.
pub(super) struct Stream {
    decoder: Decoder,
    resampler: Resampler,
    pub frames: usize,
    pub frames_done: usize,
    has_ended: bool,
    damage: Option<Message>,
}

impl Stream {
    fn new(decoder: Decoder, rate: u32, frames: u64) -> Result<Self, Message> {
        if !SAMPLE_RATES.contains(&rate) {
            return Err(msg!(
                "sound-bad-rate",
                rate = rate,
                least = *SAMPLE_RATES.start(),
                most = *SAMPLE_RATES.end()
            ));
        }
        let frames = frames.saturating_mul(SAMPLE_RATE.into()) / u64::from(rate);
        Ok(Self {
            decoder,
            resampler: Resampler::new(rate, SAMPLE_RATE),
            frames: usize::try_from(frames).unwrap_or(usize::MAX),
            frames_done: 0,
            has_ended: false,
            damage: None,
        })
    }

    /// `None` at the end. A file that stops short is made up with silence.
    pub fn read_more(&mut self) -> Option<Vec<Frame>> {
        if self.frames_done == self.frames {
            return None;
        }
        let mut input = None;
        if !self.has_ended {
            match self.decoder.read_more() {
                Ok(frames) => input = frames,
                Err(cause) => self.damage = Some(cause),
            }
            self.has_ended = input.is_none();
        }
        let input = input.unwrap_or_else(|| vec![[0.0; 2]; FRAMES_PER_READ]);
        let mut output = self.resampler.convert(&input);
        output.truncate(self.frames - self.frames_done);
        self.frames_done += output.len();
        for sample in output.as_flattened_mut() {
            // A WAV of floats can hold anything.
            let sound = if sample.is_finite() { *sample } else { 0.0 };
            *sample = sound.clamp(-1.0, 1.0) * GAIN;
        }
        Some(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::campaign::tests::wav;

    #[test]
    fn an_ogg_keeps_its_length_pitch_level_and_side() {
        let bytes = include_bytes!("../../../tests/sounds/440-hz-on-the-left.ogg");
        let frames = RecordedSound::open(bytes.into(), 1).unwrap().render();
        assert_eq!(frames.len(), SAMPLE_RATE as usize / 2);
        let middle = &frames[4000..12_000];
        let rises = middle
            .windows(2)
            .filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0);
        assert!(rises.count().abs_diff(110) <= 1);
        let peak = |side: usize| middle.iter().map(|frame| frame[side]).fold(0.0, f32::max);
        assert!((peak(0) - 0.5 * GAIN).abs() < 0.02 && peak(1) < 0.01);
    }

    #[test]
    fn a_mono_wav_of_any_depth_is_heard_on_both_sides_at_one_level() {
        for bits in [8, 16, 24, 32] {
            let frames = RecordedSound::open(wav(11_025, 22_050, bits), 1)
                .unwrap()
                .render();
            assert_eq!(frames.len(), SAMPLE_RATE as usize / 2);
            assert!(
                frames[8000]
                    .iter()
                    .all(|side| (side - 0.25 * GAIN).abs() < 0.001),
                "{bits}"
            );
        }
    }
}
