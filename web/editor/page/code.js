// The panel in which XML and Lua are edited, by CodeMirror. What is typed goes to the editor after a
// moment, and what changes there comes back.
import { element, make, onClick } from '../../page/dom.js';
import { unpack } from '../../page/unpack.js';
import { TextFile } from './text_file.js';

/** @typedef {import('./editor.js').Problem} Problem */
/** @typedef {import('../../page/module.js').Bytes} Bytes */

const PAUSE_SECONDS = 0.35;
const DEEPEST_HANG = 16; // in letters
const FROM_EDITOR = 'editor'; // the origin of a change that the maker has not typed

/** @type {Promise<void> | undefined} */
let codeMirrorLoaded;

async function loadCodeMirror() {
  document.head.append(make('script', new TextDecoder().decode(await unpack('code-editor'))));
}

/** @param {string} name */
const isXmlName = (name) => /\.(xml|tmx|tsx|tx)$/i.test(name);

/** @param {string} name */
const modeFor = (name) => (isXmlName(name) ? 'xml' : /\.lua$/i.test(name) ? 'lua' : null);

/** @param {Bytes} some @param {Bytes} others */
const areSameBytes = (some, others) => some.length === others.length && some.every((byte, i) => byte === others[i]);

/** @param {string} one @param {string} other */
const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {Problem} problem */
const kindOf = ({ isError }) => (isError ? 'error' : 'warning');

export class CodePanel {
  #panel = element('code', HTMLElement);
  #chooser = element('code-file', HTMLSelectElement);
  /** @type {CodeMirrorView | undefined} */
  #view;
  /** Its bytes are those that the editor has. @type {{ name: string, bytes: Bytes, text: TextFile } | undefined} */
  #file;
  #timer = 0;
  #hadKeys = false;
  #shownProblems = '';
  /** Each takes one off its line. @type {(() => void)[]} */
  #marks = [];
  #editor;

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    onClick('code-close', () => this.#close());
    this.#chooser.addEventListener('change', () => this.open(this.#chooser.value, 0));
    this.#panel.addEventListener('focusout', () => this.flush());
    const grip = element('code-grip', HTMLElement);
    grip.addEventListener('pointerdown', (event) => grip.setPointerCapture(event.pointerId));
    grip.addEventListener('pointermove', ({ pointerId, x }) => {
      if (!grip.hasPointerCapture(pointerId)) return;
      document.body.style.setProperty('--canvas-wanted', `${x}px`);
      this.#view?.refresh();
    });
  }

