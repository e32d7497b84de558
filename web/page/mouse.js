// The mouse: captured while playing, and a pointer otherwise.
import { isTouch } from './dom.js';
import { KEY } from './keys.js';

const WHEEL_NOTCH = 50; // in pixels; a touchpad sends many small moves
const FIRST_SIDE_BUTTON = 3;

export class Mouse {
  #isWanted = false;
  #hasBeenCaptured = false;
  #hasClickAsked = false; // to capture it
  #wheel = 0;
  #engine;
  #screen;

  /** @param {import('./module.js').Module} engine @param {import('./screen.js').Surface} screen */
  constructor(engine, screen) {
    this.#engine = engine;
    this.#screen = screen;
    screen.canvas.addEventListener('mousedown', (event) => this.#press(event));
    addEventListener('mouseup', (event) => this.#release(event));
    addEventListener('mousemove', (event) => {
      if (this.#steers) engine.controls.moveMouse(event.movementX, event.movementY);
      else this.point(event);
    });
    screen.canvas.addEventListener('wheel', (event) => this.roll(event), { passive: false });
    screen.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockchange', () => {
      this.#hasBeenCaptured ||= this.#isCaptured;
      document.body.classList.toggle('captured', this.#isCaptured);
      // The browser keeps the Escape that frees the mouse to itself.
      if (this.#isWanted && !this.#isCaptured && document.hasFocus()) engine.controls.tapKey(KEY.escape);
    });
  }

  get #isCaptured() {
    return document.pointerLockElement === this.#screen.canvas;
  }

  // Browsers refuse the mouse for a while after Escape, so only a page that has never had it, such as
  // one in a frame that may not, makes do with a free one.
  get #steers() {
    return this.#isCaptured || (this.#isWanted && this.#hasClickAsked && !this.#hasBeenCaptured);
  }

  /** If it is refused, the next click asks again. */
  #capture() {
    this.#screen.canvas.requestPointerLock?.()?.catch(() => {});
  }

  /** @param {MouseEvent} event */
  point(event) {
    if (!this.#isWanted && !this.#isCaptured) this.#engine.controls.point(this.#screen.inFrame(event));
  }

  /** @param {MouseEvent} event */
  #press(event) {
    this.point(event);
    if (!this.#isWanted || this.#steers) this.#engine.controls.setKey(KEY.mouseLeft + event.button, 1);
    if (this.#isWanted && !this.#isCaptured) this.#capture();
    this.#hasClickAsked ||= this.#isWanted;
  }

  /** @param {MouseEvent} event */
  #release(event) {
    if (this.#engine.isRunning && event.button >= FIRST_SIDE_BUTTON) event.preventDefault(); // or they leave the page
    this.point(event);
    this.#engine.controls.setKey(KEY.mouseLeft + event.button, 0);
  }

  /** @param {WheelEvent} event */
  roll(event) {
    event.preventDefault();
    this.#wheel += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_NOTCH : event.deltaY;
    if (Math.abs(this.#wheel) < WHEEL_NOTCH) return;
    this.#engine.controls.tapKey(this.#wheel < 0 ? KEY.wheelUp : KEY.wheelDown);
    this.#wheel = 0;
  }

  follow() {
    const wasWanted = this.#isWanted;
    this.#isWanted = this.#engine.wants('mouse');
    if (this.#isWanted && !wasWanted && !isTouch()) this.#capture();
    if (!this.#isWanted && this.#isCaptured) document.exitPointerLock();
  }
}
