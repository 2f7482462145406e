// Plays a tune while the game is still adding to it.
//
// A browser may copy a buffer when a source starts, and never see what is written later. So each
// finished second is queued as a buffer of its own, and the whole one takes over once it is full.

/** @typedef {{buffer: AudioBuffer, written: number, loopStart: number}} Clip Both numbers count frames. */

/** The time constant of a change of volume. */
const FADE_SECONDS = 0.08;
/** The same for the layer, which swells. */
const LAYER_FADE_SECONDS = 0.5;
/** A tune's channels. */
const LEFT = 0;
const RIGHT = 1;
const LAYER = 2;
/** If the game stalls and the queue runs out, the tune fades over this long and waits for more. */
const HOLD_SECONDS = 0.05;
/** The audio thread may be this far past `currentTime` by the time that it hears of a change. */
const NOTICE_SECONDS = 0.1;
/** A 256th of a second is exact as a float and is a whole number of frames, so pieces meet exactly. */
const STARTS_A_SECOND = 256;

export class Playback {
  /** @param {AudioContext} context @param {Clip} clip @param {number} volume */
  constructor(context, clip, volume) {
    this.context = context;
    this.clip = clip;
    this.volume = new GainNode(context, { gain: volume });
    /** 1 while there are samples to play, and 0 while waiting for more. */
    this.presence = new GainNode(context);
    this.presence.connect(this.volume).connect(context.destination);
    this.hasLayer = false;
    this.layer = new GainNode(context, { gain: 0 });
    this.channels = new ChannelSplitterNode(context, { numberOfOutputs: 3 });
    const stereo = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.channels.connect(this.layer, LAYER);
    for (const side of [LEFT, RIGHT]) {
      this.channels.connect(stereo, side, side);
      this.layer.connect(stereo, 0, side);
    }
    stereo.connect(this.presence);
    /** @type {Set<AudioBufferSourceNode>} */
    this.sources = new Set();
    /** How many seconds of the tune are queued, and the context's time when they run out. */
    this.queued = 0;
    this.endTime = 0;
    this.queueMore();
  }

  /** Call whenever the clip has grown. */
  queueMore() {
    const { buffer, written, loopStart } = this.clip;
    const { sampleRate } = buffer;
    const ready = Math.floor(written / sampleRate);
    if (written === buffer.length) {
      this.queue({ buffer, loop: true, loopStart: loopStart / sampleRate, loopEnd: buffer.duration }, this.queued);
    } else if (ready > this.queued) {
      const piece = new AudioBuffer({ length: (ready - this.queued) * sampleRate, numberOfChannels: 3, sampleRate });
      for (const channel of [LEFT, RIGHT, LAYER]) {
        buffer.copyFromChannel(piece.getChannelData(channel), channel, this.queued * sampleRate);
      }
      this.queue({ buffer: piece }, 0);
      this.endTime += ready - this.queued;
      this.queued = ready;
      this.presence.gain.setTargetAtTime(0, this.endTime - HOLD_SECONDS, HOLD_SECONDS / 8);
    }
  }

  /**
   * Starts a source where the queue ends, or as soon as it can be if that is too late.
   * @param {AudioBufferSourceOptions} options
   * @param {number} offset
   */
  queue(options, offset) {
    const soonest = this.context.currentTime + NOTICE_SECONDS;
    if (soonest < this.endTime - HOLD_SECONDS) {
      this.presence.gain.cancelScheduledValues(this.endTime - HOLD_SECONDS);
    } else {
      this.endTime = Math.ceil(Math.max(soonest, this.endTime) * STARTS_A_SECOND) / STARTS_A_SECOND;
      this.presence.gain.setTargetAtTime(1, this.endTime, HOLD_SECONDS / 8);
    }
    const source = new AudioBufferSourceNode(this.context, options);
    source.onended = () => this.sources.delete(source);
    source.connect(this.channels);
    source.start(this.endTime, offset);
    this.sources.add(source);
  }

  /** How far the tune has played, as long as it is unfinished. */
  seconds() {
    return this.queued - Math.max(0, this.endTime - this.context.currentTime);
  }

  /** @param {number} volume */
  setVolume(volume) {
    this.volume.gain.setTargetAtTime(volume, this.context.currentTime, FADE_SECONDS);
  }

  /** @param {boolean} isOn */
  setLayer(isOn) {
    if (isOn === this.hasLayer) return;
    this.hasLayer = isOn;
    this.layer.gain.setTargetAtTime(Number(isOn), this.context.currentTime, LAYER_FADE_SECONDS);
  }

  stop() {
    this.setVolume(0);
    for (const source of this.sources) source.stop(this.context.currentTime + FADE_SECONDS * 8);
  }
}
