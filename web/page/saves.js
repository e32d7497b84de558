// Taking saves out of the browser, and bringing them in.
import { download, element, make, notify, onClick, onPick, reasonOf } from './dom.js';

const LARGEST_SAVE = 64 << 20;

/** @param {import('./engine.js').Engine} engine @param {import('./store.js').Store} store */
function saveRows(engine, store) {
  const saves = store.entriesIn('saves').flatMap(({ name: path, bytes }) => {
    const labels = engine.describeSave(bytes);
    return labels ? [{ ...labels, file: path.slice(path.lastIndexOf('/') + 1), bytes }] : [];
  });
  return saves
    .sort((a, b) => b.date.localeCompare(a.date))
    .map(({ name, place, date, file, bytes }) => {
      const button = make('button', 'Download');
      button.onclick = () => download(file, new Blob([bytes], { type: 'application/octet-stream' }));
      return make('li', make('span', name, make('small', `${place}, ${date}`)), button);
    });
}

/** Into the running game. @param {import('./engine.js').Engine} engine @param {File} file */
export async function openSave(engine, file) {
  element('saves', HTMLDialogElement).close();
  try {
    if (file.size > LARGEST_SAVE) throw new Error('it is not a save');
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (engine.isRunning) engine.importSave(bytes);
  } catch (error) {
    notify(`${file.name} was not opened: ${reasonOf(error)}.`);
  }
}

/** @param {import('./engine.js').Engine} engine @param {import('./store.js').Store} store */
export function prepareSaves(engine, store) {
  const dialog = element('saves', HTMLDialogElement);
  onClick('show-saves', () => {
    element('save-list', HTMLElement).replaceChildren(...saveRows(engine, store));
    engine.setFocus(false);
    dialog.showModal();
  });
  dialog.addEventListener('close', () => engine.setFocus(true));
  onClick('open-save', () => element('save-picker', HTMLElement).click());
  onPick('save-picker', ([file]) => file && openSave(engine, file));
}
