// Gamepads of the standard layout, which have to be asked every frame.
import { KEY, leanStick } from './keys.js';

// The engine's key for each button.
const PAD_KEYS = [0, 1, 2, 3, 9, 10, 23, 24, 4, 6, 7, 8, 11, 12, 13, 14, 5].map((place) => KEY.padA + place);

let hadPad = false;

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? [pad] : []));
  } catch {
    return []; // a frame in another page may be refused them
  }
}

/** Several pads act as one. @param {import('./engine.js').Engine} engine */
export function readGamepads(engine) {
  const pads = connectedPads();
  if (!pads.length && !hadPad) return;
  hadPad = pads.length > 0;
  PAD_KEYS.forEach((key, i) => engine.setKey(key, Math.max(0, ...pads.map((pad) => pad.buttons[i]?.value ?? 0))));
  /** @param {number} axis */
  const lean = (axis) => pads.reduce((sum, pad) => sum + pad.axes[axis], 0);
  leanStick(engine, 0, lean(0), lean(1));
  leanStick(engine, 1, lean(2), lean(3));
}
