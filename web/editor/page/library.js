// The projects that the browser keeps, in one database that all tabs share.
//
// Each batch of files is one transaction, which also adds the project's next revision. If another tab
// has taken that number, all of it fails: so no tab writes over what it has not seen, and none has to
// read first, for which a closing page has no time.
import { answerTo, isFullError, whenOpen } from '../../page/database.js';

/** @typedef {import('./editor.js').Change} Change */
/** One with a folder has its files there. @typedef {{ id: string, title: string, changed: number, folder?: FileSystemDirectoryHandle }} Listing */

const TABLES = ['projects', 'files', 'revisions'];
const KEPT_REVISIONS = 1000; // no tab falls so far behind, since it catches up whenever it shows

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/** @type {IDBDatabase | undefined} */
let library;

async function openLibrary() {
  const request = indexedDB.open('raycastle editor');
  request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
  library = await whenOpen(request);
  library.onclose = () => (library = undefined); // as when the site's data are cleared
  return library;
}

/** @param {unknown} error */
function explain(error) {
  if (isFullError(error)) return 'the browser’s storage is full';
  if (!library) return 'this browser does not let the page store anything';
  if (error instanceof DOMException && error.name === 'ConstraintError') return 'another tab has changed the project';
  return error instanceof Error ? error.message : 'the browser gave no reason';
}

/**
 * Does some work with the tables. It starts at once if the database is open.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, files: IDBObjectStore, revisions: IDBObjectStore) => T} work
 */
async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const database = library ?? (await (opening ??= openLibrary().finally(() => (opening = undefined))));
    const begun = (transaction = database.transaction(TABLES, mode, { durability: 'strict' }));
    const ended = new Promise((resolve) => (begun.oncomplete = begun.onabort = resolve));
    const [projects, files, revisions] = TABLES.map((table) => begun.objectStore(table));
    const result = await work(projects, files, revisions);
    transaction = undefined;
    if ((await ended).type === 'abort') throw begun.error;
    return result;
  } catch (error) {
    if (transaction && !transaction.error) transaction.abort();
    throw new Error(explain(error), { cause: error });
  }
}

/** The keys of a project's files or revisions, from one on. @param {string} id */
const keysOf = (id, from = -Infinity) => IDBKeyRange.bound([id, from], [id, []]);

/** @param {IDBObjectStore} revisions @param {string} id @returns {Promise<number>} */
async function lastRevision(revisions, id) {
  return (await answerTo(revisions.openCursor(keysOf(id), 'prev')))?.value ?? 0;
}

export function newProjectId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The latest first. */
export async function allListings() {
  /** @type {Listing[]} */
  const all = await transact('readonly', (projects) => answerTo(projects.getAll()));
  return all.sort((a, b) => b.changed - a.changed);
}

/** @param {Listing} listing */
export function putListing(listing) {
  return transact('readwrite', (projects) => projects.put(listing, listing.id));
}

/** A tab that has it open sees its files go, and can undo that. @param {string} id */
export function deleteProject(id) {
  return transact('readwrite', async (projects, files, revisions) => {
    const next = (await lastRevision(revisions, id)) + 1;
    projects.delete(id);
    files.delete(keysOf(id));
    revisions.add(next, [id, next]);
  });
}

/** A project in the database, as a Place of keeper.js. */
export class StoredProject {
  #revision = 0; // the last that this tab has seen
  /** @type {Set<string>} */
  #names = new Set();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  async changes() {
    const { last, count, stored } = await transact('readonly', async (_, files, revisions) => {
      const revision = await lastRevision(revisions, this.id);
      /** @type {(Change & { revision: number })[] | false} */
      const all = revision > this.#revision && (await answerTo(files.getAll(keysOf(this.id))));
      return { last: revision, count: await answerTo(files.count(keysOf(this.id))), stored: all };
    });
    if (!stored && count === this.#names.size) return [];
    if (!stored) {
      [this.#revision, this.#names] = [last, new Set()]; // the browser's data have been cleared
      return undefined;
    }
    const names = new Set(stored.map(({ name }) => name));
    const removed = [...this.#names].filter((name) => !names.has(name)).map((name) => ({ name }));
    const written = stored.filter(({ revision }) => revision > this.#revision);
    [this.#revision, this.#names] = [last, names];
    return [...written, ...removed];
  }

  /** @param {Change[]} changes @param {string} title */
  async write(changes, title) {
    const [{ id }, revision] = [this, this.#revision + 1];
    await transact('readwrite', (projects, files, revisions) => {
      revisions.add(revision, [id, revision]);
      revisions.delete([id, revision - KEPT_REVISIONS]);
      projects.put({ id, title, changed: Date.now() }, id);
      for (const { name, bytes } of changes) {
        if (bytes) files.put({ name, bytes, revision }, [id, name]);
        else files.delete([id, name]);
      }
      files.transaction.commit();
    });
    this.#revision = revision;
    for (const { name, bytes } of changes) this.#names[bytes ? 'add' : 'delete'](name);
  }
}
