// The editor's module, as src/editor/editor.h has it. web/editor/module/host.c is the other side.
import { downloadAs } from '../../page/dom.js';
import { Module } from '../../page/module.js';
import { unpack } from '../../page/unpack.js';
import { SAMPLE_RATE } from '../../page/sound.js';

/** @typedef {import('../../page/module.js').Bytes} Bytes */
/** @typedef {import('../../page/module.js').NamedBytes} NamedBytes */
/** With no bytes, the file is removed. @typedef {{ name: string, bytes?: Bytes }} Change */
/** @typedef {Change & { stamp: number[] }} DueFile */
/** @typedef {{ file: string, line: number, message: string, isError: boolean }} Problem */
/**
 * Each is called from within the module, so none may call it back until it has waited for something.
 * @typedef {object} Host
 * @property {(id: string) => void} open
 * @property {() => void} create
 * @property {(id: string) => void} forget
 * @property {(what: string) => void} browse
 * @property {(file: string, line: number) => void} editText
 * @property {(text: string) => void} copy
 * @property {() => string} paste
 * @property {(error: Error) => void} stopped
 */

const BROWSED = ['assets', 'zip', 'folder'];

/** @param {number} hasWorked */
function needMemory(hasWorked) {
  if (!hasWorked) throw new Error('out of memory');
}

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(`raycastle/${name}`) ?? undefined;
  } catch {
    return undefined; // the browser allows no storage
  }
}

/** @param {string} name @param {string} text */
function remember(name, text) {
  try {
    localStorage.setItem(`raycastle/${name}`, text);
  } catch {
    // It is only such as whether the guide has been seen.
  }
}

export class Editor extends Module {
  /** @param {Host} host */
  async start(host) {
    /** @type {import('../../page/module.js').Imports} */
    const own = {
      open_project: (_, id) => host.open(this.text(id)),
      create_project: () => host.create(),
      forget_project: (_, id) => host.forget(this.text(id)),
      browse: (_, what) => host.browse(BROWSED[what]),
      edit_text: (_, file, line) => host.editText(this.text(file), line),
      download: (name, at, size) => downloadAs(this.text(name), new Blob([this.bytes(at, size)])),
      copy_text: (_, text) => host.copy(this.text(text)),
      pasted_text: (at, size) => this.fill(host.paste(), at, size),
      recall_text: (name, at, size) => this.fill(recall(this.text(name)), at, size),
      remember_text: (name, at, size) => remember(this.text(name), new TextDecoder().decode(this.bytes(at, size))),
    };
    const started = this.instantiate(own, {
      random_get: (at, size) => void crypto.getRandomValues(this.bytes(at, size)),
    });
    const [bundle] = await Promise.all([unpack('bundle'), started]);
    const at = this.exports.allocate(bundle.length);
    needMemory(at);
    this.fill(bundle, at, bundle.length);
    this.check(this.exports.start(at, bundle.length, Date.now() % 2 ** 31, SAMPLE_RATE));
    this.#guard(host);
    this.isRunning = true;
  }

