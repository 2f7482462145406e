//! Listens to what kira would send to a device, by a simulated clock.

use super::{Mixer, Soundscape};
use crate::audio::MusicCue;
use crate::audio::synth::{SAMPLE_RATE, Tune};
use crate::platform::Speaker;
use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};
use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;

const RATE: f64 = SAMPLE_RATE as f64;
const FRAME_RATES: [f64; 4] = [0.5, 3.0, 60.0, 240.0];
/// The resampler holds this many frames back.
const LATENCY: usize = 2;
const MENU: MusicCue = MusicCue::new("menu", "arcade");
const DAY: MusicCue = MusicCue::new("flappy", "day");
const CUES: [MusicCue; 3] = [MENU, DAY, MusicCue::new("sword-match", "river")];

thread_local! {
    static NOW: Cell<f64> = const { Cell::new(0.0) };
}

/// A machine with no time to spare: whatever is done between two readings overruns the frame's share.
fn busy_clock() -> f64 {
    NOW.replace(NOW.get() + 1000.0)
}

/// A backend that leaves it to the test to ask for samples.
struct Listener {
    renderer: Rc<Cell<Option<Renderer>>>,
}

impl Backend for Listener {
    type Settings = (Self, u32);
    type Error = Infallible;

    fn setup(settings: Self::Settings, _: usize) -> Result<(Self, u32), Infallible> {
        Ok(settings)
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.renderer.set(Some(renderer));
        Ok(())
    }
}

/// How many frames a tune took to start, and where in `Rig::heard` it did.
struct Start {
    frames: usize,
    sample: usize,
}

struct Rig {
    mixer: Mixer,
    renderer: Renderer,
    device_rate: f64,
    now: f64,
    heard: Vec<[f32; 2]>,
}

/// A speaker, and the end of it that a device would hold.
fn plug_in(device_rate: u32) -> (Speaker, Renderer) {
    let renderer = Rc::default();
    let listener = Listener {
        renderer: Rc::clone(&renderer),
    };
    let settings = AudioManagerSettings::<Listener> {
        capacities: Default::default(),
        main_track_builder: Default::default(),
        internal_buffer_size: 128,
        backend_settings: (listener, device_rate),
    };
    let speaker = Speaker::on(AudioManager::new(settings).unwrap()).unwrap();
    (speaker, renderer.take().unwrap())
}

impl Rig {
    fn new(device_rate: u32) -> Self {
        let (speaker, renderer) = plug_in(device_rate);
        let mut mixer = Mixer::new(Some(speaker));
        mixer.clock = busy_clock;
        Self {
            mixer,
            renderer,
            device_rate: f64::from(device_rate),
            now: 0.0,
            heard: Vec::new(),
        }
    }

    /// Time passes with no frame.
    fn wait(&mut self, seconds: f64) {
        self.now += seconds;
        let start = self.heard.len();
        self.heard
            .resize((self.now * self.device_rate) as usize, [0.0; 2]);
        for buffer in self.heard[start..].chunks_mut(512) {
            self.renderer.on_start_processing();
            self.renderer.process(buffer.as_flattened_mut(), 2);
        }
    }

    fn update(&mut self, cue: MusicCue) {
        NOW.set(self.now);
        self.mixer.update(soundscape(cue));
    }

    fn start(&mut self, cue: MusicCue, frame_rate: f64) -> Start {
        for frames in 1..1000 {
            self.update(cue);
            if self.mixer.music.is_playing() {
                return Start {
                    frames,
                    sample: self.heard.len(),
                };
            }
            self.wait(1.0 / frame_rate);
        }
        panic!("{cue:?} never starts at {frame_rate} frames a second");
    }

    /// Gives frames for as long as the mixer asks for them, as a paused page does.
    fn run_until_rest(&mut self, cue: MusicCue, frame_rate: f64) {
        while self.mixer.needs_frames() {
            assert!(self.now < 300.0, "{cue:?} is never finished");
            self.wait(1.0 / frame_rate);
            self.update(cue);
        }
    }

    fn effects_made(&self) -> usize {
        let sounds = self
            .mixer
            .sounds
            .values()
            .flat_map(|sounds| sounds.values());
        sounds.filter(|sound| sound.clip.is_some()).count()
    }
}

fn soundscape(cue: MusicCue) -> Soundscape {
    Soundscape {
        game: Some(cue.name.set),
        music: cue,
        is_muffled: false,
        music_volume: 1.0,
        effects_volume: 1.0,
    }
}

