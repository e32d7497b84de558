// The WebAssembly module, with JavaScript's values in place of pointers. web/module is the other side.
import { element } from './dom.js';
import { luaImports } from './lua.js';

/** @typedef {import('./store.js').Store} Store */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ name: string, bytes: Bytes }} NamedBytes */
/** @typedef {{ number: number, name: string }} Key */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** As in src/ui/display.h. @typedef {{ width: number, height: number, density: number, clear: Box }} WindowShape */
/** A frame's rows may be longer than it is wide. @typedef {{ rows: ImageData, width: number }} Frame */

// As in web/module/player.c.
const WISH = {
  redraw: 1,
  mouse: 2,
  text: 4,
  screenshot: 8,
  quit: 16,
  fullScreen: 32,
  bare: 64,
  stay: 128,
  tab: 256,
  rewind: 512,
  play: 1024,
};
const INPUT = { key: 0, mouse: 1, pointer: 2, text: 3, focus: 4 };

// A module whose one function has a local variable of type v128.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

// libc links in a few system calls, for streams that the engine never uses. Each answers ENOSYS.
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 });

/** The contents of an element that holds them deflated, in base 64. @param {string} id */
async function unpack(id) {
  try {
    const holder = element(id, HTMLScriptElement);
    const letters = atob(holder.text);
    const deflated = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; i++) deflated[i] = letters.charCodeAt(i);
    const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error('This page is damaged or cut short. Please get another copy of it.');
  }
}

/** Input for the engine, all of it from fingers or none of it. */
export class Controls {
  #send;

  /** @param {(kind: number, key: number, amount: number, x?: number, y?: number) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {number} key @param {number} amount from 0, for up, to 1 */
  setKey(key, amount) {
    this.#send(INPUT.key, key, amount);
  }

  /** @param {number} key */
  tapKey(key) {
    this.setKey(key, 1);
    this.setKey(key, 0);
  }

  /** @param {number} right @param {number} down */
  moveMouse(right, down) {
    this.#send(INPUT.mouse, 0, 0, right, down);
  }

  /** In the frame's pixels. @param {{ x: number, y: number }} spot */
  point({ x, y }) {
    this.#send(INPUT.pointer, 0, 0, x, y);
  }
}

