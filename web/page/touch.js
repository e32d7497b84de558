// Fingers. In play the left one walks, from wherever it lands, and the right one looks, even while
// it holds a button. Elsewhere the first finger is the mouse.
import { element, isMode, isTouch, make, setTouch } from './dom.js';
import { KEY, stickKeys } from './keys.js';

/** @typedef {import('./engine.js').Engine} Engine */
/**
 * What one finger does until it lifts. `end` is given no event if the gesture is called off.
 * @typedef {object} Gesture
 * @property {'walk' | 'look' | 'hold' | 'drag'} kind
 * @property {(to: PointerEvent) => void} move
 * @property {(at?: PointerEvent) => void} end
 */

const STICK_REACH = 44; // pixels
const RUNS_BEYOND = 1.3; // times that
const WALKING_SIDE = 0.45; // of the window's width
const COUNTS_A_PIXEL = 3;
const FAR_OUTSIDE = { x: -1e5, y: -1e5 };

/** Any that is bound to it now, or 0 if it is of no use. @param {Engine} engine @param {string} [verb] */
function keyFor(engine, verb = '') {
  return verb === 'menu' ? KEY.escape : (engine.bindings().get(verb)?.keys.at(-1)?.number ?? 0);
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
    for (const [key, amount] of stickKeys(0, x, y)) engine.fingers.setKey(key, amount);
    engine.fingers.setKey(runKey, Number(length > RUNS_BEYOND));
  };
  stick.style.translate = `${from.x - home.x - home.width / 2}px ${from.y - home.y - home.height / 2}px`;
  return {
    kind: 'walk',
    move: (to) => lean((to.x - from.x) / STICK_REACH, (to.y - from.y) / STICK_REACH),
    end: () => {
      lean(0, 0);
      stick.style.translate = '';
    },
  };
}

/** @param {Engine} engine @param {PointerEvent} from @returns {Gesture} */
function look(engine, from) {
  return {
    kind: 'look',
    move: (to) => {
      engine.fingers.moveMouse((to.x - from.x) * COUNTS_A_PIXEL, (to.y - from.y) * COUNTS_A_PIXEL);
      from = to;
    },
    end: () => {},
  };
}

/** @param {Engine} engine @param {PointerEvent} from @param {HTMLElement} button @returns {Gesture} */
function hold(engine, from, button) {
  const key = keyFor(engine, button.dataset.verb);
  engine.fingers.setKey(key, 1);
  button.classList.add('down');
  return {
    kind: 'hold',
    move: button.closest('#buttons') ? look(engine, from).move : () => {},
    end: () => {
      engine.fingers.setKey(key, 0);
      button.classList.remove('down');
    },
  };
}

/** @param {Engine} engine @param {PointerEvent} from @param {import('./screen.js').Surface} screen @returns {Gesture} */
function drag(engine, from, screen) {
  /** @param {PointerEvent} [to] */
  const move = (to) => engine.fingers.point(to ? screen.inFrame(to) : FAR_OUTSIDE);
  move(from);
  engine.fingers.setKey(KEY.mouseLeft, 1);
  return {
    kind: 'drag',
    move,
    end: (at) => {
      move(at);
      engine.fingers.setKey(KEY.mouseLeft, 0);
    },
  };
}

/** A tap is no click on whatever it brings under the finger, and a long one opens no menu. @param {Element} part */
function keepTaps(part) {
  for (const type of ['touchend', 'contextmenu'])
    part.addEventListener(type, (event) => event.cancelable && event.preventDefault());
}

/** In place of those of any earlier game. @param {Engine} engine */
function addOwnButtons(engine) {
  for (const button of document.querySelectorAll('#extras .own')) button.remove();
  for (const [verb, { label }] of engine.bindings()) {
    if (!label) continue;
    const button = Object.assign(make('button', label), { className: 'own', tabIndex: -1 });
    button.dataset.verb = verb;
    keepTaps(button);
    element('extras', HTMLElement).append(button);
  }
}

export class Fingers {
  /** By their pointers. @type {Map<number, Gesture>} */
  #gestures = new Map();
  #isInPlay = false;
  #engine;
  #screen;

  /** @param {Engine} engine @param {import('./screen.js').Surface} screen */
  constructor(engine, screen) {
    this.#engine = engine;
    this.#screen = screen;
    addEventListener('pointerdown', (event) => {
      const gesture = engine.isRunning && event.pointerType !== 'mouse' ? this.#begin(event) : undefined;
      if (!gesture) return;
      event.preventDefault(); // or it would be a mouse's press as well
      this.#gestures.set(event.pointerId, gesture);
    });
    addEventListener('pointermove', (event) => this.#gestures.get(event.pointerId)?.move(event));
    addEventListener('pointerup', (event) => this.#end(event.pointerId, event));
    addEventListener('pointercancel', (event) => this.#end(event.pointerId));
    for (const part of [screen.canvas, ...document.querySelectorAll('[data-verb]')]) keepTaps(part);
  }

  /** @param {Gesture['kind']} kind */
  #has(kind) {
    return [...this.#gestures.values()].some((gesture) => gesture.kind === kind);
  }

  /** @param {PointerEvent} event @returns {Gesture | undefined} */
  #begin(event) {
    const { target } = event;
    if (target instanceof HTMLElement && target.dataset.verb) return hold(this.#engine, event, target);
    if (target !== this.#screen.canvas && target !== document.body) return undefined;
    if (!isMode('play')) return this.#has('drag') ? undefined : drag(this.#engine, event, this.#screen);
    return (event.x < innerWidth * WALKING_SIDE && !this.#has('walk') ? walk : look)(this.#engine, event);
  }

  /** @param {number} pointer @param {PointerEvent} [at] */
  #end(pointer, at) {
    this.#gestures.get(pointer)?.end(at);
    this.#gestures.delete(pointer);
  }

  /** Gives a new app its buttons, and lets it know of fingers before their first touch, for its hints. */
  introduce() {
    addOwnButtons(this.#engine);
    if (isTouch()) this.#engine.fingers.point(FAR_OUTSIDE);
  }

  follow() {
    document.body.classList.toggle('dead', this.#engine.wants('rewind'));
    if (this.#isInPlay === isMode('play')) return;
    this.#isInPlay = isMode('play');
    // A thumb that is still on the stick must not steer a menu. Rewind is held from a death into play.
    for (const [pointer, { kind }] of this.#gestures) if (kind !== 'hold') this.#end(pointer);
    for (const button of element('touch', HTMLElement).querySelectorAll('button'))
      button.hidden = !keyFor(this.#engine, button.dataset.verb);
  }
}

export function watchForFingers() {
  setTouch(matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerup', ({ pointerType }) => setTouch(pointerType !== 'mouse'));
}
