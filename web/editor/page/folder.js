// Real folders, where the browser lets a page into them.
import { isFullError } from '../../page/database.js';
import { reasonOf } from '../../page/dom.js';
import { putListing } from './library.js';

/** @typedef {import('./editor.js').Change} Change */
/** @typedef {import('../../page/files.js').Found} Found */

// As in src/editor/keeping/parcel.h.
const MOST_PROJECT_FILES = 10000;
const MOST_PROJECT_BYTES = 512 << 20;

/** Hidden files are no part of a game, and nor are those that the browser is still writing. @param {string} name */
export const isOfProject = (name) => !/^\.|\.crswap$/.test(name);

/** @param {unknown} error */
const isNotFound = (error) => error instanceof DOMException && error.name === 'NotFoundError';

/** Undefined in place of an error that says it is not there. @param {unknown} error */
function allowAbsence(error) {
  if (!isNotFound(error)) throw error;
  return undefined;
}

/** It differs after each change. @param {File | undefined} file */
const versionOf = (file) => file && `${file.lastModified} ${file.size}`;

/** Throws if they are too much for a project. @param {Found[]} found */
export function checkSize(found) {
  if (found.length > MOST_PROJECT_FILES) throw new Error(`it has more than the limit of ${MOST_PROJECT_FILES} files`);
  if (found.reduce((sum, { file }) => sum + file.size, 0) > MOST_PROJECT_BYTES)
    throw new Error(`it is larger than the limit of ${MOST_PROJECT_BYTES >> 20} MB`);
}

/** All that is in it or below it, by its path from there. @param {FileSystemDirectoryHandle} top */
export async function filesInFolder(top) {
  /** @type {Found[]} */
  const found = [];
  const folders = [{ folder: top, above: '' }];
  for (const { folder, above } of folders) {
    for await (const entry of folder.values()) {
      const path = above + entry.name;
      if (!isOfProject(entry.name)) continue;
      if (entry instanceof FileSystemDirectoryHandle) folders.push({ folder: entry, above: `${path}/` });
      const file = entry instanceof FileSystemFileHandle && (await entry.getFile().catch(allowAbsence));
      if (file) found.push({ path, file });
    }
    checkSize(found);
  }
  return found;
}

/** @param {Found} found */
export async function readFound({ path, file }) {
  return { name: path, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** A project in a folder, as a Place of keeper.js. */
export class FolderProject {
  /** Of each file as this tab last read or wrote it. @type {Map<string, string | undefined>} */
  #versions = new Map();
  #folder;

  /** @param {string} id @param {FileSystemDirectoryHandle} folder */
  constructor(id, folder) {
    this.id = id;
    this.#folder = folder;
  }

  async changes() {
    const found = await filesInFolder(this.#folder);
    const versions = new Map(found.map(({ path, file }) => [path, versionOf(file)]));
    const fresh = found.filter(({ path }) => versions.get(path) !== this.#versions.get(path));
    const written = await Promise.all(fresh.map(readFound));
    const removed = [...this.#versions.keys()].filter((name) => !versions.has(name)).map((name) => ({ name }));
    this.#versions = versions;
    return [...written, ...removed];
  }

  /** The browser puts a file in place only once all of it is written. @param {Change} change */
  async #writeFile({ name, bytes }) {
    const parts = name.split('/');
    const own = parts.pop() ?? '';
    let folder = this.#folder;
    for (const part of parts) folder = await folder.getDirectoryHandle(part, { create: true });
    const old = await folder.getFileHandle(own).catch(allowAbsence);
    if (versionOf(await old?.getFile()) !== this.#versions.get(name)) throw new Error('another program has changed it');
    if (!bytes)
      return folder
        .removeEntry(own)
        .catch(allowAbsence)
        .then(() => this.#versions.delete(name));
    const handle = old ?? (await folder.getFileHandle(own, { create: true }));
    if (!old) this.#versions.set(name, versionOf(await handle.getFile())); // in case the rest fails
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
    this.#versions.set(name, versionOf(await handle.getFile()));
  }

  /** @param {Change[]} changes @param {string} title */
  async write(changes, title) {
    for (const change of changes) {
      await this.#writeFile(change).catch((error) => {
        throw new Error(isFullError(error) ? 'the disk is full' : reasonOf(error));
      });
    }
    await this.remember(title);
  }

  /** Without that, the maker only has to choose the folder again. @param {string} title */
  remember(title) {
    return putListing({ id: this.id, title, changed: Date.now(), folder: this.#folder }).catch(() => {});
  }
}
