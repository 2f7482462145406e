import assert from "node:assert/strict";
import test from "node:test";
import { Tab } from "./browser.js";

/**
 * Runs in a page. Feeds audio.js a tune of noise, where any slip of a frame shows, and listens through an
 * offline context, whose clock is simulated. A step is a time, and how many seconds are written by then.
 */
async function listen({ steps, hasLayer }) {
  const RATE = 32_000;
  const FRAMES = 12 * RATE + 4832;
  const LOOP_START = 2 * RATE + 992;
  const tune = Float32Array.from({ length: 3 * FRAMES }, (_, index) => Math.sin(index * index) / 2);
  window.wasm_memory = tune;
  let context;
  window.AudioContext = function ({ sampleRate }) {
    context = new OfflineAudioContext(2, 40 * sampleRate, sampleRate);
    return Object.defineProperty(context, "state", { value: "running" });
  };
  // As Firefox does, take the buffer's content when the source starts.
  const { start } = AudioBufferSourceNode.prototype;
  const Source = AudioBufferSourceNode;
  window.AudioBufferSourceNode = function (context, { buffer, ...options }) {
    const source = new Source(context, options);
    source.start = (...times) => {
      const copy = context.createBuffer(3, buffer.length, buffer.sampleRate);
      for (const channel of [0, 1, 2]) copy.copyToChannel(buffer.getChannelData(channel), channel);
      source.buffer = copy;
      start.apply(source, times);
    };
    return source;
  };

  const { soundFunctions: host, wake } = await import("./audio.js");
  const clip = host.host_new_clip(3, FRAMES, LOOP_START, RATE);
  let written = 0;
  const positions = [];
  wake();
  host.host_music_volume(1);
  for (const [index, [time, seconds]] of steps.entries()) {
    context.suspend(time).then(() => {
      const end = Math.min(Math.round(seconds * RATE), FRAMES);
      host.host_append_to_clip(clip, written * 12, end - written);
      written = end;
      if (index === 0) host.host_play_music(clip);
      host.host_music_layer(hasLayer);
      positions.push(host.host_music_seconds());
      context.resume();
    });
  }
  const output = await context.startRendering();
  const heard = [output.getChannelData(0), output.getChannelData(1)];

  // Stretches of sound between silences, and the parts of the tune in each that differ from what was fed.
  const stretches = [];
  let played = 0;
  let stretch;
  for (let frame = 0; frame < output.length; frame++) {
    if (heard[0][frame] === 0 && heard[1][frame] === 0) {
      stretch = undefined;
      continue;
    }
    if (!stretch) {
      // A fade may round its outermost frames to nothing, and a stretch starts on a whole second of the tune.
      const late = frame % (RATE / 256);
      played = Math.round(played / RATE) * RATE + late;
      stretch = { from: Math.round(played / RATE), first: Math.abs(heard[0][frame]), wrong: [] };
      stretches.push(stretch);
    }
    const at = played < FRAMES ? played : LOOP_START + ((played - FRAMES) % (FRAMES - LOOP_START));
    const layer = hasLayer ? tune[3 * at + 2] : 0;
    const error = Math.max(...[0, 1].map((channel) => Math.abs(heard[channel][frame] - tune[3 * at + channel] - layer)));
    const tenth = Math.floor((10 * played) / RATE) / 10;
    if (error > 1e-4 && stretch.wrong.at(-1) !== tenth) stretch.wrong.push(tenth);
    played++;
    stretch.to = Math.round(played / RATE);
    stretch.last = Math.abs(heard[0][frame]);
  }
  return { stretches, positions };
}

async function heardWith(t, steps, hasLayer = false) {
  const { page } = await Tab.open(t);
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon.svg">' }));
  await page.goto(`${page.url()}blank`);
  await page.mouse.click(1, 1);
  return page.evaluate(listen, { steps, hasLayer });
}

test("a tune that arrives in pieces is heard frame for frame, and twice over its loop", async (t) => {
  const { stretches, positions } = await heardWith(t, [[0.1, 4.2], [0.3, 4.7], [1.234, 5.01], [4.5, 8.9], [7.7, 9], [8.8, 13]]);
  assert.deepEqual(stretches.map(({ from, to, wrong }) => ({ from, to, wrong })), [{ from: 0, to: 40, wrong: [] }]);
  assert.ok(Math.abs(positions[3] - 4.3) < 0.02, `${positions}`);
});

test("a tune that is whole before it starts loops in the same way", async (t) => {
  const { stretches } = await heardWith(t, [[0.1, 13]]);
  assert.deepEqual(stretches.map(({ from, to, wrong }) => ({ from, to, wrong })), [{ from: 0, to: 40, wrong: [] }]);
});

test("the layer swells into both ears over its first seconds", async (t) => {
  const { stretches } = await heardWith(t, [[0.1, 13]], true);
  const [{ wrong }] = stretches;
  assert.ok(wrong[0] === 0 && wrong.at(-1) > 1 && wrong.at(-1) < 6, `${wrong}`);
});

test("a stall fades the tune, which then goes on from where it was", async (t) => {
  const { stretches, positions } = await heardWith(t, [[0.1, 4.2], [9, 4.5], [10, 8], [11, 13]]);
  assert.deepEqual(stretches.map(({ from, to, wrong }) => ({ from, to, wrong })), [
    { from: 0, to: 4, wrong: [3.9] },
    { from: 4, to: 34, wrong: [4] },
  ]);
  assert.ok(stretches[0].last < 0.005 && stretches[1].first < 0.005, JSON.stringify(stretches));
  assert.equal(positions[1], 4);
});

test("a game that is paused at once still gets its whole tune, at the context's own rate", async (t) => {
  const watchLoops = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.loop) window.looped = { rate: this.buffer.sampleRate, contextRate: this.context.sampleRate };
      start.apply(this, times);
    };
  };
  const tab = await Tab.open(t, "?play=platformer", { prepare: (page) => page.addInitScript(watchLoops) });
  await tab.press("Escape");
  await tab.until({ paused: true, sound: "music" });
  const looped = await (await tab.page.waitForFunction(() => window.looped)).jsonValue();
  assert.equal(looped.rate, looped.contextRate);
});
