// The sharp tiles that lie over a coarse 3D view. web/module/layers.c is the other side.
import { element, make } from './dom.js';
import { paint } from './paint.js';

export class Tiles {
  #holder = element('tiles', HTMLElement);
  /** @type {Map<string, HTMLCanvasElement>} */
  #canvases = new Map();

  /** After each frame. @param {import('./engine.js').Engine} engine @param {import('./engine.js').Layout} layout */
  follow(engine, { width, height, keepsTiles }) {
    if (!keepsTiles && this.#holder.firstChild) {
      this.#holder.replaceChildren();
      this.#canvases.clear();
    }
    for (const { x, y, frame } of engine.changedTiles()) {
      const place = `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`;
      const canvas = this.#canvases.get(place) ?? this.#holder.appendChild(make('canvas'));
      if (frame && !this.#canvases.has(place))
        canvas.style.cssText = `${place}; width: ${(100 * frame.width) / width}%; height: ${(100 * frame.rows.height) / height}%`;
      this.#canvases.set(place, canvas);
      canvas.hidden = !frame;
      if (frame) paint(canvas, frame, { alpha: true });
    }
  }
}
