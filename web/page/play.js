// The running game: each frame, input and time go to the engine, and its wishes are followed.
import { setMode } from './dom.js';
import { WISH } from './engine.js';
import { readGamepads } from './gamepad.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { Display } from './screen.js';
import { SAMPLE_RATE, startSound } from './sound.js';
import { listenToFingers } from './touch.js';

/**
 * Returns a function that plays until the player quits.
 * @param {import('./engine.js').Engine} engine
 * @returns {(inLab: boolean) => Promise<void>}
 */
export function preparePlay(engine) {
  const screen = new Display(engine);
  const keyboard = new Keyboard(engine);
  const mouse = new Mouse(engine, screen);
  listenToFingers(engine, screen);
  addEventListener('blur', () => engine.setFocus(false));
  addEventListener('focus', () => engine.setFocus(true));
  document.addEventListener('visibilitychange', () => engine.setFocus(!document.hidden));

  /** False once the player has quit. @param {number} seconds @param {boolean} isFirst */
  function takeTurn(seconds, isFirst) {
    readGamepads(engine);
    const wishes = engine.update(seconds);
    /** @param {number} wish */
    const wants = (wish) => (wishes & wish) !== 0;
    setMode(wants(WISH.mouse) ? 'play' : wants(WISH.bare) ? 'lab' : 'menu');
    mouse.follow(wants(WISH.mouse));
    keyboard.follow(wants(WISH.text));
    screen.follow(wants(WISH.redraw) || isFirst, wants(WISH.fullScreen));
    if (wants(WISH.screenshot)) screen.downloadPicture();
    return !wants(WISH.quit);
  }

  return async (inLab) => {
    engine.start(inLab, SAMPLE_RATE);
    screen.tellFullScreen();
    startSound(engine);
    try {
      for (let last = 0, seconds = 0; takeTurn(seconds, !last);) {
        const now = await new Promise(requestAnimationFrame);
        seconds = last ? (now - last) / 1000 : 0;
        last = now;
      }
    } finally {
      setMode('cover');
      mouse.follow(false);
      engine.stop();
    }
  };
}
