// Sound out through WebAudio. The game makes the samples; this plays them.

const FADE_SECONDS = 0.08;

/** A browser allows sound only after a gesture, so there is none until then. @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
let lastClip = 0;
/** The tune that should be playing. */
const music = { clip: 0, volume: 0 };
/** @type {{source: AudioBufferSourceNode, gain: GainNode} | undefined} */
let playing;

const hasSound = () => typeof AudioContext === "function";

/** @returns {"off" | "on" | "music"} */
export const soundState = () => (context?.state !== "running" ? "off" : playing ? "music" : "on");

/** @param {number} frames @param {number} sampleRate */
function newClip(frames, sampleRate) {
  clips.set(++lastClip, new AudioBuffer({ length: frames, numberOfChannels: 2, sampleRate }));
  return lastClip;
}

/** @param {number} clip @param {number} offset @param {Float32Array} samples Left and right by turns. */
function writeClip(clip, offset, samples) {
  for (const channel of [0, 1]) {
    const data = clips.get(clip)?.getChannelData(channel);
    for (let frame = 0; data && frame < samples.length / 2; frame++) {
      data[offset + frame] = samples[frame * 2 + channel];
    }
  }
}

/** @param {number} clip */
function freeClip(clip) {
  clips.delete(clip);
}

/** @param {number} clip @param {number} gain @param {number} playbackRate @param {number} pan */
function play(clip, gain, playbackRate, pan) {
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: clips.get(clip), playbackRate });
  source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  source.start();
}

/** Fades from the last tune to this one. Clip 0 is none. @param {number} clip */
function loopMusic(clip) {
  music.clip = clip;
  if (!context) return;
  playing?.gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
  playing?.source.stop(context.currentTime + FADE_SECONDS * 8);
  playing = undefined;
  if (clips.has(clip)) {
    const source = new AudioBufferSourceNode(context, { buffer: clips.get(clip), loop: true });
    playing = { source, gain: new GainNode(context, { gain: 0 }) };
    source.connect(playing.gain).connect(context.destination);
    source.start();
    setMusicVolume(music.volume);
  }
}

/** @param {number} volume */
function setMusicVolume(volume) {
  music.volume = volume;
  if (context) playing?.gain.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
}

/** Browsers differ in which gestures count, so every one is tried until the sound runs. */
export function wake() {
  if (!hasSound() || navigator.userActivation?.hasBeenActive === false) return;
  if (!context) {
    context = new AudioContext();
    loopMusic(music.clip);
  }
  if (context.state !== "running") void context.resume();
}

/** The functions that src/platform/web/speaker.rs imports. */
export const soundFunctions = {
  host_has_sound: hasSound,
  host_new_clip: newClip,
  /** @type {(clip: number, offset: number, samples: number, frames: number) => void} */
  host_write_clip: (clip, offset, samples, frames) =>
    writeClip(clip, offset, new Float32Array(wasm_memory.buffer, samples >>> 0, frames * 2)),
  host_free_clip: freeClip,
  host_play: play,
  host_loop_music: loopMusic,
  host_music_volume: setMusicVolume,
};

for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) addEventListener(gesture, wake);
document.addEventListener("visibilitychange", () => void (document.hidden ? context?.suspend() : context?.resume()));