/// The tune rendered in one go, and then a second of its loop.
fn whole(cue: MusicCue) -> Vec<[f32; 2]> {
    let mut tune = Tune::load(cue.name).unwrap();
    let layer_volume = f32::from(cue.is_intense);
    let mut frames: Vec<_> = std::iter::from_fn(|| tune.render_more())
        .flatten()
        .map(|[left, right, layer]| [left, right].map(|side| side + layer * layer_volume))
        .collect();
    frames.extend_from_within(tune.loop_start()..tune.loop_start() + SAMPLE_RATE as usize);
    frames
}

fn first_difference(heard: &[[f32; 2]], expected: &[[f32; 2]]) -> Option<f64> {
    let pairs = heard[..expected.len()]
        .as_flattened()
        .iter()
        .zip(expected.as_flattened());
    let index = pairs
        .map(|(heard, expected)| (heard - expected).abs())
        .position(|error| error > 1e-5)?;
    Some((index / 2) as f64 / RATE)
}

fn largest_step(frames: &[[f32; 2]]) -> f32 {
    frames
        .windows(2)
        .map(|pair| (pair[1][0] - pair[0][0]).abs())
        .fold(0.0, f32::max)
}

#[test]
fn a_tune_starts_within_the_first_frames_and_before_any_effect_is_made() {
    for cue in CUES {
        for frame_rate in FRAME_RATES {
            let mut rig = Rig::new(SAMPLE_RATE);
            let frames = rig.start(cue, frame_rate).frames;
            assert!(
                frames <= 8,
                "{cue:?} takes {frames} frames at {frame_rate} a second"
            );
            // The frame that starts the tune goes on to the first effect.
            assert!(
                rig.effects_made() <= 1,
                "{cue:?} waits for {} effects",
                rig.effects_made()
            );
        }
    }
}

#[test]
fn a_tune_is_heard_whole_and_over_its_loop_at_any_frame_rate() {
    for cue in CUES {
        let expected = whole(cue);
        for frame_rate in FRAME_RATES {
            let mut rig = Rig::new(SAMPLE_RATE);
            let start = rig.start(cue, frame_rate).sample;
            rig.run_until_rest(cue, frame_rate);
            rig.wait(expected.len() as f64 / RATE);
            let difference = first_difference(&rig.heard[start + LATENCY..], &expected);
            assert_eq!(difference, None, "{cue:?} at {frame_rate} frames a second");
        }
    }
}

#[test]
fn a_tune_plays_through_long_frames_that_come_with_no_warning() {
    let expected = whole(MENU);
    let mut rig = Rig::new(SAMPLE_RATE);
    let start = rig.start(MENU, 60.0).sample;
    for seconds in [3.5, 0.01, 0.01, 2.0, 9.0, 9.0, 0.01, 3.5] {
        rig.wait(seconds);
        rig.update(MENU);
    }
    let heard = &rig.heard[start + LATENCY..];
    assert_eq!(first_difference(heard, &expected[..heard.len()]), None);
}

#[test]
fn a_stall_fades_the_tune_which_then_goes_on_from_where_it_was() {
    let expected = whole(MENU);
    let mut rig = Rig::new(SAMPLE_RATE);
    rig.start(MENU, 60.0);
    rig.wait(30.0);
    let stalled_at = rig.mixer.speaker.as_ref().unwrap().music_seconds();
    assert!((4.0..5.0).contains(&stalled_at), "{stalled_at}");
    let resumed = rig.heard.len();
    let faded = rig
        .heard
        .iter()
        .rposition(|frame| *frame != [0.0; 2])
        .unwrap();
    rig.update(MENU);
    rig.wait(2.0);
    assert!(largest_step(&rig.heard[faded - 8..resumed + 8]) < 0.002);
    let fade_frames = 1000;
    let rest =
        &expected[(stalled_at * RATE).round() as usize + fade_frames..][..SAMPLE_RATE as usize];
    assert_eq!(
        first_difference(&rig.heard[resumed + LATENCY + fade_frames..], rest),
        None
    );
}

#[test]
fn returning_to_a_tune_plays_it_at_once_and_renders_nothing() {
    let mut rig = Rig::new(SAMPLE_RATE);
    for cue in CUES {
        rig.now = 0.0;
        rig.heard.clear();
        rig.start(cue, 0.2);
        rig.run_until_rest(cue, 0.2);
    }
    for cue in CUES {
        let Start { frames, sample } = rig.start(cue, 60.0);
        assert_eq!(frames, 1);
        assert!(!rig.mixer.needs_frames());
        rig.wait(3.0);
        // By then the tune before has faded.
        let second = SAMPLE_RATE as usize;
        let expected = &whole(cue)[second..2 * second];
        assert_eq!(
            first_difference(&rig.heard[sample + LATENCY + second..], expected),
            None,
            "{cue:?}"
        );
    }
}

