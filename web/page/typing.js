// What keys write: the layout's labels, and text, which comes by way of a hidden field so that dead keys,
// input methods and a phone's keyboard all work.
import { element, isTouch } from './dom.js';
import { KEY, KEY_OF_CODE } from './keys.js';

const FILLER = ' '; // so that there is always something for a phone's backspace to erase

/**
 * Keys go by their places, so hints need to learn what is printed on them: from the browser if it will
 * say, and else from each key as it is pressed.
 * @param {import('./module.js').Module} engine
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

export class Typing {
  isOn = false;
  #field = element('typing', HTMLInputElement);
  #taken = FILLER; // what the field held when the engine was last told
  #engine;

  /** @param {import('./module.js').Module} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#field.addEventListener('input', (event) => this.#takeText(event instanceof InputEvent && event.isComposing));
    this.#field.addEventListener('compositionend', () => this.#takeText(false));
  }

  /** Whether the key writes something, which it then does in the field. @param {KeyboardEvent} event */
  takes(event) {
    const writes = this.isOn && (/^(.|Dead|Process)$/u.test(event.key) || event.isComposing);
    if (writes) this.focus();
    return writes;
  }

  focus() {
    if (this.isOn) this.#field.focus();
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

  follow() {
    const isTyping = this.#engine.wants('text');
    if (this.isOn === isTyping) return;
    this.isOn = isTyping;
    this.#field.value = this.#taken = FILLER;
    this.#field[isTyping ? 'focus' : 'blur']();
  }
}
