// The player's own Wolfenstein files: finding them in what was dropped or picked, and keeping them.

/** @typedef {import('./engine.js').NamedBytes} NamedBytes */
/** @typedef {{ folder: string, file: File }} Found */

const KEPT_FILES = 'original';
const DEEPEST_FOLDER = 3; // as the shops install the game
const LARGEST_FILE = 64 << 20;
const EXTENSIONS = ['wl6', 'sod', 'sd1', 'wl3', 'sd2', 'sd3', 'wl1', 'sdm']; // the fullest game first
const CLOSED_FOLDER = 'This browser does not let the page look into a dropped folder. Choose the folder instead.';
const NOT_FOUND =
  'There is no data file of Wolfenstein 3D here, such as VSWAP.WL6. If they are in an archive or an installer, unpack it first.';

/**
 * Which of the original's files has such a name, as a number; -1 for none.
 * @param {import('./engine.js').Engine} engine
 * @param {string} name
 */
export function roleOf(engine, name) {
  return engine.lend([name], engine.exports.file_role);
}

/** @param {FileSystemEntry} entry @param {(name: string) => boolean} isWanted @returns {Promise<Found[]>} */
async function search(entry, isWanted, depth = 0) {
  if (entry.isFile) {
    if (!isWanted(entry.name)) return [];
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ folder: entry.fullPath.slice(0, -entry.name.length), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  while (depth <= DEEPEST_FOLDER) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) break;
    for (const inner of some) found.push(...(await search(inner, isWanted, depth + 1)));
  }
  return found;
}

/** @param {File} file @returns {Found} */
export function pickedFile(file) {
  return { folder: file.webkitRelativePath.slice(0, -file.name.length), file };
}

/** To be called while the event lasts. @param {DataTransfer} drop @param {(name: string) => boolean} isWanted */
export async function filesInDrop(drop, isWanted) {
  const searches = [...drop.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    // Chromium lets a page that is itself a file read no entry.
    if (entry?.isDirectory) return search(entry, isWanted).catch(() => Promise.reject(new Error(CLOSED_FOLDER)));
    return Promise.resolve(file ? [pickedFile(file)] : []);
  });
  return (await Promise.all(searches)).flat();
}

/**
 * Reads the fullest game among them.
 * @param {import('./engine.js').Engine} engine
 * @param {Found[]} found
 * @returns {Promise<NamedBytes[]>}
 */
export async function readFullestGame(engine, found) {
  const usable = found.filter(({ file }) => roleOf(engine, file.name) >= 0);
  const sets = [...new Set(usable.map(({ folder }) => folder))].flatMap((folder) =>
    EXTENSIONS.map((extension) => {
      /** @param {string} wanted */
      const named = (wanted) =>
        usable
          .filter((one) => one.folder === folder && one.file.name.toLowerCase().endsWith(`.${wanted}`))
          .map(({ file }) => file);
      // Spear's missions borrow what they lack, and beside GAMEMAPS a MAPTEMP is an editor's copy.
      const own = named(extension).sort(
        (a, b) => Number(/^gamemaps/i.test(a.name)) - Number(/^gamemaps/i.test(b.name)),
      );
      const files = own.length && /^sd\d/.test(extension) ? [...named('sod'), ...own] : own;
      return {
        rank: EXTENSIONS.indexOf(extension),
        byRole: new Map(files.map((file) => [roleOf(engine, file.name), file])),
      };
    }),
  );
  const [best] = sets.sort((a, b) => b.byRole.size - a.byRole.size || a.rank - b.rank);
  if (!best?.byRole.size) throw new Error(NOT_FOUND);
  return Promise.all(
    [...best.byRole.values()].map(async (file) => {
      if (file.size > LARGEST_FILE) throw new Error(`${file.name} is too large to be one of the game’s files.`);
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    }),
  );
}

/** @param {import('./store.js').Store} store */
export function keptFiles(store) {
  return store.entriesIn(KEPT_FILES);
}

/** In place of any others. @param {import('./store.js').Store} store @param {NamedBytes[]} files */
export function keepFiles(store, files) {
  for (const name of store.namesIn(KEPT_FILES)) store.set(`${KEPT_FILES}/${name}`, undefined);
  for (const { name, bytes } of files) store.set(`${KEPT_FILES}/${name}`, bytes);
}
