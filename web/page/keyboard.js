// The keyboard, be it real or on a phone's screen.
import { dropFocus, isDialogOpen, isMode, isTouch } from './dom.js';
import { KEY_OF_CODE } from './keys.js';
import { Typing } from './typing.js';

const BUTTON_KEYS = ['Tab', 'Shift', 'Enter', ' '];

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #isControlInPlay = false; // Ctrl has been down since play, where it is a key like any other
  #engine;
  #typing;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#typing = new Typing(engine);
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', (event) => {
      if (event.key === 'Alt' && engine.wants('play')) event.preventDefault(); // or the browser's menu opens
      this.#isControlInPlay &&= event.ctrlKey;
      this.#set(event.code, false);
    });
    addEventListener('blur', () => this.letGo());
    // In full screen, this hands the page even Ctrl+W, Ctrl+T and Ctrl+Tab.
    const unlocked = ['Escape', 'IntlHash']; // browsers warn that they no longer know the second
    navigator.keyboard?.lock([...KEY_OF_CODE.keys()].filter((code) => !unlocked.includes(code))).catch(() => {});
  }

  /** Whether a shortcut of the browser's would now be a slip, as Ctrl+W is for firing while walking. */
  get isControlInPlay() {
    return this.#isControlInPlay;
  }

  /** Whether the key is for the browser, or for the page's own buttons. @param {KeyboardEvent} event */
  #isForBrowser({ key, ctrlKey, metaKey, target }) {
    if (!this.#engine.isRunning || isDialogOpen() || metaKey) return true;
    if (ctrlKey && key !== 'Control' && !this.#isControlInPlay) return true;
    if (isMode('menu') && target instanceof HTMLButtonElement) return BUTTON_KEYS.includes(key);
    return key === 'Tab' && !this.#engine.wants('tab');
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#isControlInPlay = event.ctrlKey && (this.#isControlInPlay || this.#engine.wants('play'));
    if (this.#isForBrowser(event)) return;
    dropFocus();
    const code = event.code || event.key; // a phone's keys may have names, but no places
    if (!this.#typing.takes(event) && KEY_OF_CODE.has(code)) {
      event.preventDefault();
      if (!event.code || (this.#typing.isOn && isTouch())) this.#engine.fingers.tapKey(KEY_OF_CODE.get(code) ?? 0);
      else if (!event.repeat) this.#set(code, true);
    }
  }

  /** @param {string} code @param {boolean} isDown */
  #set(code, isDown) {
    this.#held[isDown ? 'add' : 'delete'](code);
    this.#engine.controls.setKey(KEY_OF_CODE.get(code) ?? 0, Number(isDown));
  }

  /** For when the page will not hear the keys come up. */
  letGo() {
    this.#held.forEach((code) => this.#set(code, false));
    this.#isControlInPlay = false;
  }

  /** A phone shows its keyboard only in answer to a touch. */
  answerTouch() {
    this.follow();
    this.#typing.focus();
  }

  follow() {
    const isTyping = this.#engine.wants('text');
    // The game keeps above a phone's keyboard.
    document.body.style.height = isTyping && visualViewport ? `${visualViewport.height * visualViewport.scale}px` : '';
    this.#typing.follow();
  }
}
