// What the maker brings, by dropping it on the page or choosing it: pictures, sounds, zips and folders.
import { element, onDrop, onPick, reasonOf } from '../../page/dom.js';
import { filesInDrop, pickedFile } from '../../page/files.js';
import { checkSize, filesInFolder, isOfProject, readFound } from './folder.js';
import { convertPicture, convertSound, mediumOf } from './media.js';

/** @typedef {import('../../page/files.js').Found} Found */

export class Arrivals {
  #editor;
  #keeper;

  /** @param {import('./editor.js').Editor} editor @param {import('./keeper.js').Keeper} keeper */
  constructor(editor, keeper) {
    this.#editor = editor;
    this.#keeper = keeper;
    onDrop((drop) => this.#takeDrop(drop));
    onPick('pick-assets', (files) => this.#takeFiles(files));
    onPick('pick-zip', (files) => this.#takeFiles(files));
    onPick('pick-folder', (files) => {
      const found = files.map(pickedFile);
      if (found.length) this.#copyFolder(found[0].path.split('/')[0], Promise.resolve(found));
    });
  }

  /** @param {string} name @returns {(error: unknown) => void} */
  #failure(name) {
    return (error) => this.#editor.say(`${name} cannot be used: ${reasonOf(error).replace(/\.$/, '')}.`);
  }

  /** @param {string} what assets, zip or folder */
  async browse(what) {
    if (what !== 'folder' || !window.showDirectoryPicker) return element(`pick-${what}`, HTMLInputElement).click();
    try {
      await this.#keeper.openFolder(await window.showDirectoryPicker({ mode: 'readwrite' }));
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) this.#failure('The folder')(error);
    }
  }

  /** @param {File} file */
  async #takeFile(file) {
    const medium = await mediumOf(file);
    const stem = file.name.replace(/(?<=.)\.[^.]*$/, '');
    if (medium === 'picture') return this.#editor.drop({ name: `${stem}.png`, bytes: await convertPicture(file) });
    if (medium === 'sound') return this.#editor.dropAsWav(`${stem}.wav`, await convertSound(file));
    const found = pickedFile(file);
    checkSize([found]);
    this.#editor.drop(await readFound(found));
  }

  /** @param {File[]} files */
  async #takeFiles(files) {
    for (const file of files) await this.#takeFile(file).catch(this.#failure(file.name));
  }

  /** It comes in as its zip would. @param {string} name @param {Promise<Found[]>} search */
  async #copyFolder(name, search) {
    try {
      const found = (await search).filter(({ path }) => path.split('/').slice(1).every(isOfProject));
      if (!found.some(({ file }) => file.name.toLowerCase() === 'game.xml')) throw new Error('it has no game.xml');
      checkSize(found);
      this.#editor.say(`This is a copy of ${name}, kept in the browser. The folder itself is left as it is.`);
      this.#editor.dropAsZip(`${name}.zip`, await Promise.all(found.map(readFound)));
    } catch (error) {
      this.#failure(name)(error);
    }
  }

  /** @param {DataTransfer} drop */
  #takeDrop(drop) {
    const item = [...drop.items].find((one) => one.webkitGetAsEntry()?.isDirectory);
    if (!item) return this.#takeFiles([...drop.files]);
    const name = item.webkitGetAsEntry()?.name ?? '';
    // Chromium lets a page that is itself a file read a folder only by its handle.
    const byHandle = item.getAsFileSystemHandle?.().then(filesInFolder);
    return this.#copyFolder(name, byHandle ?? filesInDrop(drop, (entry) => Number(isOfProject(entry)), Infinity));
  }
}
