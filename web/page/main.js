// The page from its opening: load the engine, get the game's files if it needs any, show its cover,
// and play.
import { isCoverReady } from './cover.js';
import { failure, onClick, onDrop, resetPage } from './dom.js';
import { Engine } from './engine.js';
import { onPadStart } from './gamepad.js';
import { prepareOpening } from './opening.js';
import { preparePlay } from './play.js';
import { prepareSaves } from './saves.js';
import { Store } from './store.js';
import { watchForFingers } from './touch.js';
import { learnLayout } from './typing.js';

/** @param {() => void} play */
function offerPlay(play) {
  const begin = () => isCoverReady() && play();
  onPadStart(isCoverReady, play);
  onClick('play', begin);
  onClick('picture', begin);
  // Any plain key will do, but for those that work the page's own buttons.
  addEventListener('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && /^(.|Enter|Arrow.*)$/.test(event.key);
    if (isPlain && !(event.target instanceof HTMLButtonElement)) begin();
  });
}

async function main() {
  resetPage();
  watchForFingers();
  const store = new Store();
  const [engine] = await Promise.all([Engine.load(store), store.open(document.title)]);
  await learnLayout(engine);
  const opening = prepareOpening(engine, store);
  const play = preparePlay(engine);
  const openSave = prepareSaves(engine, store, play);
  offerPlay(play);
  onDrop((drop) => {
    const [file] = drop.files;
    const isOneSave = drop.files.length === 1 && /\.save$/i.test(file.name);
    if (opening.takeDrop && !isOneSave) opening.takeDrop(drop);
    else if (file) openSave(file);
  });
  await opening.begin();
}

main().catch(failure('The game cannot start.\n'));
