// What the browser keeps for one game. The engine cannot wait, so all is held in memory too, and
// written to IndexedDB behind its back.
import { notify } from './dom.js';

/** @typedef {import('./engine.js').Bytes} Bytes */

const TABLE = 'files';
const OPENING_SECONDS = 4; // some browsers that block storage never answer
const UNKEPT = 'so saves and settings last only until this page is closed. You can download a save under Saves.';
const BLOCKED = `This browser does not let the page store anything, ${UNKEPT}`;
const FULL = `This browser’s storage is full, ${UNKEPT}`;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  /** @type {Map<string, Bytes>} */
  #files = new Map();
  /** Names whose last change has not reached the database. @type {Map<string, object>} */
  #unsettled = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;

  /** Never fails: without a database, things last as long as the page. @param {string} game */
  async open(game) {
    try {
      const request = indexedDB.open(`raycastle: ${game}`);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      /** @type {Promise<never>} */
      const silence = new Promise((_, reject) => setTimeout(reject, OPENING_SECONDS * 1000));
      this.#database = await Promise.race([answerTo(request), silence]);
      await this.#refresh();
      // Another tab may have saved meanwhile, under a name that this one would take next.
      addEventListener('focus', () => this.#refresh().catch(() => notify(BLOCKED)));
    } catch {
      this.#database = undefined;
      notify(BLOCKED);
    }
  }

  async #refresh() {
    const table = this.#database?.transaction(TABLE).objectStore(TABLE);
    if (!table) return;
    const [names, contents] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())]);
    const kept = new Map(names.map((name, i) => [String(name), contents[i]]));
    for (const name of [...this.#files.keys(), ...kept.keys()]) {
      if (!this.#unsettled.has(name)) this.#remember(name, kept.get(name));
    }
  }

  /** @param {string} name @param {Bytes | undefined} bytes */
  #remember(name, bytes) {
    if (bytes) this.#files.set(name, bytes);
    else this.#files.delete(name);
  }

  /** @param {string} name */
  get(name) {
    return this.#files.get(name);
  }

  /** All that is in a folder or below it, by its path from there. @param {string} folder */
  entriesIn(folder) {
    return [...this.#files]
      .filter(([name]) => name.startsWith(`${folder}/`))
      .map(([name, bytes]) => ({ name: name.slice(folder.length + 1), bytes }));
  }

  /** @param {string} folder */
  namesIn(folder) {
    return this.entriesIn(folder).map(({ name }) => name);
  }

  /** @param {string} name @param {Bytes | undefined} bytes undefined to remove it */
  set(name, bytes) {
    const change = {};
    /** @param {unknown} error */
    const complain = (error) =>
      notify(error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED);
    this.#remember(name, bytes);
    this.#unsettled.set(name, change);
    try {
      const transaction = this.#database?.transaction(TABLE, 'readwrite');
      if (!transaction) return;
      transaction.onabort = () => complain(transaction.error);
      transaction.oncomplete = () => this.#unsettled.get(name) === change && this.#unsettled.delete(name);
      if (bytes) transaction.objectStore(TABLE).put(bytes, name);
      else transaction.objectStore(TABLE).delete(name);
      transaction.commit();
    } catch (error) {
      complain(error);
    }
  }
}
