// What the page shows before the game starts: its picture, and how to play.
import { element, isMode, isTouch, make, opensLab, setStatus } from './dom.js';
import { paint } from './paint.js';

/** @typedef {import('./engine.js').Engine} Engine */

const PICTURE_WIDTHS = { least: 960, most: 2400 };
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
  Jump: ['jump'],
  Crouch: ['crouch'],
  Map: ['map'],
  Rewind: ['rewind'],
  Lab: ['lab'],
  Save: ['quick-save'],
  Load: ['quick-load'],
  Help: ['help'],
};
const FINGER_ROWS = {
  Walk: 'Drag on the left',
  Run: 'Drag further',
  Look: 'Drag on the right',
  Act: 'The round buttons',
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

/** Only of the verbs that are of use and have a key. @param {Engine} engine */
function keyRows(engine) {
  const bindings = engine.bindings();
  /** @param {string} verb */
  const caps = (verb) =>
    (bindings.get(verb)?.keys ?? [])
      .filter(({ name }) => !/^(pad|stick|aim)-/.test(name))
      .slice(0, 1)
      .map(({ name }) => keyCap(name));
  const rows = Object.fromEntries(Object.entries(KEY_ROWS).map(([label, verbs]) => [label, verbs.flatMap(caps)]));
  const own = [...bindings].filter(([, { label }]) => label).map(([verb, { label }]) => [label, caps(verb)]);
  const all = { ...rows, ...Object.fromEntries(own), Turn: [keyCap('mouse'), ...rows.Turn], Menu: [keyCap('esc')] };
  return Object.fromEntries(Object.entries(all).filter(([, keys]) => keys.length));
}

/** As they are now. @param {Engine} engine */
export function showControls(engine) {
  const gestures = opensLab ? LAB_ROWS : isTouch() && FINGER_ROWS;
  const rows = Object.entries(gestures || keyRows(engine));
  const list = element('controls', HTMLElement);
  list.classList.toggle('keys', !gestures);
  list.replaceChildren(...rows.flatMap(([label, how]) => [make('dt', label), make('dd', ...[how].flat())]));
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
  for (const part of document.querySelectorAll('.when-ready')) part.toggleAttribute('hidden', !isReady);
}

/** Of the game that has just been opened. @param {Engine} engine @param {import('./store.js').Store} store */
export async function showCover(engine, store) {
  await store.inherit(engine.formerTitles());
  engine.readSettings();
  const picture = element('picture', HTMLCanvasElement);
  const width = Math.min(Math.max(innerWidth * devicePixelRatio * 0.6, PICTURE_WIDTHS.least), PICTURE_WIDTHS.most);
  paint(picture, engine.drawCover(opensLab, isTouch(), width));
  picture.style.setProperty('--shape', String(picture.width / picture.height));
  shrink(picture, element('backdrop', HTMLCanvasElement), BACKDROP_SIZE);
  element('icon', HTMLLinkElement).href = shrink(picture, make('canvas'), ICON_SIZE).toDataURL();
  showControls(engine);
  setStatus('');
  revealCover(true);
}

/** Whether it shows a game that can be played. */
export function isCoverReady() {
  return isMode('cover') && !element('play', HTMLElement).hidden;
}

export function hideCover() {
  setStatus('');
  revealCover(false);
}
