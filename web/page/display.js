// A game's canvas, which may fill the screen, and may hold only a coarse view beneath sharp tiles.
import { dropFocus, element, onClick } from './dom.js';
import { Tiles } from './layers.js';
import { paint } from './paint.js';
import { Surface } from './screen.js';

export class Display extends Surface {
  #isFull = false; // as the engine last wished
  #tiles = new Tiles();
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

  /** @param {import('./module.js').Frame} frame */
  show(frame) {
    const layout = this.#engine.layout();
    paint(this.canvas, frame, { height: layout.lowestHeight });
    this.#tiles.follow(this.#engine, layout);
    return layout;
  }

  /** @param {boolean} mustDraw */
  follow(mustDraw) {
    const isFull = this.#engine.wants('fullScreen');
    if (isFull !== this.#isFull) this.#fill((this.#isFull = isFull));
    super.follow(mustDraw || this.#engine.wants('screenshot'));
  }
}
