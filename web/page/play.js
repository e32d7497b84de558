// The running game: each frame, input and time go to the engine, and its wishes are followed.
import { showControls } from './cover.js';
import { Display } from './display.js';
import { dropFocus, element, failure, isDialogOpen, isMode, opensLab, setMode, setStatus } from './dom.js';
import { readGamepads } from './gamepad.js';
import { Keyboard } from './keyboard.js';
import { Mouse } from './mouse.js';
import { SAMPLE_RATE, startSound } from './sound.js';
import { Fingers } from './touch.js';

/** @typedef {import('./engine.js').Engine} Engine */

/** Pauses while the player is away, and has the browser ask before a game is lost. @param {Engine} engine @param {Keyboard} keyboard */
function watchForLeaving(engine, keyboard) {
  addEventListener('blur', () => engine.setFocus(false));
  addEventListener('focus', () => engine.setFocus(true));
  document.addEventListener('visibilitychange', () => {
    engine.setFocus(!document.hidden);
    if (document.hidden) engine.saveInCase(); // a phone closes hidden pages without a word
  });
  addEventListener('beforeunload', (event) => {
    if (!engine.wants('stay') && !keyboard.isControlInPlay) return;
    event.preventDefault();
    engine.saveInCase(); // the next Space or Enter, meant for the game, answers that it may close
    keyboard.letGo();
  });
}

/**
 * Returns a function that starts the game at once. It plays until the player quits.
 * @param {Engine} engine
 */
export function preparePlay(engine) {
  const screen = new Display(engine);
  const keyboard = new Keyboard(engine);
  const devices = { keyboard, mouse: new Mouse(engine, screen), fingers: new Fingers(engine, screen) };
  watchForLeaving(engine, keyboard);

  /** @param {number} seconds */
  function takeTurn(seconds) {
    if (!isDialogOpen()) readGamepads(engine.controls);
    engine.update(seconds);
    const isFirst = isMode('cover');
    setMode(engine.wants('mouse') ? 'play' : engine.wants('bare') ? 'lab' : 'menu');
    element('tools', HTMLElement).toggleAttribute('hidden', engine.wants('play') || engine.wants('text'));
    for (const device of Object.values(devices)) device.follow();
    const start = performance.now();
    screen.follow(isFirst);
    engine.pace(seconds, (performance.now() - start) / 1000);
  }

  // Phones give their keyboard only while a touch is being handled, so that cannot wait for a frame.
  screen.canvas.addEventListener('touchend', () => {
    if (!isMode('menu') || engine.wants('quit')) return;
    takeTurn(0);
    keyboard.answerTouch();
  });

  async function play() {
    engine.start(opensLab, SAMPLE_RATE);
    devices.fingers.introduce();
    screen.tellFullScreen();
    startSound(engine);
    takeTurn(0);
    for (let last = 0; !engine.wants('quit');) {
      const now = await new Promise(requestAnimationFrame);
      if (!engine.wants('quit')) takeTurn(last ? (now - last) / 1000 : 0);
      last = now;
    }
  }

  function stop() {
    setMode('cover');
    engine.stop();
    for (const device of Object.values(devices)) device.follow();
    showControls(engine);
  }

  return () => {
    setStatus('');
    dropFocus();
    play().catch(failure('The game has stopped: ')).finally(stop);
  };
}
