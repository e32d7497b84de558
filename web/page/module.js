// A WebAssembly module that takes input and gives frames and sound, with JavaScript's values in place of
// pointers: a game's, or the editor's. web/module is the other side.
import { luaImports } from './lua.js';
import { unpack } from './unpack.js';

/** @typedef {Record<string, (...numbers: number[]) => unknown>} Imports */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ name: string, bytes: Bytes }} NamedBytes */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** As in src/ui/display.h. @typedef {{ width: number, height: number, density: number, clear: Box }} WindowShape */
/** A frame's rows may be longer than it is wide. @typedef {{ rows: ImageData, width: number }} Frame */

// As in web/module/devices.h.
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

const ENOSYS = 52;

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

export class Module {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  exports = {};
  #memory = new WebAssembly.Memory({ initial: 0 });
  #wishes = 0;
  isRunning = false;
  /** The keyboard, the mouse and gamepads. */
  controls = new Controls((...input) => this.#input(false, ...input));
  fingers = new Controls((...input) => this.#input(true, ...input));

  /**
   * libc links in a few system calls, for streams that are never used. Those not given answer ENOSYS.
   * @param {Imports} own
   * @param {Imports} calls
   */
  async instantiate(own, calls = {}) {
    if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(SIMD_PROBE)))
      throw new Error('This page needs WebAssembly SIMD, which this browser lacks. Please try a newer one.');
    if (typeof DecompressionStream !== 'function')
      throw new Error('This browser is too old to unpack the page. Please try a newer one.');
    const { instance } = await WebAssembly.instantiate(await unpack('module'), {
      page: { ...this.#deviceImports(), ...own },
      lua: luaImports(() => this.exports),
      wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => calls[String(name)] ?? (() => ENOSYS) }),
    });
    this.exports = /** @type {any} */ (instance.exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.exports._initialize();
  }

  /** @returns {Imports} */
  #deviceImports() {
    return {
      print_to_console: (at, size, isError) => {
        const lines = new TextDecoder().decode(this.bytes(at, size - 1));
        for (const line of lines.split('\n')) (isError ? console.error : console.log)(line);
      },
      local_date: (at, size) => {
        const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
        this.fill(local.toISOString().replace('T', ' '), at, size);
      },
    };
  }

  /** It gets no more input, wishes nothing, and is silent. */
  halt() {
    this.isRunning = false;
    this.#wishes = 0;
  }

  /** A view that lasts until the next call. @param {number} at @param {number} [size] */
  bytes(at, size) {
    return new Uint8Array(this.#memory.buffer, at >>> 0, size);
  }

  /** @param {number} at @param {number} size */
  copyOf(at, size) {
    return this.bytes(at, size).slice();
  }

  /** @param {number} at @param {number} count */
  words(at, count) {
    return new Uint32Array(this.#memory.buffer, at >>> 0, count);
  }

  /**
   * Copies as much of a value as fits, and returns its whole size; -1 if there is none.
   * @param {Bytes | string | undefined} value
   * @param {number} at
   * @param {number} size
   */
  fill(value, at, size) {
    const bytes = typeof value === 'string' ? new TextEncoder().encode(value) : value;
    if (bytes) this.bytes(at, size).set(bytes.subarray(0, size));
    return bytes?.length ?? -1;
  }

  /** Empty for NULL. @param {number} at */
  text(at) {
    return at ? new TextDecoder().decode(this.bytes(at, this.bytes(at).indexOf(0))) : '';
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
        this.bytes(at).set(bytes);
      }
      return use(...pointers);
    } finally {
      for (const at of pointers) this.exports.release(at);
    }
  }

  /** @param {number} at an RcFrame @returns {Frame} */
  frame(at) {
    const [pixels, width, height, stride] = this.words(at, 4);
    if (!pixels) throw new Error('out of memory');
    const bytes = new Uint8ClampedArray(this.#memory.buffer, pixels, 4 * stride * height);
    return { rows: new ImageData(bytes, stride), width };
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
    return this.frame(this.exports.draw(width, height, density, clear.x, clear.y, clear.width, clear.height));
  }

  /** @param {Int16Array} stereo */
  mix(stereo) {
    const at = this.isRunning ? this.exports.mix(stereo.length / 2) : 0;
    if (at) stereo.set(new Int16Array(this.#memory.buffer, at, stereo.length));
    else stereo.fill(0);
  }
}
