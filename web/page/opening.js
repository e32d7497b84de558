// Opening the page's game: at once, or when the player has given it their own files.
import { showCover } from './cover.js';
import { openGame } from './originals.js';
import { OwnFiles } from './wolfenstein.js';

/**
 * `begin` opens the game if it can, and `takeDrop` is there if the game wants files.
 * @param {import('./engine.js').Engine} engine
 * @param {import('./store.js').Store} store
 * @returns {{ begin: () => Promise<void>, takeDrop?: (drop: DataTransfer) => void }}
 */
export function prepareOpening(engine, store) {
  if (document.documentElement.dataset.start === 'files') {
    const own = new OwnFiles(engine, store);
    return { begin: () => own.begin(), takeDrop: (drop) => own.takeDrop(drop) };
  }
  const begin = () => {
    openGame(engine);
    return showCover(engine, store);
  };
  return { begin };
}