#[test]
fn a_tune_keeps_its_speed_on_a_device_with_another_rate() {
    let expected = whole(MENU);
    let mut rig = Rig::new(SAMPLE_RATE * 3 / 2);
    let start = rig.start(MENU, 60.0).sample;
    rig.wait(3.0);
    // Every third frame of the device falls on every second frame of the tune.
    let heard: Vec<_> = rig.heard[start + 5..].iter().step_by(3).copied().collect();
    let expected: Vec<_> = expected[1..]
        .iter()
        .step_by(2)
        .take(heard.len())
        .copied()
        .collect();
    assert_eq!(first_difference(&heard, &expected), None);
}

#[test]
fn a_mixer_with_no_speaker_renders_nothing_and_lets_the_game_rest() {
    let mut mixer = Mixer::new(None);
    mixer.update(soundscape(MENU));
    assert!(mixer.sounds.is_empty());
    assert!(!mixer.needs_frames());
}

#[test]
fn a_device_that_goes_away_is_noticed_and_the_next_one_gets_the_tune() {
    let mut rig = Rig::new(SAMPLE_RATE);
    for _ in 0..30 {
        rig.wait(0.1);
        rig.update(MENU);
        assert!(!rig.mixer.needs_speaker());
    }
    // Time passes, and no samples are taken.
    for _ in 0..12 {
        rig.now += 0.1;
        rig.update(MENU);
    }
    assert!(rig.mixer.needs_speaker());

    let (speaker, renderer) = plug_in(SAMPLE_RATE);
    rig.renderer = renderer;
    rig.mixer.connect(speaker);
    let start = rig.start(MENU, 60.0);
    rig.wait(1.0);
    rig.update(MENU);
    let is_audible = |frame: &[f32; 2]| frame[0].abs() > 0.01;
    assert!(rig.heard[start.sample..].iter().any(is_audible));
    assert!(!rig.mixer.needs_speaker());
}

/// Whether the last second that was heard is that of `cue`, which started at `start`.
fn ends_as(rig: &Rig, start: usize, cue: MusicCue) -> bool {
    let heard = &rig.heard[start + LATENCY..];
    let from = heard.len() - SAMPLE_RATE as usize;
    first_difference(&heard[from..], &whole(cue)[from..heard.len()]).is_none()
}

fn play_for(rig: &mut Rig, seconds: u32, cue: MusicCue) {
    for _ in 0..seconds * 4 {
        rig.update(cue);
        rig.wait(0.25);
    }
}

#[test]
fn the_layer_comes_in_with_danger_in_step_with_the_tune_and_leaves_after_it() {
    let mut rig = Rig::new(SAMPLE_RATE);
    let start = rig.start(DAY, 60.0).sample;
    play_for(&mut rig, 6, DAY.intense(true));
    assert!(ends_as(&rig, start, DAY.intense(true)));
    play_for(&mut rig, 2, DAY);
    assert!(ends_as(&rig, start, DAY.intense(true)));
    assert!(!ends_as(&rig, start, DAY));
    play_for(&mut rig, 8, DAY);
    assert!(ends_as(&rig, start, DAY));
}

#[test]
fn a_boss_brings_a_sting_and_the_tune_is_lowered_under_it() {
    let mut rig = Rig::new(SAMPLE_RATE);
    rig.start(MusicCue::new("survivor", "marsh"), 60.0);
    assert!(rig.mixer.ducked_seconds_left <= 0.0);
    rig.update(MusicCue::new("survivor", MusicCue::BOSS));
    assert!(rig.mixer.sounds["survivor"]["sting-boss"].last_played > 0.0);
    assert!(rig.mixer.ducked_seconds_left > 0.0);
}

#[test]
fn a_campaigns_recording_plays_in_place_of_the_tune_and_loops() {
    use crate::audio::{OwnSound, OwnTune, RecordedSound, TuneSource};
    let recording = crate::catalogue::campaign::tests::wav(8000, 8000, 16);
    let tune = OwnTune {
        path: "theme.wav".into(),
        name: None,
        set: None,
        source: TuneSource::Recorded(RecordedSound::open(recording, 1).unwrap()),
    };
    let own = Rc::new(OwnSound {
        tunes: vec![Rc::new(tune)],
        ..OwnSound::default()
    });
    let mut rig = Rig::new(SAMPLE_RATE);
    rig.mixer.set_own_sound(Some(&own), Some("theme.wav"));
    let start = rig.start(CUES[0], 60.0).sample;
    rig.wait(3.0);
    let [left, right] = rig.heard[start + SAMPLE_RATE as usize * 5 / 2];
    assert!((left - 0.14).abs() < 0.01 && left == right, "{left}");
}
