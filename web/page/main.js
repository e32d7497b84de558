// The page from its opening: load the engine, get the game's files if it needs any, show its cover,
// and play.
import { element, failure, onClick, opensLab } from './dom.js';
import { Engine } from './engine.js';
import { prepareOpening } from './opening.js';
import { preparePlay } from './play.js';
import { openSave, prepareSaves } from './saves.js';
import { Store } from './store.js';
import { watchForFingers } from './touch.js';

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
  const opening = prepareOpening(engine, store);
  offerPlay(engine);
  prepareSaves(engine, store);
  onDrop((drop) => (engine.isRunning ? drop.files[0] && openSave(engine, drop.files[0]) : opening.takeDrop?.(drop)));
  await opening.begin();
}

main().catch(failure('The game cannot start.\n'));
