// Opening the page's game. The Wolfenstein page has wolfenstein.js in place of this.
import { showCover } from './cover.js';

/**
 * `begin` opens the game if it can, and `takeDrop` is there if the game wants files.
 * @typedef {{ begin: () => Promise<void>, takeDrop?: (drop: DataTransfer) => void }} Opening
 */

/** @param {import('./engine.js').Engine} engine @param {import('./store.js').Store} store @returns {Opening} */
export function prepareOpening(engine, store) {
  const begin = () => {
    engine.lend([engine.pack], (pack) => engine.check(engine.exports.open(pack, engine.pack.length)));
    return showCover(engine, store);
  };
  return { begin };
}
