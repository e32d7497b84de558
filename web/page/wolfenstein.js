// The cover of a page that plays from the player's own files: adding games and map sets, choosing one,
// and forgetting one.
import { hideCover, showCover } from './cover.js';
import { element, failure, make, notify, onClick, onPick, setStatus } from './dom.js';
import { filesInDrop, pickedFile, readParcels } from './files.js';
import { chooseGame, findOriginals, isArchive, openGame, sizeWanted } from './originals.js';
import { Shelf } from './shelf.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./module.js').NamedBytes} NamedBytes */
/** @typedef {import('./files.js').Parcel} Parcel */
/** @typedef {import('./shelf.js').Kept} Kept */
/** With the name of its folder or zip, which loose files lack. @typedef {import('./originals.js').Original & { name: string }} Brought */

const MOST_FILES_OF_A_MOD = 4; // more that cannot be played are taken for part of a game
const QUIT_FIRST = 'To add a map set or another game, quit this one first.';
const NOT_KEPT = 'This browser did not keep your files, perhaps because its storage was full. Please add them again.';

/** @param {NamedBytes[]} files */
const withoutFolders = (files) => files.map(({ name, bytes }) => ({ name: name.replace(/.*\//s, ''), bytes }));

/** Whether they are different files of one edition. @param {NamedBytes[]} files */
function belongTogether(files) {
  const names = files.map(({ name }) => name.toLowerCase());
  return new Set(names).size === names.length && new Set(names.map((name) => name.split('.')[1])).size === 1;
}

class OwnFiles {
  #engine;
  #store;
  #shelf;
  #list = element('shelf', HTMLSelectElement);
  /** The title of what is open. */
  #open = '';
  /** Files that could not be played, which the next ones may complete. @type {Brought | undefined} */
  #waiting;

  /** @param {Engine} engine @param {import('./store.js').Store} store */
  constructor(engine, store) {
    this.#engine = engine;
    this.#store = store;
    this.#shelf = new Shelf(store);
    for (const [button, picker] of Object.entries({ pick: 'picker', 'pick-folder': 'folder-picker' })) {
      onClick(button, () => element(picker, HTMLElement).click());
      onPick(picker, (files) => this.#take(Promise.resolve(files.map(pickedFile))));
    }
    this.#list.addEventListener('change', () => this.#choose(this.#list.value));
    this.#list.addEventListener('keydown', (event) => event.stopPropagation()); // or it would start the game
    this.#offerToForget();
    hideCover();
    this.#showList();
    element('files', HTMLElement).hidden = false;
  }

  /** Opens what was played last. */
  async begin() {
    const { choice } = this.#shelf;
    const [all, loose] = [this.#shelf.all(), this.#shelf.looseFiles()];
    if (all.length) {
      this.#shelf.forgetLooseFiles(); // they are on the shelf by now
      await this.#chooseOrAny(choice);
    } else if (loose.length) {
      await this.#add([{ path: '', files: loose }]).catch(() => setStatus(NOT_KEPT, true));
    }
    if (choice && !this.#shelf.all().some(({ title }) => title === choice)) setStatus(NOT_KEPT, true);
  }

  /** To be called while the event lasts. @param {DataTransfer} drop */
  takeDrop(drop) {
    if (this.#engine.isRunning) notify(QUIT_FIRST);
    else this.#take(filesInDrop(drop, (name) => sizeWanted(this.#engine, name)));
  }

  // ---- Choosing ----

  #showList() {
    const all = this.#shelf.all();
    this.#list.replaceChildren(...all.map(({ title }) => Object.assign(make('option', title), { value: title })));
    if (this.#open) this.#list.value = this.#open;
    element('kept', HTMLElement).hidden = !all.length;
  }

  /** It keeps the game that it was played over, since its saves are for that one. @param {Kept} kept */
  #gameFor({ mod = '', files, over }) {
    const all = this.#shelf.all().filter((kept) => !kept.mod);
    const former = all.filter(({ title }) => title === over);
    const games = former.length ? former : all;
    const contents = games.map((game) => game.files);
    return games[chooseGame(this.#engine, mod, files, contents)];
  }

  /** Returns the title of the game that a mod is played over. @param {Kept} kept */
  async #show(kept) {
    if (this.#engine.isRunning) throw new Error(QUIT_FIRST);
    const game = kept.mod ? this.#gameFor(kept) : kept;
    const { edition, warning } = openGame(this.#engine, game.files, kept.mod, kept.mod ? kept.files : []);
    this.#open = this.#shelf.choice = kept.title;
    await showCover(this.#engine, this.#store);
    const about = kept.mod ? `A map set, played over ${game.title}` : `Your files: ${edition}`;
    setStatus(warning ? `${about}\nNote: ${warning}.` : about);
    return kept.mod && game.title;
  }

  /** @param {string} title */
  async #choose(title) {
    const kept = this.#shelf.all().find((one) => one.title === title);
    if (kept) await this.#show(kept).catch(failure('That cannot be played.\n'));
    this.#showList();
  }

  /** That one if it opens, or else a game. @param {string} title */
  async #chooseOrAny(title) {
    await this.#choose(title);
    const game = this.#shelf.all().find(({ mod }) => !mod);
    if (!this.#open && game) await this.#choose(game.title);
  }

  #offerToForget() {
    const dialog = element('forgetting', HTMLDialogElement);
    onClick('forget', () => {
      element('forgotten', HTMLElement).textContent = this.#list.value;
      dialog.showModal();
    });
    onClick('forget-it', () => {
      this.#shelf.forget(this.#list.value);
      this.#open = '';
      hideCover();
      this.#chooseOrAny('');
    });
  }

  // ---- Adding ----

  /** @param {Promise<import('./files.js').Found[]>} found */
  async #take(found) {
    const engine = this.#engine;
    try {
      const parcels = await readParcels(
        await found,
        (name) => sizeWanted(engine, name),
        (name) => isArchive(engine, name),
      );
      await this.#add(parcels);
      element('play', HTMLElement).focus();
    } catch (error) {
      failure('Those files cannot be played.\n')(error);
    }
  }

  /** @param {Parcel} parcel @returns {Brought[]} */
  #unpack({ path, files }) {
    const found = findOriginals(this.#engine, path, files);
    const stem = files[0].name === path ? path.replace(/\.\w+$/, '') : path;
    const newest = found.filter((one) => one === found.find(({ edition }) => edition === one.edition));
    // The fullest goes last, and so is open in the end.
    return newest.map((one) => ({ ...one, name: newest.length > 1 ? '' : stem })).reverse();
  }

  /** With the waiting files, if they belong together. @param {Brought} brought */
  #completed(brought) {
    if (brought.kind !== 'mod' || !this.#waiting) return brought;
    const files = withoutFolders([...this.#waiting.files, ...brought.files]);
    if (!belongTogether(files)) return brought;
    return { ...findOriginals(this.#engine, '', files)[0], name: this.#waiting.name || brought.name };
  }

  /** @param {Brought} brought */
  async #shelve({ kind, edition, name, files }) {
    const own = name || edition || 'Map set';
    const title = kind === 'release' ? edition : this.#shelf.titleFor(own, files);
    const former = this.#shelf.all().find((kept) => kept.title === title);
    const kept = { title, files, mod: kind === 'mod' ? own : undefined, over: former?.over };
    this.#shelf.keep({ ...kept, over: await this.#show(kept) });
    this.#showList();
  }

  /** Games go first, so that mods find them. @param {Parcel[]} parcels */
  async #add(parcels) {
    const all = parcels.flatMap((parcel) => this.#unpack(parcel));
    const early = this.#waiting;
    for (const one of [...all.filter(({ kind }) => kind !== 'mod'), ...all.filter(({ kind }) => kind === 'mod')]) {
      const brought = this.#completed(one);
      this.#waiting = brought.kind === 'mod' ? brought : undefined;
      await this.#shelve(brought);
      this.#waiting = undefined;
    }
    // A map set may have come before its game. If it still cannot be played, the player has been told why.
    if (early && early.files.length <= MOST_FILES_OF_A_MOD && all.every(({ kind }) => kind !== 'mod'))
      await this.#shelve(early).catch(() => {});
  }
}

/** @param {Engine} engine @param {import('./store.js').Store} store @returns {import('./opening.js').Opening} */
export function prepareOpening(engine, store) {
  const own = new OwnFiles(engine, store);
  return { begin: () => own.begin(), takeDrop: (drop) => own.takeDrop(drop) };
}
