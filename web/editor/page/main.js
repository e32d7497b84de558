// The editor's page: each frame, input and time go to the module, and its wishes are followed.
import { element, failure, onClick, reasonOf } from '../../page/dom.js';
import { readGamepads } from '../../page/gamepad.js';
import { startSound } from '../../page/sound.js';
import { learnLayout } from '../../page/typing.js';
import { Arrivals } from './arrivals.js';
import { CodePanel } from './code.js';
import { EditorKeyboard, EditorMouse, EditorSurface } from './devices.js';
import { Editor } from './editor.js';
import { Keeper } from './keeper.js';

class Workbench {
  editor = new Editor();
  surface = new EditorSurface(this.editor);
  code = new CodePanel(this.editor);
  keeper = new Keeper(this.editor, () => this.code.flush());
  keyboard = new EditorKeyboard(this.editor, () => this.#catchUp());
  mouse = new EditorMouse(this.editor, this.surface, this.keyboard);
  arrivals = new Arrivals(this.editor, this.keeper);
  #mustDraw = true;

  async start() {
    await this.editor.start({
      open: (id) => this.keeper.open(id),
      create: () => (this.code.abandon(), this.keeper.create()),
      forget: (id) => this.keeper.forget(id),
      browse: (what) => this.arrivals.browse(what),
      editText: (file, line) => this.code.open(file, line),
      copy: (text) => this.keyboard.copy(text),
      paste: () => this.keyboard.clipboard,
      stopped: (error) => this.stop(error),
    });
    learnLayout(this.editor);
    await this.keeper.reopen();
    this.#watchForLeaving();
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => startSound(this.editor));
    // Phones give their keyboard only while a touch is being handled.
    this.surface.canvas.addEventListener('touchend', () => this.#catchUp());
  }

  /** @param {number} seconds */
  #update(seconds) {
    this.editor.update(seconds);
    this.#mustDraw ||= this.editor.wants('redraw');
    this.code.giveWay(this.editor.wants('play'));
    document.body.classList.toggle('steering', this.editor.wants('mouse'));
    this.keyboard.typing.follow();
    this.mouse.follow();
    this.keeper.follow();
  }

  /** For what cannot wait for the next frame. */
  #catchUp() {
    this.code.flush();
    this.#update(0);
  }

  async run() {
    for (
      let last = performance.now(), now = last;
      this.editor.isRunning;
      now = await new Promise(requestAnimationFrame)
    ) {
      if (this.editor.wants('play')) readGamepads(this.editor.controls);
      this.#update(Math.max(now - last, 0) / 1000);
      if (this.#mustDraw) this.code.follow();
      this.surface.follow(this.#mustDraw);
      this.#mustDraw = false;
      document.body.classList.add('ready');
      last = now;
    }
  }

  #hurry() {
    this.#catchUp();
    this.keeper.hurry();
  }

  #watchForLeaving() {
    addEventListener('blur', () => (this.editor.setFocus(false), this.#hurry()));
    addEventListener('focus', () => this.editor.setFocus(true));
    addEventListener('pagehide', () => this.#hurry());
    document.addEventListener('visibilitychange', () => document.hidden && this.#hurry());
    addEventListener('beforeunload', (event) => {
      this.#hurry();
      // In a game, Ctrl+W is a slip for firing while walking.
      const isSlip = this.editor.wants('play') && this.keyboard.isControlDown;
      if (this.editor.wants('stay') || this.keeper.isWriting || isSlip) event.preventDefault();
    });
  }

  /** @param {unknown} error */
  stop(error) {
    if (!this.editor.isRunning) return;
    this.editor.halt();
    document.exitPointerLock?.();
    element('stopped-cause', HTMLElement).textContent = reasonOf(error);
    element('stopped', HTMLDialogElement).showModal();
  }

  /** Where a button's middle is in the window. @param {string} name */
  findButton(name) {
    const [shares, box] = [this.editor.findButton(name), this.surface.canvas.getBoundingClientRect()];
    return shares && { x: box.x + shares[0] * box.width, y: box.y + shares[1] * box.height };
  }
}

async function main() {
  // A copy that was saved from a live page starts as that page then was.
  document.body.className = '';
  element('code-text', HTMLElement).replaceChildren();
  onClick('reload', () => location.reload());
  const workbench = new Workbench();
  await workbench.start();
  // Tests cannot read a canvas, so they are told where its buttons are, and what it has said.
  window.findButton = (name) => workbench.findButton(name);
  window.lastNotice = () => workbench.editor.notice;
  workbench.run().catch((error) => workbench.stop(error));
}

main().catch(failure('The editor cannot start.\n'));
