// Fingers. In play the left one walks, from wherever it lands, and the right one looks, even while
// it holds a button. Elsewhere a finger is the mouse.
import { element } from './dom.js';
import { KEY, KEY_OF_CODE, leanStick } from './keys.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** What one finger does until it lifts. @typedef {{ move: (to: PointerEvent) => void, lift: () => void }} Gesture */

const STICK_REACH = 44; // pixels
const RUNS_BEYOND = 1.3; // times that
const COUNTS_A_PIXEL = 3;

/** Any that is bound to it now. @param {Engine} engine @param {string} verb */
function keyFor(engine, verb) {
  return engine.bindings().get(verb)?.keys.at(-1)?.number ?? 0;
}

/** @param {Engine} engine @param {PointerEvent} from @returns {Gesture} */
function walk(engine, from) {
  const [stick, knob] = [element('stick', HTMLElement), element('knob', HTMLElement)];
  const home = stick.getBoundingClientRect();
  const runKey = keyFor(engine, 'run');
  /** @param {number} right @param {number} down */
  const lean = (right, down) => {
    const length = Math.hypot(right, down);
    const [x, y] = [right / Math.max(length, 1), down / Math.max(length, 1)];
    knob.style.translate = `${x * STICK_REACH}px ${y * STICK_REACH}px`;
    leanStick(engine, 0, x, y);
    engine.setKey(runKey, Number(length > RUNS_BEYOND));
  };
  stick.style.translate = `${from.x - home.x - home.width / 2}px ${from.y - home.y - home.height / 2}px`;
  return {
    move: (to) => lean((to.x - from.x) / STICK_REACH, (to.y - from.y) / STICK_REACH),
    lift: () => {
      lean(0, 0);
      stick.style.translate = '';
    },
  };
}

/** @param {Engine} engine @param {PointerEvent} from @returns {Gesture} */
function look(engine, from) {
  return {
    move: (to) => {
      engine.moveMouse((to.x - from.x) * COUNTS_A_PIXEL, (to.y - from.y) * COUNTS_A_PIXEL);
      from = to;
    },
    lift: () => {},
  };
}

/** @param {Engine} engine @param {PointerEvent} from @param {HTMLElement} button @returns {Gesture} */
function hold(engine, from, button) {
  const { verb, key: code = '' } = button.dataset;
  const key = verb ? keyFor(engine, verb) : (KEY_OF_CODE.get(code) ?? 0);
  engine.setKey(key, 1);
  button.classList.add('down');
  return {
    move: verb ? look(engine, from).move : () => {},
    lift: () => {
      engine.setKey(key, 0);
      button.classList.remove('down');
    },
  };
}

/** @param {Engine} engine @param {PointerEvent} from @param {import('./screen.js').Display} screen @returns {Gesture} */
function drag(engine, from, screen) {
  screen.point(from);
  engine.setKey(KEY.mouseLeft, 1);
  return { move: (to) => screen.point(to), lift: () => engine.setKey(KEY.mouseLeft, 0) };
}

/** @param {Engine} engine @param {import('./screen.js').Display} screen */
export function listenToFingers(engine, screen) {
  /** @type {Map<number, Gesture>} */
  const gestures = new Map();
  /** @param {PointerEvent} event @returns {Gesture | undefined} */
  const begin = (event) => {
    const { target } = event;
    if (target instanceof HTMLElement && target.dataset.for) return hold(engine, event, target);
    if (target !== screen.canvas && target !== document.body) return undefined;
    if (document.body.dataset.mode !== 'play')
      return target === screen.canvas ? drag(engine, event, screen) : undefined;
    const walks = event.x < innerWidth * 0.45 && !element('stick', HTMLElement).style.translate;
    return (walks ? walk : look)(engine, event);
  };
  addEventListener('pointerdown', (event) => {
    const gesture = engine.isRunning && event.pointerType !== 'mouse' ? begin(event) : undefined;
    if (!gesture) return;
    event.preventDefault(); // or it would be a mouse's click as well
    gestures.set(event.pointerId, gesture);
  });
  addEventListener('pointermove', (event) => gestures.get(event.pointerId)?.move(event));
  /** @param {PointerEvent} event */
  const end = ({ pointerId }) => {
    gestures.get(pointerId)?.lift();
    gestures.delete(pointerId);
  };
  addEventListener('pointerup', end);
  addEventListener('pointercancel', end);
  element('touch', HTMLElement).addEventListener('contextmenu', (event) => event.preventDefault());
}

/** Gives the body the class `touch` while fingers were used last. */
export function watchForFingers() {
  document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerup', ({ pointerType }) => document.body.classList.toggle('touch', pointerType !== 'mouse'));
}
