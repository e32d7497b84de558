// The keyboard, be it real or on a phone's screen.
import { element } from './dom.js';
import { KEY, KEY_OF_CODE } from './keys.js';

const FILLER = ' '; // so that there is always something for a phone's backspace to erase

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #field = element('typing', HTMLInputElement);
  #isTyping = false;
  #engine;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', ({ code }) => this.#set(code, false));
    addEventListener('blur', () => this.#held.forEach((code) => this.#set(code, false)));
    // Firing while walking is Ctrl+W, which no page can keep from closing it.
    addEventListener('beforeunload', (event) => {
      if (document.body.dataset.mode === 'play' && [...this.#held].some((code) => code.startsWith('Control')))
        event.preventDefault();
    });
    this.#field.addEventListener('input', () => {
      if (this.#field.value) engine.type(this.#field.value.slice(FILLER.length));
      else engine.tapKey(KEY.backspace);
      this.#field.value = FILLER;
    });
    // A phone shows its keyboard only in answer to a touch.
    addEventListener('click', () => this.#isTyping && this.#field.focus());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isShortcut =
      event.metaKey || (event.ctrlKey && document.body.dataset.mode !== 'play' && event.key !== 'Control');
    if (!this.#engine.isRunning || isShortcut || document.querySelector('dialog[open]')) return;
    const writes = this.#isTyping && (event.key.length === 1 || event.key === 'Dead' || event.isComposing);
    if (writes) this.#field.focus();
    else if (KEY_OF_CODE.has(event.code || event.key)) event.preventDefault();
    if (!event.repeat && !writes) this.#set(event.code || event.key, true);
    if (!event.code) this.#set(event.key, false); // a phone's keys have names, but no places
  }

  /** @param {string} code @param {boolean} isDown */
  #set(code, isDown) {
    this.#held[isDown ? 'add' : 'delete'](code);
    this.#engine.setKey(KEY_OF_CODE.get(code) ?? 0, Number(isDown));
  }

  /** @param {boolean} isTyping */
  follow(isTyping) {
    if (this.#isTyping === isTyping) return;
    this.#isTyping = isTyping;
    this.#field.value = FILLER;
    this.#field[isTyping ? 'focus' : 'blur']();
  }
}