  #makeView() {
    const view = window.CodeMirror(element('code-text', HTMLElement), {
      theme: 'raycastle',
      lineNumbers: true,
      lineWrapping: true,
      styleActiveLine: true,
      matchBrackets: true,
      autoCloseTags: { whenOpening: false },
      dragDrop: false,
      extraKeys: {
        Esc: () => this.#close(),
        Tab: () => view.execCommand(view.somethingSelected() ? 'indentMore' : 'insertSoftTab'),
        'Shift-Tab': 'indentLess',
        'Ctrl-F': 'findPersistent',
        'Cmd-F': 'findPersistent',
        'Ctrl-/': 'toggleComment',
        'Cmd-/': 'toggleComment',
      },
    });
    view.on('change', (_, { from, to, text, origin }) => {
      if (origin === FROM_EDITOR) return;
      this.#file?.text.noteChange(from.line, to.line, text.length);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), PAUSE_SECONDS * 1000);
    });
    // What is left of a long line goes on below it, a little further in.
    view.on('renderLine', (_, { text }, row) => {
      const hang = Math.min(text.search(/[^ ]|$/), DEEPEST_HANG) + 4;
      Object.assign(row.style, { textIndent: `-${hang}ch`, paddingLeft: `calc(4px + ${hang}ch)` });
    });
    return view;
  }

  /** @param {string} name @param {number} line from 1, or 0 for any */
  async open(name, line) {
    await (codeMirrorLoaded ??= loadCodeMirror());
    this.flush();
    const bytes = this.#editor.read(name);
    if (!bytes) return this.#editor.say(`${name} is not one of this project’s files`);
    document.body.classList.add('coding');
    const view = (this.#view ??= this.#makeView());
    if (!this.#file || !isSameName(this.#file.name, name)) {
      this.#clearMarks();
      this.#file = { name, bytes, text: new TextFile(bytes, isXmlName(name)) };
      view.swapDoc(window.CodeMirror.Doc(this.#file.text.text, modeFor(name)));
    }
    const names = this.#editor.fileNames().filter((other) => modeFor(other) || isSameName(other, name));
    this.#chooser.replaceChildren(...names.map((other) => new Option(other, other, false, isSameName(other, name))));
    this.follow();
    view.refresh();
    view.focus();
    if (!line) return;
    view.setCursor(line - 1, Math.max(view.getLine(line - 1)?.search(/\S/) ?? 0, 0));
    view.scrollIntoView(null, view.getScrollInfo().clientHeight / 2.5);
  }

  #close() {
    this.flush();
    this.abandon();
  }

  /** As when its project has gone. */
  abandon() {
    this.#file = undefined;
    document.body.classList.remove('coding');
    element('screen', HTMLElement).focus();
  }

  /** It gives way to a game, and then has the keys again if it had them. @param {boolean} isPlaying */
  giveWay(isPlaying) {
    if (isPlaying === document.body.classList.contains('playing')) return;
    const hadKeys = this.#hadKeys;
    this.#hadKeys = this.#panel.contains(document.activeElement);
    document.body.classList.toggle('playing', isPlaying);
    if (isPlaying) return element('screen', HTMLElement).focus();
    this.#view?.refresh();
    if (hadKeys) this.#view?.focus();
  }

  /** Hands the editor what has been typed. */
  flush() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#file || !this.#view || !this.#editor.isRunning) return;
    this.#file.bytes = this.#file.text.encode(this.#view.getValue());
    this.#editor.write(this.#file);
  }

  /** Whenever the editor may have changed the file, or found problems. */
  follow() {
    if (!this.#file || !this.#view || this.#timer) return;
    const { name } = this.#file;
    const bytes = this.#editor.title === undefined ? undefined : this.#editor.read(name);
    if (!bytes) return this.#close();
    if (!areSameBytes(bytes, this.#file.bytes)) {
      this.#file = { name, bytes, text: new TextFile(bytes, isXmlName(name)) };
      this.#replaceText(this.#view, this.#file.text.text);
    }
    this.#showProblems(this.#view, name, this.#editor.problems());
  }

  /** Only the part that differs, so that the cursor and the view stay. @param {CodeMirrorView} view @param {string} text */
  #replaceText(view, text) {
    const old = view.getValue();
    const shorter = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === text[start]) start++;
    while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
    const [from, to] = [start, old.length - end].map((index) => view.posFromIndex(index));
    view.replaceRange(text.slice(start, text.length - end), from, to, FROM_EDITOR);
    this.#shownProblems = '';
  }

  #clearMarks() {
    for (const clear of this.#marks.splice(0)) clear();
    this.#shownProblems = '';
  }

  /** @param {CodeMirrorView} view @param {Problem} problem */
  #mark(view, problem) {
    const number = Math.min(Math.max(problem.line, 1), view.lineCount()) - 1;
    const note = Object.assign(make('p', problem.message), { className: `problem ${kindOf(problem)}` });
    const line = view.addLineClass(number, 'wrap', `has-${kindOf(problem)}`);
    const widget = view.addLineWidget(line, note);
    this.#marks.push(() => (widget.clear(), view.removeLineClass(line, 'wrap', `has-${kindOf(problem)}`)));
  }

  /** @param {CodeMirrorView} view @param {string} name @param {Problem[]} problems */
  #showProblems(view, name, problems) {
    const summary = JSON.stringify(problems);
    if (summary === this.#shownProblems) return;
    view.operation(() => {
      this.#clearMarks();
      for (const problem of problems) if (isSameName(problem.file, name)) this.#mark(view, problem);
    });
    this.#shownProblems = summary;
    element('code-problems', HTMLElement).replaceChildren(...problems.map((problem) => this.#row(problem)));
  }

  /** @param {Problem} problem */
  #row(problem) {
    const { file, line, message } = problem;
    const row = make('button', make('b', file + (line ? `:${line}` : '')), message);
    return Object.assign(row, { className: kindOf(problem), disabled: !line, onclick: () => this.open(file, line) });
  }
}
