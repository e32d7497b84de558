// Taking saves out of the browser, and bringing them in.
import { isCoverReady } from './cover.js';
import { download, dropFocus, element, hideNotice, make, notify, onClick, onPick, reasonOf } from './dom.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./store.js').Store} Store */

const LARGEST_SAVE = 64 << 20;

/** Pauses the game until it closes, and gives the value of the button that closed it. @param {Engine} engine @param {string} id */
async function showDialog(engine, id) {
  const dialog = element(id, HTMLDialogElement);
  engine.setFocus(false);
  dialog.returnValue = '';
  // Closing hands the focus back a frame before it is told of, and an Enter then would open it again.
  document.activeElement?.addEventListener('focus', dropFocus, { once: true });
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  dropFocus();
  engine.setFocus(true);
  return dialog.returnValue;
}

/** @param {Engine} engine @param {Store} store */
function saveRows(engine, store) {
  const saves = store.entriesIn('saves').flatMap(({ bytes }) => {
    const labels = engine.describeSave(bytes);
    return labels ? [{ ...labels, bytes }] : [];
  });
  return saves
    .sort((a, b) => b.date.localeCompare(a.date))
    .map(({ name, place, date, bytes }) => {
      const button = make('button', 'Download');
      const contents = new Blob([bytes], { type: 'application/octet-stream' });
      button.onclick = () => download(contents, 'save', name, date.slice(0, 'YYYY-MM-DD'.length));
      return make('li', make('span', name, make('small', `${place}, ${date}`)), button);
    });
}

/** @param {Engine} engine @param {() => void} play @param {File} file */
async function openSave(engine, play, file) {
  if (file.size > LARGEST_SAVE) throw new Error('it is not a save');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!engine.isRunning && !isCoverReady()) throw new Error('the game has to be ready to play first');
  engine.checkSave(bytes);
  hideNotice();
  if (engine.wants('stay') && (await showDialog(engine, 'question')) !== 'yes') return;
  if (!engine.isRunning) play();
  if (engine.isRunning) engine.importSave(bytes);
}

/**
 * Returns a function that opens a save, and starts the game for it if need be.
 * @param {Engine} engine
 * @param {Store} store
 * @param {() => void} play
 */
export function prepareSaves(engine, store, play) {
  /** @param {File} file */
  const open = (file) => {
    element('saves', HTMLDialogElement).close();
    openSave(engine, play, file).catch((error) => notify(`${file.name} was not opened: ${reasonOf(error)}.`));
  };
  element('by-path', HTMLElement).hidden = location.protocol !== 'file:' || !navigator.userAgent.includes('Firefox');
  onClick('show-saves', () => {
    element('save-list', HTMLElement).replaceChildren(...saveRows(engine, store));
    showDialog(engine, 'saves');
  });
  onClick('open-save', () => element('save-picker', HTMLElement).click());
  onPick('save-picker', ([file]) => file && open(file));
  return open;
}
