// Reading what the player has dropped or picked: folders, zips and loose files.

/** @typedef {{ path: string, file: File }} Found */
/** @typedef {(name: string) => number} SizeWanted 0 for a file of no use */
/**
 * A folder or a zip, with its files' names starting with its path; or loose files, with an empty one.
 * @typedef {{ path: string, files: import('./module.js').NamedBytes[] }} Parcel
 */

const DEEPEST_FOLDER = 5; // as far as the engine looks
const MOST_FOLDERS = 2000;
const MOST_BYTES = 512 << 20;
const CLOSED_FOLDER = 'This browser does not let the page look into a dropped folder. Choose the folder instead.';

/** @param {FileSystemDirectoryEntry} folder */
async function entriesInFolder(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return entries;
    entries.push(...some);
  }
}

/** The nearest first. @param {FileSystemDirectoryEntry} top @param {SizeWanted} wanted @param {number} deepest @returns {Promise<Found[]>} */
async function search(top, wanted, deepest) {
  const folders = [top];
  const found = [];
  for (const folder of folders) {
    for (const entry of await entriesInFolder(folder)) {
      const path = entry.fullPath.slice(1);
      if (entry.isFile && wanted(entry.name)) {
        const file = new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        found.push({ path, file: await file });
      } else if (entry.isDirectory && folders.length < MOST_FOLDERS && path.split('/').length <= deepest + 1) {
        folders.push(/** @type {FileSystemDirectoryEntry} */ (entry));
      }
    }
  }
  return found;
}

/** @param {File} file @returns {Found} */
export function pickedFile(file) {
  return { path: file.webkitRelativePath || file.name, file };
}

/** To be called while the event lasts. @param {DataTransfer} drop @param {SizeWanted} wanted */
export async function filesInDrop(drop, wanted, deepest = DEEPEST_FOLDER) {
  const searches = [...drop.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [pickedFile(file)] : [];
    // Chromium lets a page that is itself a file read no entry.
    return search(/** @type {FileSystemDirectoryEntry} */ (entry), wanted, deepest).catch(() => {
      throw new Error(CLOSED_FOLDER);
    });
  });
  return (await Promise.all(searches)).flat();
}

/**
 * There is always at least one, though it may have no files.
 * @param {Found[]} found
 * @param {SizeWanted} wanted
 * @param {(name: string) => boolean} isArchive
 * @returns {Promise<Parcel[]>}
 */
export async function readParcels(found, wanted, isArchive) {
  /** @type {Map<string, Parcel>} */
  const parcels = new Map();
  let room = MOST_BYTES;
  for (const { path, file } of found) {
    const [top, ...below] = path.split('/');
    const largest = wanted(file.name);
    if (!largest || (below.length && isArchive(file.name))) continue;
    if (file.size > largest) throw new Error(`${path}: it is larger than the limit of ${largest >> 20} MB`);
    if ((room -= file.size) < 0) throw new Error(`Together they are beyond the limit of ${MOST_BYTES >> 20} MB.`);
    const key = below.length || isArchive(top) ? top : '';
    const parcel = parcels.get(key) ?? { path: key, files: [] };
    parcel.files.push({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) });
    parcels.set(key, parcel);
  }
  return parcels.size ? [...parcels.values()] : [{ path: '', files: [] }];
}
