/** Every sound of the table, built from oscillators and noise on any audio context. */

/**
 * A world's sound, from its world.json. Pitches are in hertz and rings in seconds.
 * @typedef {[degree: number, beats: number][]} Motif
 * @typedef {object} Timbre
 * @property {{pitch: number, ring: number, partials: number[]}} tile
 * @property {{pitch: number, ring: number}} table
 * @property {{partials: number[][], attack: number, ring: number, bend?: number}} voice
 * @property {number} root
 * @property {number[]} scale
 * @property {Motif} turn
 * @property {Motif} win
 * @property {Motif} loss
 * @property {(Note & {noise?: boolean})[]} [flourish]
 */
/** @typedef {{out: AudioNode, timbre: Timbre}} Output */

const BEAT = 0.11;
const SILENT = 0.0001;

/** No two real clicks are alike. @param {number} value @param {number} share */
const vary = (value, share) => value * (1 + share * (2 * Math.random() - 1));

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {BaseAudioContext} context */
function noise(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

/** @typedef {{at: number, pitch: number, level: number, ring: number, attack?: number, bend?: number}} Note */

/** @param {AudioNode} out @param {Note} note */
function envelope(out, { at, level, ring, attack = 0.0006 }) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(level, at + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, at + attack + ring * 2);
  node.connect(out);
  return node;
}

/** One decaying partial, which starts at `bend` times its pitch. @param {AudioNode} out @param {Note} note */
function tone(out, note) {
  const { at, pitch, ring, attack = 0, bend = 1 } = note;
  if (pitch * Math.max(bend, 1) > out.context.sampleRate / 2) return;
  const source = new OscillatorNode(out.context);
  source.frequency.setValueAtTime(pitch * bend, at);
  source.frequency.exponentialRampToValueAtTime(pitch, at + Math.min(ring, 0.07));
  source.connect(envelope(out, note));
  source.start(at);
  source.stop(at + attack + ring * 2 + 0.01);
}

/** A band of noise: a contact, or a scrape. @param {AudioNode} out @param {Note} note */
function hiss(out, note) {
  const { at, pitch, ring, attack = 0 } = note;
  const source = new AudioBufferSourceNode(out.context, { buffer: noise(out.context), loop: true });
  const band = new BiquadFilterNode(out.context, { type: "bandpass", frequency: pitch, Q: 0.9 });
  source.connect(band).connect(envelope(out, note));
  source.start(at, Math.random());
  source.stop(at + attack + ring * 2 + 0.01);
}

/** Tile against tile. @param {Output} output @param {number} at @param {number} level */
function click({ out, timbre: { tile } }, at, level, spread = 0.06) {
  const pitch = vary(tile.pitch, spread);
  hiss(out, { at, pitch: pitch * 1.4, level: level * 0.7, ring: 0.014 });
  tile.partials.forEach((ratio, i) => {
    const share = vary(0.3, 0.25) / (i + 1);
    tone(out, { at, pitch: pitch * ratio, level: level * share, ring: tile.ring / (1 + i / 2) });
  });
}

/** The table's own note. @param {Output} output @param {number} at @param {number} level */
function thud({ out, timbre: { table } }, at, level) {
  const pitch = vary(table.pitch, 0.06);
  tone(out, { at, pitch, level: level * 0.5, ring: table.ring, bend: 1.4, attack: 0.002 });
  // A phone's speaker has no bass, so the overtones have to carry a knock.
  tone(out, { at, pitch: pitch * 2.7, level: level * 0.3, ring: table.ring * 0.6 });
  hiss(out, { at, pitch: pitch * 5, level: level * 0.8, ring: 0.025 });
}

/** @param {Output} output @param {number} at @param {number} length @param {number} level */
function slide({ out, timbre }, at, length, level) {
  const pitch = vary(timbre.tile.pitch * 0.5, 0.15);
  hiss(out, { at, pitch, level, attack: length / 2, ring: length });
}

/** A tune on the world's instrument. @param {Output} output @param {number} at @param {Motif} motif @param {number} level */
function tune({ out, timbre: { voice, root, scale } }, at, motif, level) {
  const total = voice.partials.reduce((sum, [, share]) => sum + share, 0);
  let start = at;
  for (const [degree, beats] of motif) {
    const octave = Math.floor(degree / scale.length);
    const pitch = vary(root, 0.002) * 2 ** (octave + scale[degree - octave * scale.length] / 12);
    const force = vary(level, 0.12) / total;
    voice.partials.forEach(([ratio, share], i) => {
      const ring = (voice.ring * Math.sqrt(beats / 2)) / (1 + i / 4);
      tone(out, { ...voice, at: start, pitch: pitch * ratio, level: force * share, ring });
    });
    start += beats * BEAT;
  }
}

/** @satisfies {Record<string, (output: Output, at: number, count?: number) => void>} */
export const SOUNDS = {
  // It lands on the table, then is pushed home against its neighbour.
  place(output, at) {
    thud(output, at, 0.55);
    click(output, at, 0.7);
    click(output, at + vary(0.042, 0.25), 0.42);
  },
  select(output, at) {
    click(output, at, 0.3);
  },
  shuffle(output, at) {
    for (let i = 0; i < 4; i++) slide(output, at + i * 0.21, 0.26, 0.12);
    for (let i = 0; i < 30; i++)
      click(output, at + vary(i + 1, 1 / (i + 1)) * 0.03, vary(0.2, 0.7), 0.22);
  },
  deal(output, at, count = 7) {
    for (let i = 0; i < Math.min(count, 21); i++) {
      thud(output, at + i * 0.07, 0.12);
      click(output, at + i * 0.07, vary(0.3, 0.3), 0.12);
    }
  },
  draw(output, at) {
    slide(output, at, 0.16, 0.25);
    click(output, at + vary(0.15, 0.1), 0.36);
  },
  pass(output, at) {
    thud(output, at, 0.85);
    thud(output, at + vary(0.15, 0.08), 0.75);
  },
  score(output, at, count = 3) {
    const length = Math.max(1, Math.min(count, 5));
    tune(
      output,
      at,
      Array.from({ length }, (_, i) => [i + 2, 0.8]),
      0.3,
    );
  },
  turn(output, at) {
    tune(output, at, output.timbre.turn, 0.2);
  },
  refuse(output, at) {
    const pitch = output.timbre.root * 0.75;
    for (const [delay, ratio] of [
      [0, 1],
      [0, 1.06],
      [0.11, 0.84],
      [0.11, 0.89],
    ]) {
      const note = { at: at + delay, level: 0.2, ring: 0.11, attack: 0.006 };
      tone(output.out, { ...note, pitch: vary(pitch * ratio, 0.01) });
    }
  },
  win(output, at) {
    const { win, scale, flourish = [] } = output.timbre;
    tune(output, at, win, 0.3);
    const last = at + BEAT * win.slice(0, -1).reduce((sum, [, beats]) => sum + beats, 0);
    tune(output, last, [[-scale.length, 6]], 0.2);
    for (const note of flourish) {
      (note.noise ? hiss : tone)(output.out, { ...note, at: at + note.at });
    }
  },
  loss(output, at) {
    tune(output, at, output.timbre.loss, 0.26);
  },
};
