// The module of a game's page. web/module/player.c is the other side.
import { Module } from './module.js';
import { unpack } from './unpack.js';

/** @typedef {import('./store.js').Store} Store */
/** @typedef {import('./module.js').Bytes} Bytes */
/** @typedef {{ number: number, name: string }} Key */
/** As in web/module/layers.c. @typedef {{ width: number, height: number, lowestHeight: number, keepsTiles: number }} Layout */

export class Engine extends Module {
  pack = new Uint8Array();

  /** @param {Store} store */
  static async load(store) {
    const engine = new Engine();
    [, engine.pack] = await Promise.all([engine.instantiate(engine.#imports(store)), unpack('pack')]);
    return engine;
  }

  /** @param {Store} store @returns {import('./module.js').Imports} */
  #imports(store) {
    return {
      stored_contents: (name, at, size) => this.fill(store.get(this.text(name)), at, size),
      stored_names: (folder, at, size) =>
        this.fill(
          store
            .namesIn(this.text(folder))
            .map((name) => `${name}\n`)
            .join(''),
          at,
          size,
        ),
      stored_write: (name, at, size) => store.set(this.text(name), this.copyOf(at, size)),
      stored_add: (name, at, size) => store.add(this.text(name), this.copyOf(at, size)),
      stored_change: (nameAt, at, size) => {
        const [name, change] = [this.text(nameAt), this.copyOf(at, size)];
        store.update(name, (stored) => this.#applyChange(name, change, stored));
      },
      stored_remove: (name) => store.set(this.text(name), undefined),
    };
  }

  /** @param {string} name @param {Bytes} change @param {Bytes} stored */
  #applyChange(name, change, stored) {
    const writer = this.lend([name, change, stored], (...at) =>
      this.exports.apply_change(at[0], at[1], change.length, at[2], stored.length),
    );
    if (!writer) throw new Error('out of memory');
    const [data, size] = this.words(writer, 2);
    return this.copyOf(data, size);
  }

  formerTitles() {
    return this.text(this.exports.former_titles()).split('\n').slice(0, -1);
  }

  readSettings() {
    this.exports.read_settings();
  }

  /** @param {boolean} inLab @param {boolean} forFingers @param {number} width */
  drawCover(inLab, forFingers, width) {
    return this.frame(this.exports.draw_cover(Number(inLab), Number(forFingers), width));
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
    this.halt();
    this.exports.stop();
  }

  /** Of the frame that was just drawn. @returns {Layout} */
  layout() {
    const [width, height, lowestHeight, keepsTiles] = this.words(this.exports.layout(), 4);
    return { width, height, lowestHeight, keepsTiles };
  }

  /** One that has gone has no frame. */
  *changedTiles() {
    for (let at; (at = this.exports.next_tile());) {
      const [pixels, , , , x, y] = this.words(at, 6);
      yield { x, y, frame: pixels ? this.frame(at) : undefined };
    }
  }

  /** In seconds: since the last turn, and for this one's frame. @param {number} interval @param {number} drawing */
  pace(interval, drawing) {
    this.exports.pace(interval, drawing);
  }

  /** @param {boolean} isOn */
  setFullScreen(isOn) {
    this.exports.set_full_screen(Number(isOn));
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
