// The games and map sets that the player has given the page. Each is one record in the store, so that
// a browser whose storage is full keeps all of it or nothing.

/** @typedef {import('./module.js').NamedBytes} NamedBytes */
/**
 * The title is its own on the shelf. A mod's name tells its saves from others', and `over` is the
 * title of the game that it is played over.
 * @typedef {{ title: string, files: NamedBytes[], mod?: string, over?: string }} Kept
 */

const SHELF = 'shelf';
const CHOICE = 'shelf-choice';
const LOOSE_FILES = 'original'; // where release 1 kept its one game

/** A line of JSON, and then the files' contents. @param {Kept} kept */
function toRecord({ files, mod, over }) {
  const sizes = files.map(({ name, bytes }) => [name, bytes.length]);
  const head = new TextEncoder().encode(`${JSON.stringify({ mod, over, sizes })}\n`);
  const parts = [head, ...files.map(({ bytes }) => bytes)];
  const record = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (record.set(part, at), at + part.length), 0);
  return record;
}

/** @param {NamedBytes} record @returns {Kept} */
function fromRecord({ name: title, bytes }) {
  let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  /** @type {{ mod?: string, over?: string, sizes: [string, number][] }} */
  const { sizes, ...labels } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return { title, ...labels, files: sizes.map(([name, size]) => ({ name, bytes: bytes.subarray(at, (at += size)) })) };
}

/** @param {NamedBytes[]} some @param {NamedBytes[]} others */
function haveSameContents(some, others) {
  /** @param {NamedBytes} file @param {number} i */
  const isSame = ({ bytes }, i) =>
    bytes.length === others[i].bytes.length && bytes.every((byte, at) => byte === others[i].bytes[at]);
  return some.length === others.length && some.every(isSame);
}

export class Shelf {
  #store;

  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** By their titles. */
  all() {
    const all = this.#store.entriesIn(SHELF).map(fromRecord);
    return all.sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  }

  /** That of the same files if they are here, or else one that is free. @param {string} name @param {NamedBytes[]} files */
  titleFor(name, files) {
    const all = this.all();
    const same = all.find((kept) => kept.title.startsWith(name) && haveSameContents(kept.files, files));
    let title = name;
    for (let number = 2; all.some((kept) => kept.title === title); number++) title = `${name} (${number})`;
    return same?.title ?? title;
  }

  /** @param {Kept} kept */
  keep(kept) {
    this.#store.set(`${SHELF}/${kept.title}`, toRecord(kept));
  }

  /** @param {string} title */
  forget(title) {
    this.#store.set(`${SHELF}/${title}`, undefined);
    this.#store.set(CHOICE, undefined);
    this.forgetLooseFiles();
  }

  /** The title of what was played last, or empty. */
  get choice() {
    return new TextDecoder().decode(this.#store.get(CHOICE));
  }

  set choice(title) {
    this.#store.set(CHOICE, new TextEncoder().encode(title));
  }

  looseFiles() {
    return this.#store.entriesIn(LOOSE_FILES);
  }

  forgetLooseFiles() {
    for (const { name } of this.looseFiles()) this.#store.set(`${LOOSE_FILES}/${name}`, undefined);
  }
}
