// The engine's numbers for all that can be pressed, as in src/app/input/keys.h.

export const KEY = {
  escape: 41,
  backspace: 42,
  mouseLeft: 256,
  wheelUp: 261,
  wheelDown: 262,
  padA: 263,
  stickLeft: 278,
};

/** @param {string} prefix @param {Iterable<string | number>} endings */
const family = (prefix, endings) => [...endings].map((ending) => prefix + ending).join(' ');

// Runs of USB codes by their first.
const CODE_RUNS = {
  4: `${family('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')} ${family('Digit', '1234567890')}
    Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash Semicolon
    Quote Backquote Comma Period Slash CapsLock ${family('F', '123456789')} F10 F11 F12 PrintScreen
    ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp
    NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
    ${family('Numpad', '1234567890')} NumpadDecimal IntlBackslash`,
  224: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
};

/** By KeyboardEvent.code. */
export const KEY_OF_CODE = new Map(
  Object.entries(CODE_RUNS).flatMap(([first, codes]) => codes.split(/\s+/).map((code, i) => [code, Number(first) + i])),
);

/**
 * How far each of a stick's four keys is down.
 * @param {number} stick 0 for the left and 1 for the right
 * @param {number} right
 * @param {number} down
 * @returns {[key: number, amount: number][]}
 */
export function stickKeys(stick, right, down) {
  return [-right, right, -down, down].map((lean, way) => [
    KEY.stickLeft + 4 * stick + way,
    Math.min(Math.max(lean, 0), 1),
  ]);
}
