// The canvas, with a pixel for each of the display's own.
import { download, dropFocus, element, onClick } from './dom.js';

/** @param {HTMLCanvasElement} canvas @param {import('./module.js').Frame} frame */
export function paint(canvas, { rows, width }) {
  if (canvas.width !== width || canvas.height !== rows.height) Object.assign(canvas, { width, height: rows.height });
  canvas.getContext('2d', { alpha: false })?.putImageData(rows, 0, 0);
}

/** Draws when the module wishes it, or the canvas has changed its size. */
export class Surface {
  canvas = element('screen', HTMLCanvasElement);
  #clear = element('clear', HTMLElement);
  #drawnFor = '';
  #engine;

  /** @param {import('./module.js').Module} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  get density() {
    return devicePixelRatio;
  }

  /** @returns {import('./module.js').WindowShape} */
  #shape() {
    const [box, clear] = [this.canvas.getBoundingClientRect(), this.#clear.getBoundingClientRect()];
    const { density } = this;
    /** @param {number} points */
    const pixels = (points) => Math.round(points * density);
    return {
      width: pixels(box.width),
      height: pixels(box.height),
      density,
      clear: {
        x: pixels(clear.x - box.x),
        y: pixels(clear.y - box.y),
        width: pixels(clear.width),
        height: pixels(clear.height),
      },
    };
  }

  /** @param {boolean} mustDraw */
  follow(mustDraw) {
    const shape = this.#shape();
    const drawnFor = JSON.stringify(shape);
    if (mustDraw || this.#engine.wants('redraw') || drawnFor !== this.#drawnFor)
      paint(this.canvas, this.#engine.draw(shape));
    this.#drawnFor = drawnFor;
    if (this.#engine.wants('screenshot')) this.canvas.toBlob((picture) => picture && download(picture, 'png'));
  }

  /** Where in the engine's frame an event is. @param {MouseEvent} event */
  inFrame({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    return { x: ((x - box.x) * this.canvas.width) / box.width, y: ((y - box.y) * this.canvas.height) / box.height };
  }
}

/** A game's, which may fill the screen. */
export class Display extends Surface {
  #isFull = false; // as the engine last wished
  #engine;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    super(engine);
    this.#engine = engine;
    element('full-screen', HTMLElement).hidden = !document.fullscreenEnabled;
    onClick('full-screen', () => {
      dropFocus();
      this.#fill(!document.fullscreenElement);
    });
    document.addEventListener('fullscreenchange', () => this.tellFullScreen());
  }

  tellFullScreen() {
    this.#isFull = Boolean(document.fullscreenElement);
    this.#engine.setFullScreen(this.#isFull);
  }

  /** @param {boolean} isFull */
  #fill(isFull) {
    if (!document.fullscreenEnabled) this.tellFullScreen();
    else
      (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() =>
        this.tellFullScreen(),
      );
  }

  /** @param {boolean} mustDraw */
  follow(mustDraw) {
    const isFull = this.#engine.wants('fullScreen');
    if (isFull !== this.#isFull) this.#fill((this.#isFull = isFull));
    super.follow(mustDraw);
  }
}