  /** After a trap its memory may hold anything, so nothing more is taken from it. @param {Host} host */
  #guard(host) {
    const guarded = Object.entries(this.exports).map(([name, call]) => [
      name,
      (/** @type {number[]} */ ...numbers) => {
        if (!this.isRunning) return 0;
        try {
          return call(...numbers);
        } catch (thrown) {
          if (thrown instanceof Error && this.isRunning) host.stopped(thrown); // Lua throws a symbol
          throw thrown;
        }
      },
    ]);
    this.exports = Object.fromEntries(guarded);
  }

  /**
   * Lends the module a list of structs of three words. Bytes and text become pointers, and nothing NULL.
   * @template T
   * @param {(Bytes | string | number | undefined)[][]} structs
   * @param {(at: number) => T} use
   */
  #lendStructs(structs, use) {
    const fields = structs.flat();
    const values = fields.filter((field) => typeof field !== 'number' && field !== undefined);
    return this.lend([new Uint8Array(4 * fields.length), ...values], (at, ...pointers) => {
      let next = 0;
      const words = fields.map((field) =>
        typeof field === 'number' ? field : field === undefined ? 0 : pointers[next++],
      );
      this.words(at, fields.length).set(words);
      return use(at);
    });
  }

  /** @template T @param {Change[]} files @param {(at: number) => T} use */
  #lendFiles(files, use) {
    return this.#lendStructs(
      files.map(({ name, bytes }) => [name, bytes, bytes?.length]),
      use,
    );
  }

  /** What a function gives for 0, 1 and so on, until that is NULL. @param {string} name */
  *#each(name) {
    for (let index = 0, at; (at = this.exports[name](index)); index++) yield at;
  }

  /** @param {string} text */
  say(text) {
    this.lend([text], this.exports.say);
  }

  get notice() {
    return this.text(this.exports.notice());
  }

  /** Its middle, as shares of the canvas; or undefined. @param {string} name */
  findButton(name) {
    const found = this.text(this.lend([name], this.exports.find_button));
    return found ? found.split('\t').map(Number) : undefined;
  }

  /** @param {{ id: string, title: string, note: string }[]} projects */
  listProjects(projects) {
    const structs = projects.map(({ id, title, note }) => [id, title, note]);
    this.#lendStructs(structs, (at) => this.exports.list_projects(at, projects.length));
  }

  /** Empty for the browser's own storage. @param {string} folder */
  placeNewGames(folder) {
    this.lend([folder], this.exports.place_new_games);
  }

  /** @param {NamedBytes[]} files */
  open(files) {
    needMemory(this.#lendFiles(files, (at) => this.exports.open(at, files.length)));
  }

  /** Undefined while there is no project. */
  get title() {
    const at = this.exports.title();
    return at ? this.text(at) : undefined;
  }

  /** @param {NamedBytes} file */
  drop(file) {
    this.#lendFiles([file], this.exports.drop);
  }

  /** @param {string} name @param {NamedBytes[]} files */
  dropAsZip(name, files) {
    needMemory(
      this.lend([name], (named) => this.#lendFiles(files, (at) => this.exports.drop_as_zip(named, at, files.length))),
    );
  }

  /** @param {string} name @param {import('./media.js').Samples} samples */
  dropAsWav(name, { data, channels, rate }) {
    const frames = data.length / channels;
    needMemory(
      this.lend([name, new Uint8Array(data.buffer)], (...at) =>
        this.exports.drop_as_wav(at[0], at[1], frames, channels, rate),
      ),
    );
  }

  /** @returns {DueFile[]} */
  dueFiles() {
    return Array.from(this.#each('due_file'), (at) => {
      const [name, data, size, ...stamp] = this.words(at, 5);
      return { name: this.text(name), bytes: data ? this.copyOf(data, size) : undefined, stamp };
    });
  }

  /** @param {DueFile} file @param {string} failure empty if there was none */
  stored({ name, stamp: [low, high] }, failure) {
    this.lend([name, failure], (...at) => this.exports.stored(at[0], low, high, failure ? at[1] : 0));
  }

  storeAnew() {
    this.exports.store_anew();
  }

  hurry() {
    this.exports.hurry();
  }

  /** @param {Change} change */
  takeOutside(change) {
    this.#lendFiles([change], this.exports.take_outside);
  }

  /** @param {string} name */
  read(name) {
    const [data, size] = this.words(this.lend([name], this.exports.read), 2);
    return data ? this.copyOf(data, size) : undefined;
  }

  /** @param {NamedBytes} file */
  write(file) {
    this.#lendFiles([file], this.exports.write);
  }

  fileNames() {
    return Array.from(this.#each('file_name'), (at) => this.text(at));
  }

  /** @returns {Problem[]} */
  problems() {
    return Array.from(this.#each('problem'), (at) => {
      const [file, line, message, isError] = this.words(at, 4);
      return { file: this.text(file), line, message: this.text(message), isError: isError !== 0 };
    });
  }
}
