// The keyboard, the pointer and the canvas, where the editor wants other things of them than a game.
import { element, isDialogOpen } from '../../page/dom.js';
import { KEY, KEY_OF_CODE } from '../../page/keys.js';
import { Mouse } from '../../page/mouse.js';
import { Surface } from '../../page/screen.js';
import { Typing } from '../../page/typing.js';

/** @typedef {import('./editor.js').Editor} Editor */

const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);
const MOST_PIXELS = 3840 * 2160;
const NOTCH_PIXELS = 100;
const PINCH_PIXELS = 20; // a pinch comes as a wheel that turns by 100 while the fingers spread e times
const NOWHERE = { x: -1e4, y: -1e4 };

export class EditorSurface extends Surface {
  get density() {
    return Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
  }
}

/** Command counts as Control, and AltGr, which comes as Control and Alt, as neither. @param {KeyboardEvent | MouseEvent} event */
function modifiersOf(event) {
  const writes = !IS_APPLE && event.getModifierState('AltGraph');
  const isControl = event.ctrlKey || (IS_APPLE && event.metaKey);
  return { Control: isControl && !writes, Shift: event.shiftKey, Alt: event.altKey && !writes };
}

/** The letter on a key; in another script, that of its place. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

/** The browser keeps its full screen, its tools, its address bar, reloading and its zoom. @param {KeyboardEvent} event */
function isForBrowser(event) {
  const { Control, Shift } = modifiersOf(event);
  if (/^F1[12]$/.test(event.key) || (event.metaKey && !IS_APPLE)) return true;
  return Control && (Shift ? /^[ijr+]$/ : /^[-+=0lqrw]$/).test(letterOf(event));
}

/** Those that work from the code editor too: play and save. @param {KeyboardEvent} event */
function worksAnywhere(event) {
  return event.key === 'F5' || (modifiersOf(event).Control && letterOf(event) === 's');
}

export class EditorKeyboard {
  /** What was last pasted or copied. */
  clipboard = '';
  typing;
  /** Whether a wheel that claims to come with Control really does. */
  isControlDown = false;
  /** @type {Set<string>} */
  #held = new Set();
  #pasting = ''; // the code of the key, until the browser has said what is on the clipboard
  #editor;
  #catchUp;

