// Stores the open project as it changes, and takes up what others do to it. The address names it, so
// that it comes back after a reload.
import { reasonOf } from '../../page/dom.js';
import { FolderProject, isOfProject } from './folder.js';
import { allListings, deleteProject, newProjectId, StoredProject } from './library.js';

/** @typedef {import('./editor.js').Change} Change */
/**
 * Where a project is kept. `changes` gives what others have done since it was last asked: at first,
 * every file; and undefined if the browser has lost them. `write` throws the cause if it fails, as it
 * does rather than write over such a change.
 * @typedef {{ id: string, changes: () => Promise<Change[] | undefined>, write: (changes: Change[], title: string) => Promise<void> }} Place
 */

const LOOK_SECONDS = 1;
const EDITOR_TITLE = 'raycastle editor';

/** @param {string} text */
const asSentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`;

/** @param {import('./library.js').Listing} listing */
function noteOn({ changed, folder }) {
  const when = new Date(changed).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return folder ? `In the folder ${folder.name}` : when;
}

/** @param {FileSystemDirectoryHandle} folder */
async function namesInFolder(folder) {
  const names = [];
  for await (const name of folder.keys()) names.push(name);
  return names.filter(isOfProject);
}

export class Keeper {
  /** @type {Place | undefined} */
  #place;
  /** An empty folder, for the next new project. @type {FileSystemDirectoryHandle | undefined} */
  #vacancy;
  #isBusy = false; // one thing is done with a place at a time
  #isHurried = false;
  #nextLook = 0;
  #listed = '';
  isWriting = false;
  #editor;
  #beforeOutside;

  /** @param {import('./editor.js').Editor} editor @param {() => void} beforeOutside hands it any edits that it lacks */
  constructor(editor, beforeOutside) {
    this.#editor = editor;
    this.#beforeOutside = beforeOutside;
    addEventListener('hashchange', () => location.reload());
    addEventListener('focus', () => (this.#nextLook = 0));
  }

  /** @param {Place | undefined} place */
  #moveTo(place) {
    this.#place = place;
    this.#nextLook = 0;
    history.replaceState(null, '', place ? `#${place.id}` : location.href.replace(/#.*/, ''));
  }

  /** @param {string} what @returns {(error: unknown) => void} */
  #failure(what) {
    return (error) => this.#editor.say(asSentence(`${what}: ${reasonOf(error)}`));
  }

  /** @param {Place} place */
  async #open(place) {
    const files = ((await place.changes()) ?? []).flatMap(({ name, bytes }) => (bytes ? [{ name, bytes }] : []));
    if (this.#place) return; // the maker has started on another meanwhile
    this.#editor.open(files);
    this.#moveTo(place);
    if (place instanceof FolderProject) await place.remember(this.#editor.title ?? '');
  }

  /** @param {string} id */
  async #openListed(id) {
    const listing = (await allListings()).find((other) => other.id === id);
    if (!listing) throw new Error('this browser does not have it');
    if (!listing.folder) return this.#open(new StoredProject(id));
    const leave = await listing.folder.requestPermission({ mode: 'readwrite' }).catch(() => 'denied');
    if (leave !== 'granted') throw new Error('choose it from the list, and allow the page to change its folder');
    return this.#open(new FolderProject(id, listing.folder));
  }

  /** @param {string} id */
  open(id) {
    return this.#openListed(id).catch(this.#failure('The project cannot be opened'));
  }

  /** As the page starts. The address forgets it until it is open, in case it is what stops the editor. */
  async reopen() {
    const id = location.hash.slice(1);
    this.#moveTo(undefined);
    await (id ? this.open(id) : this.#list());
  }

  /** @param {FileSystemDirectoryHandle} folder */
  async openFolder(folder) {
    const names = await namesInFolder(folder);
    if (!names.length) {
      this.#vacancy = folder;
      this.#editor.placeNewGames(folder.name);
      return this.#editor.say(`${folder.name} is empty. The next game that you start will be kept there.`);
    }
    if (!names.some((name) => name.toLowerCase() === 'game.xml')) throw new Error('it has no game.xml');
    let id = newProjectId();
    for (const listing of await allListings().catch(() => [])) {
      if (await listing.folder?.isSameEntry(folder)) id = listing.id;
    }
    return this.#open(new FolderProject(id, folder));
  }

  create() {
    const id = newProjectId();
    this.#moveTo(this.#vacancy ? new FolderProject(id, this.#vacancy) : new StoredProject(id));
    if (!this.#vacancy) navigator.storage?.persist().catch(() => {});
    this.#vacancy = undefined;
    queueMicrotask(() => this.#editor.placeNewGames(''));
  }

  /** A folder is left alone. @param {string} id */
  forget(id) {
    deleteProject(id).then(() => this.#list(), this.#failure('The project cannot be deleted'));
  }

  async #list() {
    const all = await allListings().catch(() => []);
    const projects = all.map((listing) => ({ id: listing.id, title: listing.title, note: noteOn(listing) }));
    if (JSON.stringify(projects) !== this.#listed) this.#editor.listProjects(projects);
    this.#listed = JSON.stringify(projects);
  }

  /** @param {Place} place @param {import('./editor.js').DueFile[]} due */
  async #store(place, due) {
    this.isWriting = true;
    const failure = await place.write(due, this.#editor.title ?? '').then(
      () => '',
      (error) => asSentence(reasonOf(error)),
    );
    this.isWriting = false;
    if (place !== this.#place) return;
    for (const file of due) this.#editor.stored(file, failure);
    if (failure) await this.#takeOutside(place);
  }

  /** A failure to read shows as one to write, when there is something to lose. @param {Place} place */
  async #takeOutside(place) {
    const changes = await place.changes().catch(() => []);
    if (place !== this.#place) return;
    if (!changes) return this.#editor.storeAnew();
    if (changes.length) this.#beforeOutside();
    for (const change of changes) this.#editor.takeOutside(change);
  }

  /** @param {Promise<void>} work */
  async #busyWith(work) {
    this.#isBusy = true;
    await work.finally(() => (this.#isBusy = false));
    if (this.#isHurried) this.follow(); // a hidden page has no frames
  }

  /** Stores all that is not yet, at once. */
  hurry() {
    this.#editor.hurry();
    this.#isHurried = true;
    this.follow();
  }

  /** After each update. */
  follow() {
    if (!this.#editor.isRunning) return;
    const { title } = this.#editor;
    const heading = title ? `${title} – ${EDITOR_TITLE}` : EDITOR_TITLE;
    if (document.title !== heading) document.title = heading;
    if (title === undefined && this.#place) this.#moveTo(undefined);
    if (this.#isBusy) return;
    this.#isHurried = false;
    const place = this.#place;
    const due = place ? this.#editor.dueFiles() : [];
    if (place && due.length) {
      this.#busyWith(this.#store(place, due));
    } else if (performance.now() >= this.#nextLook && !this.#editor.wants('play')) {
      this.#nextLook = performance.now() + LOOK_SECONDS * 1000;
      this.#busyWith(place ? this.#takeOutside(place) : this.#list());
    }
  }
}