export class Engine {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  exports = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  pack = new Uint8Array();
  #wishes = 0;
  isRunning = false;
  /** The keyboard, the mouse and gamepads. */
  controls = new Controls((...input) => this.#input(false, ...input));
  fingers = new Controls((...input) => this.#input(true, ...input));

  /** @param {Store} store */
  static async load(store) {
    if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(SIMD_PROBE)))
      throw new Error('This game needs WebAssembly SIMD, which this browser lacks. Please try a newer one.');
    if (typeof DecompressionStream !== 'function')
      throw new Error('This browser is too old to unpack the game. Please try a newer one.');
    const engine = new Engine();
    const compiled = unpack('module').then((code) => WebAssembly.instantiate(code, engine.#imports(store)));
    const [{ instance }, pack] = await Promise.all([compiled, unpack('pack')]);
    engine.exports = /** @type {any} */ (instance.exports);
    engine.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    engine.pack = pack;
    engine.exports._initialize();
    return engine;
  }

  /** @param {Store} store */
  #imports(store) {
    /** @param {Bytes | string | undefined} value @param {number} at @param {number} size */
    const copy = (value, at, size) => {
      const bytes = typeof value === 'string' ? new TextEncoder().encode(value) : value;
      if (bytes) this.#bytes(at, size).set(bytes.subarray(0, size));
      return bytes?.length ?? -1;
    };
    /** @type {Record<string, (first: number, second: number, third: number) => unknown>} */
    const page = {
      stored_contents: (name, at, size) => copy(store.get(this.text(name)), at, size),
      stored_names: (folder, at, size) =>
        copy(
          store
            .namesIn(this.text(folder))
            .map((name) => `${name}\n`)
            .join(''),
          at,
          size,
        ),
      stored_write: (name, at, size) => store.set(this.text(name), this.#bytes(at, size).slice()),
      stored_add: (name, at, size) => store.add(this.text(name), this.#bytes(at, size).slice()),
      stored_change: (nameAt, at, size) => {
        const [name, change] = [this.text(nameAt), this.#bytes(at, size).slice()];
        store.update(name, (stored) => this.#applyChange(name, change, stored));
      },
      stored_remove: (name) => store.set(this.text(name), undefined),
      print_to_console: (at, size, isError) => {
        const lines = new TextDecoder().decode(this.#bytes(at, size - 1));
        for (const line of lines.split('\n')) (isError ? console.error : console.log)(line);
      },
      local_date: (at, size) => {
        const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
        copy(local.toISOString().replace('T', ' '), at, size);
      },
    };
    return { page, lua: luaImports(() => this.exports), wasi_snapshot_preview1: NO_SYSTEM };
  }

  /** A view that lasts until the next call. @param {number} at @param {number} [size] */
  #bytes(at, size) {
    return new Uint8Array(this.#memory.buffer, at >>> 0, size);
  }

  /** @param {number} at @param {number} size */
  copyOf(at, size) {
    return this.#bytes(at, size).slice();
  }

  /** Empty for NULL. @param {number} at */
  text(at) {
    return at ? new TextDecoder().decode(this.#bytes(at, this.#bytes(at).indexOf(0))) : '';
  }

  /** Throws the text, if there is any. @param {number} complaint */
  check(complaint) {
    if (complaint) throw new Error(this.text(complaint).trim());
  }

  /**
   * Lends the module copies of the values for as long as `use` runs.
   * @template T
   * @param {(Bytes | string)[]} values
   * @param {(...pointers: number[]) => T} use
   */
  lend(values, use) {
    const pointers = [];
    try {
      for (const value of values) {
        const bytes = typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : value;
        const at = this.exports.allocate(bytes.length);
        if (!at) throw new Error('out of memory');
        pointers.push(at);
        this.#bytes(at).set(bytes);
      }
      return use(...pointers);
    } finally {
      for (const at of pointers) this.exports.release(at);
    }
  }

  /** @param {number} at an RcFrame @returns {Frame} */
  #frame(at) {
    const [pixels, width, height, stride] = new Uint32Array(this.#memory.buffer, at >>> 0, 4);
    if (!pixels) throw new Error('out of memory');
    const bytes = new Uint8ClampedArray(this.#memory.buffer, pixels, 4 * stride * height);
    return { rows: new ImageData(bytes, stride), width };
  }

  /** @param {string} name @param {Bytes} change @param {Bytes} stored */
  #applyChange(name, change, stored) {
    const writer = this.lend([name, change, stored], (...at) =>
      this.exports.apply_change(at[0], at[1], change.length, at[2], stored.length),
    );
    if (!writer) throw new Error('out of memory');
    const [data, size] = new Uint32Array(this.#memory.buffer, writer >>> 0, 2);
    return this.#bytes(data, size).slice();
  }

  formerTitles() {
    return this.text(this.exports.former_titles()).split('\n').slice(0, -1);
  }

  readSettings() {
    this.exports.read_settings();
  }

  /** @param {boolean} inLab @param {boolean} forFingers @param {number} width */
  drawCover(inLab, forFingers, width) {
    return this.#frame(this.exports.draw_cover(Number(inLab), Number(forFingers), width));
  }

  /**
   * Each verb that is of use in the game, by its name. Only the game's own have a label.
   * @returns {Map<string, {label: string, keys: Key[]}>}
   */
  bindings() {
    /** @param {string} key */
    const parse = (key) => ({ number: parseInt(key), name: key.slice(key.indexOf('=') + 1) });
    const lines = this.text(this.exports.bindings()).split('\n');
    return new Map(
      lines.map((line) => {
        const [verb, label, ...keys] = line.split('\t');
        return [verb, { label, keys: keys.map(parse) }];
      }),
    );
  }

  /** @param {boolean} inLab @param {number} sampleRate */
  start(inLab, sampleRate) {
    this.check(this.exports.start(Number(inLab), Date.now() % 2 ** 31, sampleRate));
    this.isRunning = true;
  }

  stop() {
    this.isRunning = false;
    this.#wishes = 0;
    this.exports.stop();
  }

  /** @param {boolean} byFinger @param {number} kind */
  #input(byFinger, kind, key = 0, amount = 0, x = 0, y = 0, text = 0) {
    if (this.isRunning) this.exports.input(kind, Number(byFinger), key, amount, x, y, text);
  }

  /** @param {string} text */
  type(text) {
    this.lend([text], (at) => this.#input(false, INPUT.text, 0, 0, 0, 0, at));
  }

  /** @param {number} key @param {string} label one ASCII character */
  labelKey(key, label) {
    this.exports.label_key(key, label.charCodeAt(0));
  }

  /** @param {boolean} hasFocus */
  setFocus(hasFocus) {
    this.#input(false, INPUT.focus, 0, Number(hasFocus));
  }

  /** @param {boolean} isOn */
  setFullScreen(isOn) {
    this.exports.set_full_screen(Number(isOn));
  }

  /** @param {number} seconds */
  update(seconds) {
    this.#wishes = this.exports.update(seconds);
  }

  /** As of the last update. @param {keyof WISH} wish */
  wants(wish) {
    return (this.#wishes & WISH[wish]) !== 0;
  }

  /** @param {WindowShape} shape */
  draw({ width, height, density, clear }) {
    return this.#frame(this.exports.draw(width, height, density, clear.x, clear.y, clear.width, clear.height));
  }

  /** @param {Int16Array} stereo */
  mix(stereo) {
    const at = this.isRunning ? this.exports.mix(stereo.length / 2) : 0;
    if (at) stereo.set(new Int16Array(this.#memory.buffer, at, stereo.length));
    else stereo.fill(0);
  }

  /** Undefined if it is not one of this game's. @param {Bytes} file */
  describeSave(file) {
    const text = this.lend([file], (at) => this.text(this.exports.describe_save(at, file.length)));
    const [date, place, name] = text.split('\t');
    return text ? { date, place, name } : undefined;
  }

  /** Throws the reason if it is not one of this game's. @param {Bytes} file */
  checkSave(file) {
    this.lend([file], (at) => this.check(this.exports.check_save(at, file.length)));
  }

  /** Keeps any game in progress as an automatic save. */
  saveInCase() {
    if (this.wants('stay')) this.exports.save_in_case();
  }

  /** Keeps it, and plays it. @param {Bytes} file */
  importSave(file) {
    this.lend([file], (at) => this.check(this.exports.import_save(at, file.length)));
  }
}
