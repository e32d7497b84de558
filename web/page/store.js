// What the browser keeps for one game. The engine cannot wait, so all is held in memory too, and
// written to IndexedDB behind its back. Each title has a database, which all its tabs share.
import { answerTo, isFullError, whenOpen } from './database.js';
import { notify } from './dom.js';

/** @typedef {import('./module.js').Bytes} Bytes */

const TABLE = 'files';
const INHERITED = /^(saves\/|settings\.txt$)/;
const UNKEPT = 'so saves and settings last only until this page is closed. You can download a save under Saves.';
const BLOCKED = `This browser does not let the page store anything, ${UNKEPT}`;
const FULL = `This browser’s storage is full, ${UNKEPT}`;

/** @param {string} title @param {boolean} mayCreate */
function openDatabase(title, mayCreate) {
  // Blanks are as `document.title` gives them.
  const request = indexedDB.open(`raycastle: ${title.replace(/[ \t\r\n]+/g, ' ')}`);
  request.onupgradeneeded = () => (mayCreate ? request.result.createObjectStore(TABLE) : request.transaction?.abort());
  return whenOpen(request);
}

/** @param {IDBDatabase} database @returns {Promise<[string, Bytes][]>} */
async function entriesOf(database) {
  const table = database.transaction(TABLE).objectStore(TABLE);
  const [names, contents] = await Promise.all([answerTo(table.getAllKeys()), answerTo(table.getAll())]);
  return names.map((name, i) => [String(name), contents[i]]);
}

/** As from "a/009.save" to "a/010.save". @param {string} name */
function nextName(name) {
  return name.replace(/\d+(?=[^\d]*$)/, (digits) => String(Number(digits) + 1).padStart(digits.length, '0'));
}

/** @param {unknown} error */
function complainOf(error) {
  notify(isFullError(error) ? FULL : BLOCKED);
}

export class Store {
  /** @type {Map<string, Bytes>} */
  #files = new Map();
  /** Names whose last change has not reached the database. @type {Map<string, object>} */
  #unsettled = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Those of the game's former titles. Only what the player deletes changes them. @type {IDBDatabase[]} */
  #inherited = [];

  /** Never fails: without a database, things last as long as the page. @param {string} game */
  async open(game) {
    try {
      this.#database = await openDatabase(game, true);
      await this.#refresh();
      // Another tab may have saved meanwhile.
      addEventListener('focus', () => this.#refresh().catch(() => notify(BLOCKED)));
    } catch {
      this.#database = undefined;
      notify(BLOCKED);
    }
  }

  /** Shows the saves and settings that were kept under these titles too. @param {string[]} titles */
  async inherit(titles) {
    if (!this.#database || !titles.length) return;
    const opened = await Promise.allSettled(titles.map((title) => openDatabase(title, false)));
    this.#inherited = opened.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    await this.#refresh().catch(complainOf);
  }

  async #refresh() {
    if (!this.#database) return;
    const inherited = (await Promise.all(this.#inherited.map(entriesOf))).flat();
    const kept = new Map([...inherited.filter(([name]) => INHERITED.test(name)), ...(await entriesOf(this.#database))]);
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

  /** Of its files and folders. @param {string} folder */
  namesIn(folder) {
    return [...new Set(this.entriesIn(folder).map(({ name }) => name.split('/')[0]))];
  }

  /** @param {string} name @param {Bytes | undefined} bytes undefined to remove it */
  set(name, bytes) {
    this.#change(name, bytes, (table) => (bytes ? table.put(bytes, name) : table.delete(name)));
    if (bytes || !INHERITED.test(name)) return;
    for (const database of this.#inherited) database.transaction(TABLE, 'readwrite').objectStore(TABLE).delete(name);
  }

  /** A new file with a number in its name, which goes up if it is taken. @param {string} name @param {Bytes} bytes */
  async add(name, bytes) {
    let free = name;
    await this.#change(name, bytes, async (table) => {
      while (await answerTo(table.count(free))) free = nextName(free);
      table.put(bytes, free);
    });
    if (free !== name) await this.#refresh().catch(complainOf);
  }

  /** Changes a file that other tabs change too. @param {string} name @param {(stored: Bytes) => Bytes} apply */
  update(name, apply) {
    const seen = this.get(name) ?? new Uint8Array();
    this.#change(name, apply(seen), async (table) => table.put(apply((await answerTo(table.get(name))) ?? seen), name));
  }

  /**
   * Changes the memory at once, and then the database, which no other tab can touch meanwhile.
   * @param {string} name
   * @param {Bytes | undefined} bytes
   * @param {(table: IDBObjectStore) => unknown} write
   */
  async #change(name, bytes, write) {
    const change = {};
    this.#remember(name, bytes);
    this.#unsettled.set(name, change);
    try {
      const transaction = this.#database?.transaction(TABLE, 'readwrite');
      if (!transaction) return;
      const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      await write(transaction.objectStore(TABLE));
      transaction.commit();
      if ((await ended).type === 'abort') complainOf(transaction.error);
      else if (this.#unsettled.get(name) === change) this.#unsettled.delete(name);
    } catch (error) {
      complainOf(error);
    }
  }
}
