// Gamepads of the standard layout, which have to be asked every frame. Several act as one.
import { setTouch } from './dom.js';
import { KEY, stickKeys } from './keys.js';

// The engine's key for each button.
const PAD_KEYS = [0, 1, 2, 3, 9, 10, 23, 24, 4, 6, 7, 8, 11, 12, 13, 14, 5].map((place) => KEY.padA + place);
const PAD_BUTTONS = { a: 0, start: 9 };

/** How far each key was down when the engine was last told. @type {Map<number, number>} */
const toldAmounts = new Map();

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? [pad] : []));
  } catch {
    return []; // a frame in another page may be refused them
  }
}

/** @param {Gamepad[]} pads @param {number} button */
function pressureOn(pads, button) {
  return Math.max(0, ...pads.map((pad) => pad.buttons[button]?.value ?? 0));
}

/** Tells only of changes, since fingers press the same keys. @param {import('./module.js').Controls} controls */
export function readGamepads(controls) {
  const pads = connectedPads();
  /** @param {number} axis */
  const lean = (axis) => pads.reduce((sum, pad) => sum + pad.axes[axis], 0);
  const buttons = PAD_KEYS.map((key, button) => [key, pressureOn(pads, button)]);
  for (const [key, amount] of [...buttons, ...stickKeys(0, lean(0), lean(1)), ...stickKeys(1, lean(2), lean(3))]) {
    if (amount === (toldAmounts.get(key) ?? 0)) continue;
    toldAmounts.set(key, amount);
    controls.setKey(key, amount);
    if (amount === 1) setTouch(false);
  }
}

/** Acts when A or Start is pressed and let go, both while `applies`. @param {() => boolean} applies @param {() => void} action */
export function onPadStart(applies, action) {
  let [wasDown, counts] = [false, false];
  const poll = () => {
    const isDown = Object.values(PAD_BUTTONS).some((button) => pressureOn(connectedPads(), button) > 0.5);
    if (isDown && !wasDown) counts = applies();
    if (wasDown && !isDown && counts && applies()) action();
    wasDown = isDown;
    requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll, { once: true });
}
