// Opening the page's game: at once, or when the player has given it their own files.
import { hideCover, showCover } from './cover.js';
import { element, failure, onClick, onPick, setStatus } from './dom.js';
import { filesInDrop, keepFiles, keptFiles, pickedFile, readFullestGame, roleOf } from './files.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./files.js').Found} Found */
/** @typedef {import('./store.js').Store} Store */

const needsFiles = document.documentElement.dataset.start === 'files';

/** @param {Engine} engine @param {Store} store @param {import('./engine.js').NamedBytes[]} files */
async function openGame(engine, store, files) {
  engine.lend([engine.pack, ...files.flatMap(({ name, bytes }) => [name, bytes])], (pack, ...lent) => {
    files.forEach(({ bytes }, i) => engine.exports.offer_file(lent[2 * i], lent[2 * i + 1], bytes.length));
    engine.check(engine.exports.open(pack, engine.pack.length));
  });
  await showCover(engine, store);
  const edition = engine.text(engine.exports.edition());
  setStatus(edition && `Your files: ${edition}`);
  element('forget', HTMLElement).hidden = false;
}

/** Returns what takes the files of a drop. @param {Engine} engine @param {Store} store */
function askForFiles(engine, store) {
  /** @param {Found[] | Promise<Found[]>} found */
  const take = async (found) => {
    const files = await readFullestGame(engine, await found);
    await openGame(engine, store, files);
    keepFiles(store, files);
  };
  const refuse = failure('Those files cannot be played.\n');
  for (const [button, picker] of Object.entries({ pick: 'picker', 'pick-folder': 'folder-picker' })) {
    onClick(button, () => element(picker, HTMLElement).click());
    onPick(picker, (files) => take(files.map(pickedFile)).catch(refuse));
  }
  const forget = () => {
    hideCover();
    element('forget', HTMLElement).hidden = true;
  };
  onClick('forget', () => {
    keepFiles(store, []);
    forget();
  });
  forget();
  element('files', HTMLElement).hidden = false;
  /** @param {DataTransfer} drop */
  return (drop) => take(filesInDrop(drop, (name) => roleOf(engine, name) >= 0)).catch(refuse);
}

/**
 * `begin` opens the game if it can, and `takeDrop` is there if the game wants files.
 * @param {Engine} engine
 * @param {Store} store
 */
export function prepareOpening(engine, store) {
  const takeDrop = needsFiles ? askForFiles(engine, store) : undefined;
  const begin = async () => {
    if (!needsFiles || keptFiles(store).length) await openGame(engine, store, keptFiles(store));
  };
  return { begin, takeDrop };
}
