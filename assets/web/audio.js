// Sound out through WebAudio. The game makes the samples; this plays them.

import { Playback } from "./playback.js";

/** @typedef {import("./playback.js").Clip} Clip */

/** The synthesiser's rate. At any other, each piece of a tune would be resampled alone, and click. */
const SAMPLE_RATE = 32_000;

/** A browser allows sound only after a gesture, so there is none until then. @type {AudioContext | undefined} */
let context;
/** @type {Map<number, Clip>} */
const clips = new Map();
let lastClip = 0;
/** The tune that should be playing. Clip 0 is none. */
const music = { clip: 0, volume: 0 };
/** @type {Playback | undefined} */
let playing;

const hasSound = () => typeof AudioContext === "function";

/** @returns {"off" | "on" | "music"} */
export const soundState = () => (context?.state !== "running" ? "off" : playing ? "music" : "on");

/** @param {number} numberOfChannels @param {number} frames @param {number} loopStart @param {number} sampleRate */
function newClip(numberOfChannels, frames, loopStart, sampleRate) {
  const buffer = new AudioBuffer({ length: frames, numberOfChannels, sampleRate });
  clips.set(++lastClip, { buffer, written: 0, loopStart });
  return lastClip;
}

/** @param {number} id @param {number} address Of floats, with the channels by turns. @param {number} frames */
function appendToClip(id, address, frames) {
  const clip = /** @type {Clip} */ (clips.get(id));
  const channels = clip.buffer.numberOfChannels;
  const samples = new Float32Array(wasm_memory.buffer, address >>> 0, frames * channels);
  for (let channel = 0; channel < channels; channel++) {
    const data = clip.buffer.getChannelData(channel);
    for (let frame = 0; frame < frames; frame++) {
      data[clip.written + frame] = samples[frame * channels + channel];
    }
  }
  clip.written += frames;
  if (playing?.clip === clip) playing.queueMore();
}

/** @param {number} clip */
function freeClip(clip) {
  clips.delete(clip);
}

/** @param {number} clip @param {number} gain @param {number} playbackRate @param {number} pan */
function play(clip, gain, playbackRate, pan) {
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: clips.get(clip)?.buffer, playbackRate });
  source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  source.start();
}

/** @param {number} id */
function playMusic(id) {
  stopMusic();
  music.clip = id;
  const clip = clips.get(id);
  if (context && clip) playing = new Playback(context, clip, music.volume);
}

function stopMusic() {
  music.clip = 0;
  playing?.stop();
  playing = undefined;
}

/** @param {number} volume */
function setMusicVolume(volume) {
  if (volume === music.volume) return;
  music.volume = volume;
  playing?.setVolume(volume);
}

/** Browsers differ in which gestures count, so every one is tried until the sound runs. */
export function wake() {
  if (!hasSound() || navigator.userActivation?.hasBeenActive === false) return;
  if (!context) {
    context = new AudioContext({ sampleRate: SAMPLE_RATE });
    playMusic(music.clip);
  }
  if (context.state !== "running") void context.resume();
}

/** The functions that src/platform/web/speaker.rs imports. */
export const soundFunctions = {
  host_has_sound: hasSound,
  host_new_clip: newClip,
  host_append_to_clip: appendToClip,
  host_free_clip: freeClip,
  host_play: play,
  host_play_music: playMusic,
  host_stop_music: stopMusic,
  host_music_seconds: () => playing?.seconds() ?? 0,
  host_music_volume: setMusicVolume,
  /** @type {(isOn: number) => void} */
  host_music_layer: (isOn) => playing?.setLayer(Boolean(isOn)),
};

for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) addEventListener(gesture, wake);
document.addEventListener("visibilitychange", () => void (document.hidden ? context?.suspend() : context?.resume()));
