// The mouse: captured while playing, and a pointer otherwise.
import { KEY } from './keys.js';

const WHEEL_NOTCH = 50; // in pixels; a touchpad sends many small moves

export class Mouse {
  #isWanted = false;
  #isRefused = false; // as in a frame that may not capture it: then a click is only a click
  #wheel = 0;
  #engine;
  #screen;

  /** @param {import('./engine.js').Engine} engine @param {import('./screen.js').Display} screen */
  constructor(engine, screen) {
    this.#engine = engine;
    this.#screen = screen;
    screen.canvas.addEventListener('mousedown', (event) => this.#press(event));
    addEventListener('mouseup', (event) => {
      if (engine.isRunning && this.#isCaptured) event.preventDefault(); // side buttons leave the page
      engine.setKey(KEY.mouseLeft + event.button, 0);
    });
    addEventListener('mousemove', (event) => {
      if (this.#isCaptured || (this.#isWanted && this.#isRefused)) engine.moveMouse(event.movementX, event.movementY);
      else if (!this.#isWanted) screen.point(event);
    });
    screen.canvas.addEventListener('wheel', (event) => this.#roll(event), { passive: false });
    screen.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockerror', () => (this.#isRefused = true));
    document.addEventListener('pointerlockchange', () => {
      this.#isRefused = false;
      document.body.classList.toggle('captured', this.#isCaptured);
      // The browser keeps the Escape that frees the mouse to itself.
      if (this.#isWanted && !this.#isCaptured && document.hasFocus()) engine.tapKey(KEY.escape);
    });
  }

  get #isCaptured() {
    return document.pointerLockElement === this.#screen.canvas;
  }

  #capture() {
    if (!this.#screen.canvas.requestPointerLock) this.#isRefused = true;
    else this.#screen.canvas.requestPointerLock()?.catch(() => (this.#isRefused = true));
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const captures = this.#isWanted && !this.#isCaptured;
    if (captures) this.#capture();
    if (!this.#isWanted) this.#screen.point(event);
    if (!captures || this.#isRefused) this.#engine.setKey(KEY.mouseLeft + event.button, 1);
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    event.preventDefault();
    this.#wheel += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_NOTCH : event.deltaY;
    if (Math.abs(this.#wheel) < WHEEL_NOTCH) return;
    this.#engine.tapKey(this.#wheel < 0 ? KEY.wheelUp : KEY.wheelDown);
    this.#wheel = 0;
  }

  /** @param {boolean} isWanted */
  follow(isWanted) {
    const isNew = isWanted && !this.#isWanted;
    this.#isWanted = isWanted;
    if (isNew && !document.body.classList.contains('touch')) this.#capture();
    if (!isWanted && this.#isCaptured) document.exitPointerLock();
  }
}
