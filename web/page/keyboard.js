// The keyboard, be it real or on a phone's screen.
import { dropFocus, element, isDialogOpen, isMode, isTouch } from './dom.js';
import { KEY, KEY_OF_CODE } from './keys.js';

const FILLER = ' '; // so that there is always something for a phone's backspace to erase
const BUTTON_KEYS = ['Tab', 'Shift', 'Enter', ' '];

/**
 * Keys go by their places, so hints need to learn what is printed on them: from the browser if it will
 * say, and else from each key as it is pressed.
 * @param {import('./engine.js').Engine} engine
 */
export async function learnLayout(engine) {
  /** @param {string} label @param {string} code */
  const learn = (label, code) => {
    const key = KEY_OF_CODE.get(code);
    if (key && /^[!-~]$/.test(label) && !/^(Digit|Numpad)/.test(code)) engine.labelKey(key, label.toUpperCase());
  };
  addEventListener(
    'keydown',
    (event) => event.shiftKey || event.altKey || event.getModifierState('AltGraph') || learn(event.key, event.code),
    true,
  );
  (await navigator.keyboard?.getLayoutMap().catch(() => undefined))?.forEach(learn);
}

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #isControlInPlay = false; // Ctrl has been down since play, where it is a key like any other
  #field = element('typing', HTMLInputElement);
  #taken = FILLER; // what the field held when the engine was last told
  #isTyping = false;
  #engine;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', (event) => {
      if (event.key === 'Alt' && engine.wants('play')) event.preventDefault(); // or the browser's menu opens
      this.#isControlInPlay &&= event.ctrlKey;
      this.#set(event.code, false);
    });
    addEventListener('blur', () => this.letGo());
    this.#field.addEventListener('input', (event) => this.#takeText(event instanceof InputEvent && event.isComposing));
    this.#field.addEventListener('compositionend', () => this.#takeText(false));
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
    if (this.#isTyping && (/^(.|Dead|Process)$/u.test(event.key) || event.isComposing)) {
      this.#field.focus();
    } else if (KEY_OF_CODE.has(code)) {
      event.preventDefault();
      if (!event.code || (this.#isTyping && isTouch())) this.#engine.fingers.tapKey(KEY_OF_CODE.get(code) ?? 0);
      else if (!event.repeat) this.#set(code, true);
    }
  }

  /** @param {string} code @param {boolean} isDown */
  #set(code, isDown) {
    this.#held[isDown ? 'add' : 'delete'](code);
    this.#engine.controls.setKey(KEY_OF_CODE.get(code) ?? 0, Number(isDown));
  }

  /** An accent or an input method rewrites the letters that it is composing. @param {boolean} isComposing */
  #takeText(isComposing) {
    const [old, now] = [[...this.#taken], [...this.#field.value]];
    const controls = isTouch() ? this.#engine.fingers : this.#engine.controls;
    let same = 0;
    while (same < old.length && old[same] === now[same]) same++;
    old.slice(same).forEach(() => controls.tapKey(KEY.backspace));
    if (same < now.length) this.#engine.type(now.slice(same).join(''));
    if (!isComposing) this.#field.value = FILLER;
    this.#taken = this.#field.value;
  }

  /** For when the page will not hear the keys come up. */
  letGo() {
    this.#held.forEach((code) => this.#set(code, false));
    this.#isControlInPlay = false;
  }

  /** A phone shows its keyboard only in answer to a touch. */
  answerTouch() {
    this.follow();
    if (this.#isTyping) this.#field.focus();
  }

  follow() {
    const isTyping = this.#engine.wants('text');
    // The game keeps above a phone's keyboard.
    document.body.style.height = isTyping && visualViewport ? `${visualViewport.height * visualViewport.scale}px` : '';
    if (this.#isTyping === isTyping) return;
    this.#isTyping = isTyping;
    this.#field.value = this.#taken = FILLER;
    this.#field[isTyping ? 'focus' : 'blur']();
  }
}
