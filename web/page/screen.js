// The canvas, for whose frame the module is offered each of the display's own pixels.
import { download, element } from './dom.js';
import { paint } from './paint.js';

/** @typedef {{ width: number, height: number }} Size */

/** Draws when the module wishes it, or the canvas has changed its size. */
export class Surface {
  canvas = element('screen', HTMLCanvasElement);
  #clear = element('clear', HTMLElement);
  #drawnFor = '';
  #frameSize = { width: 1, height: 1 };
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

  /** Returns the size of the engine's frame. @param {import('./module.js').Frame} frame @returns {Size} */
  show(frame) {
    paint(this.canvas, frame);
    return this.canvas;
  }

  /** @param {boolean} mustDraw */
  follow(mustDraw) {
    const shape = this.#shape();
    const drawnFor = JSON.stringify(shape);
    if (mustDraw || this.#engine.wants('redraw') || drawnFor !== this.#drawnFor)
      this.#frameSize = this.show(this.#engine.draw(shape));
    this.#drawnFor = drawnFor;
    if (this.#engine.wants('screenshot')) this.canvas.toBlob((picture) => picture && download(picture, 'png'));
  }

  /** Where in the engine's frame an event is. @param {MouseEvent} event */
  inFrame({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.#frameSize;
    return { x: ((x - box.x) * width) / box.width, y: ((y - box.y) * height) / box.height };
  }
}
