// The page from its opening: load the engine, get the game's files if it needs any, show its cover,
// and play.
import { hideCover, showCover } from './cover.js';
import { element, onClick, onPick, reasonOf, setStatus } from './dom.js';
import { Engine } from './engine.js';
import { filesInDrop, keepFiles, keptFiles, pickedFile, readFullestGame } from './files.js';
import { preparePlay } from './play.js';
import { openSave, prepareSaves } from './saves.js';
import { Store } from './store.js';
import { watchForFingers } from './touch.js';

/** @typedef {import('./files.js').Found} Found */

const opensLab = document.documentElement.dataset.start === 'lab';
const needsFiles = document.documentElement.dataset.start === 'files';

/** @param {string} what @returns {(error: unknown) => void} */
const failure = (what) => (error) => setStatus(what + reasonOf(error), true);

/** @param {Engine} engine @param {Store} store @param {import('./engine.js').NamedBytes[]} files */
async function openGame(engine, store, files) {
  const edition = engine.open(files);
  await store.inherit(engine.formerTitles());
  engine.readSettings();
  showCover(engine, opensLab, edition);
  element('aim', HTMLElement).hidden = !engine.hasScope();
  element('forget', HTMLElement).hidden = false;
}

/** @param {Engine} engine */
function offerPlay(engine) {
  const play = preparePlay(engine);
  const button = element('play', HTMLElement);
  const begin = () => {
    if (!engine.isRunning && !button.hidden) play(opensLab).catch(failure('The game has stopped: '));
  };
  onClick('play', begin);
  onClick('picture', begin);
  // Any plain key will do, but for those that work the page's own buttons.
  addEventListener('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && /^(.|Enter|Arrow.*)$/.test(event.key);
    if (isPlain && !(event.target instanceof HTMLButtonElement)) begin();
  });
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
  return (drop) => take(filesInDrop(drop, (name) => engine.roleOf(name) >= 0)).catch(refuse);
}

/** @param {(drop: DataTransfer) => void} action */
function onDrop(action) {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dragging');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dragging'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dragging');
    if (event.dataTransfer) action(event.dataTransfer);
  });
}

async function main() {
  watchForFingers();
  const store = new Store();
  const [engine] = await Promise.all([Engine.load(store), store.open(document.title)]);
  const takeFiles = needsFiles ? askForFiles(engine, store) : undefined;
  offerPlay(engine);
  prepareSaves(engine, store);
  onDrop((drop) => (engine.isRunning ? drop.files[0] && openSave(engine, drop.files[0]) : takeFiles?.(drop)));
  if (!needsFiles || keptFiles(store).length) await openGame(engine, store, keptFiles(store));
}

main().catch(failure('The game cannot start.\n'));
