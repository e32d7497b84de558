// The canvas, with a pixel for each of the display's own.
import { download, element, onClick } from './dom.js';

/** @param {HTMLCanvasElement} canvas @param {import('./engine.js').Frame} frame */
export function paint(canvas, { rows, width }) {
  if (canvas.width !== width || canvas.height !== rows.height) Object.assign(canvas, { width, height: rows.height });
  canvas.getContext('2d', { alpha: false })?.putImageData(rows, 0, 0);
}

export class Display {
  canvas = element('screen', HTMLCanvasElement);
  #drawnFor = '';
  #isFull = false; // as the engine last wished
  #engine;

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    element('full-screen', HTMLElement).hidden = !document.fullscreenEnabled;
    onClick('full-screen', () => this.#fill(!document.fullscreenElement));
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

  /** @param {boolean} hasChanged the picture @param {boolean} isFull */
  follow(hasChanged, isFull) {
    if (isFull !== this.#isFull) this.#fill((this.#isFull = isFull));
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
    if (hasChanged || this.#drawnFor !== `${width}x${height}`) paint(this.canvas, this.#engine.draw(width, height));
    this.#drawnFor = `${width}x${height}`;
  }

  /** Tells the engine where in its frame an event is. @param {MouseEvent} event */
  point({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    this.#engine.point(((x - box.x) * this.canvas.width) / box.width, ((y - box.y) * this.canvas.height) / box.height);
  }

  downloadPicture() {
    this.canvas.toBlob((picture) => picture && download(`${document.title}.png`, picture));
  }
}