  /** @param {Editor} editor @param {() => void} catchUp brings the editor's wishes up to date */
  constructor(editor, catchUp) {
    this.#editor = editor;
    this.#catchUp = catchUp;
    this.typing = new Typing(editor);
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', (event) => this.#release(event));
    addEventListener('blur', () => this.#letGo());
    addEventListener('paste', (event) => {
      if (!this.#pasting) return;
      event.preventDefault();
      this.clipboard = event.clipboardData?.getData('text/plain') ?? '';
      this.#paste();
    });
    for (const type of /** @type {const} */ (['mousedown', 'mousemove', 'wheel']))
      addEventListener(type, (event) => this.#matchModifiers(event), { capture: true, passive: true });
  }

  /** @param {string} text */
  copy(text) {
    this.clipboard = text;
    navigator.clipboard?.writeText(text).catch(() => {});
  }

  /** @param {string} code @param {boolean} isDown */
  #set(code, isDown) {
    if (this.#held.has(code) === isDown) return;
    this.#held[isDown ? 'add' : 'delete'](code);
    this.#editor.controls.setKey(KEY_OF_CODE.get(code) ?? 0, Number(isDown));
  }

  #letGo() {
    this.#held.forEach((code) => this.#set(code, false));
    this.isControlDown = false;
  }

  /** Events say which are held, even if the page has not seen them go down or up. @param {KeyboardEvent | MouseEvent} event */
  #matchModifiers(event) {
    for (const [name, isDown] of Object.entries(modifiersOf(event))) {
      const sides = [`${name}Left`, `${name}Right`];
      const side = event instanceof KeyboardEvent && sides.includes(event.code) ? event.code : sides[0];
      if (!isDown) sides.forEach((code) => this.#set(code, false));
      else if (!sides.some((code) => this.#held.has(code))) this.#set(side, true);
    }
    if (event.type !== 'wheel') this.isControlDown = modifiersOf(event).Control;
  }

  #paste() {
    if (this.#pasting) this.#editor.controls.tapKey(KEY_OF_CODE.get(this.#pasting) ?? 0);
    this.#pasting = '';
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#paste();
    this.#matchModifiers(event);
    const isInCode = event.target instanceof Element && event.target.closest('#code');
    if (isDialogOpen() || (isInCode && !worksAnywhere(event))) return;
    this.#catchUp();
    const [isPlaying, { Control }] = [this.#editor.wants('play'), modifiersOf(event)];
    if (isForBrowser(event) && !(isPlaying && Control)) return; // in a game, Control is a key like any other
    if (!Control && this.typing.takes(event)) return;
    const code = event.code || event.key; // a phone's keys may have names, but no places
    if (Control && letterOf(event) === 'v' && !isPlaying) {
      this.#pasting = code;
      setTimeout(() => this.#paste());
    } else if (KEY_OF_CODE.has(code)) {
      event.preventDefault();
      if (/^(Control|Shift|Alt|Meta)/.test(code)) return;
      // Under Command, a Mac does not say when a key comes up.
      if (event.metaKey || !event.code) this.#editor.controls.tapKey(KEY_OF_CODE.get(code) ?? 0);
      else if (!event.repeat) this.#set(code, true);
    }
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    this.#paste();
    if (event.key === 'Alt') event.preventDefault(); // or the browser's menu opens
    this.#set(event.code, false);
    this.#matchModifiers(event);
  }
}

export class EditorMouse extends Mouse {
  #editor;
  #canvas;
  #keyboard;

  /** @param {Editor} editor @param {EditorSurface} surface @param {EditorKeyboard} keyboard */
  constructor(editor, surface, keyboard) {
    super(editor, surface);
    const { canvas } = surface;
    this.#editor = editor;
    this.#canvas = canvas;
    this.#keyboard = keyboard;
    canvas.addEventListener('mousedown', (event) => event.preventDefault()); // no scrolling by the middle button
    canvas.addEventListener('pointerdown', (event) => this.#begin(event));
    // A finger or a pen drags as the left button does.
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']))
      canvas.addEventListener(type, (event) => {
        if (event.pointerType === 'mouse' || !event.isPrimary) return;
        event.preventDefault();
        editor.controls.point(surface.inFrame(event));
        if (type !== 'pointermove') editor.controls.setKey(KEY.mouseLeft, Number(type === 'pointerdown'));
      });
  }

  /** @param {PointerEvent} event */
  #begin({ pointerId, x, y }) {
    if (!document.pointerLockElement) this.#canvas.setPointerCapture(pointerId);
    this.#canvas.focus();
    // An input method shows its choices by the field.
    element('typing', HTMLElement).style.translate = `${x}px ${y}px`;
    this.#keyboard.typing.focus();
  }

  /** @param {MouseEvent} event */
  point(event) {
    const isCovered = event.target instanceof Element && event.target.closest('#code, dialog');
    if (isCovered) this.#editor.controls.point(NOWHERE);
    else super.point(event);
  }

  /** A wheel turns by whole notches, and a touchpad by parts of one. @param {WheelEvent} event */
  roll(event) {
    if (this.#editor.wants('play')) return super.roll(event);
    event.preventDefault();
    const turn = event.deltaY || (event.shiftKey ? event.deltaX : 0); // Shift turns it sideways
    const isPinch = event.ctrlKey && !this.#keyboard.isControlDown;
    const size = event.deltaMode ? 1 : Math.abs(turn) / (isPinch ? PINCH_PIXELS : NOTCH_PIXELS);
    if (!turn) return;
    const key = turn < 0 ? KEY.wheelUp : KEY.wheelDown;
    this.point(event);
    this.#editor.controls.setKey(key, size < 0.5 || isPinch ? size : Math.round(size));
    this.#editor.controls.setKey(key, 0);
  }
}
