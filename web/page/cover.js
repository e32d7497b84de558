// What the page shows before the game starts: its picture, and how to play.
import { element, make, opensLab, setStatus } from './dom.js';
import { paint } from './screen.js';

/** @typedef {import('./engine.js').Engine} Engine */

const ICON_SIZE = 32;
const BACKDROP_SIZE = 12; // so few pixels that stretching them blurs

// For each row, its label and its verbs, whose first keys are shown.
const KEY_ROWS = {
  Walk: ['forward', 'left', 'back', 'right'],
  Turn: ['turn-left', 'turn-right'],
  Fire: ['fire'],
  Aim: ['aim'],
  Use: ['use'],
  Run: ['run'],
  Map: ['map'],
  Rewind: ['rewind'],
  'Save, load': ['quick-save', 'quick-load'],
};
const FINGER_ROWS = {
  Walk: 'Drag on the left',
  Run: 'Drag further',
  Look: 'Drag on the right',
  'Fire, use': 'The round buttons',
};
const LAB_ROWS = {
  Learn: 'Take the tour',
  Explore: 'Drag the sliders, and the map',
  Walk: 'The arrows on the picture',
};
/** @type {Record<string, string>} */
const KEY_LABELS = { left: '←', right: '→', up: '↑', down: '↓', 'mouse-left': 'Click', 'mouse-right': 'Right click' };

/** @param {string} name */
function keyCap(name) {
  return make('kbd', KEY_LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '));
}

/** @param {Engine} engine @returns {Record<string, (Node | string)[]>} */
function keyRows(engine) {
  const bindings = engine.bindings();
  /** @param {string} verb */
  const caps = (verb) =>
    (bindings.get(verb)?.keys ?? [])
      .filter(({ name }) => !/^(pad|stick|aim)-/.test(name))
      .slice(0, 1)
      .map(({ name }) => keyCap(name));
  const rows = Object.fromEntries(Object.entries(KEY_ROWS).map(([label, verbs]) => [label, verbs.flatMap(caps)]));
  return { ...rows, Turn: [keyCap('mouse'), ...rows.Turn], Menu: [keyCap('esc')] };
}

/** @param {Engine} engine @param {boolean} inLab */
function showControls(engine, inLab) {
  const usual = document.body.classList.contains('touch') ? FINGER_ROWS : keyRows(engine);
  const rows = Object.entries(inLab ? LAB_ROWS : usual).filter(([label]) => label !== 'Aim' || engine.hasScope());
  element('controls', HTMLElement).replaceChildren(
    ...rows.flatMap(([label, how]) => [make('dt', label), make('dd', ...[how].flat())]),
  );
}

/** @param {HTMLCanvasElement} picture @param {HTMLCanvasElement} small @param {number} size */
function shrink(picture, small, size) {
  const context = Object.assign(small, { width: size, height: size }).getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(picture, 0, 0, size, size);
  return small;
}

/** @param {boolean} isReady */
function revealCover(isReady) {
  document.getElementById('poster')?.remove();
  for (const id of ['picture', 'backdrop', 'play', 'controls']) element(id, HTMLElement).hidden = !isReady;
}

/** Of the game that has just been opened. @param {Engine} engine @param {import('./store.js').Store} store */
export async function showCover(engine, store) {
  await store.inherit(engine.formerTitles());
  engine.readSettings();
  element('aim', HTMLElement).hidden = !engine.hasScope();
  const picture = element('picture', HTMLCanvasElement);
  paint(picture, engine.drawCover(opensLab));
  shrink(picture, element('backdrop', HTMLCanvasElement), BACKDROP_SIZE);
  element('icon', HTMLLinkElement).href = shrink(picture, make('canvas'), ICON_SIZE).toDataURL();
  showControls(engine, opensLab);
  setStatus('');
  revealCover(true);
}

export function hideCover() {
  setStatus('');
  revealCover(false);
}
