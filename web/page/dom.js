// The page's elements, and its ways of telling the player something.

const NOTICE_SECONDS = 12;
const LONGEST_LABEL = 32;

export const opensLab = document.documentElement.dataset.start === 'lab';

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error('This page is damaged or cut short.');
  return found;
}

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  element(id, HTMLElement).addEventListener('click', action);
}

/** @param {string} id of an <input> @param {(files: File[]) => void} action */
export function onPick(id, action) {
  const picker = element(id, HTMLInputElement);
  picker.addEventListener('change', () => {
    action([...(picker.files ?? [])]);
    picker.value = '';
  });
}

/** @param {(drop: DataTransfer) => void} action */
export function onDrop(action) {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dragging');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dragging'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dragging');
    if (event.dataTransfer) action(event.dataTransfer);
  });
}

/** @param {'cover' | 'menu' | 'play' | 'lab'} mode */
export function setMode(mode) {
  if (!isMode(mode)) document.body.dataset.mode = mode;
}

/** @param {'cover' | 'menu' | 'play' | 'lab'} mode */
export function isMode(mode) {
  return document.body.dataset.mode === mode;
}

/** Whether fingers were used last. */
export function isTouch() {
  return document.body.classList.contains('touch');
}

/** @param {boolean} isUsed */
export function setTouch(isUsed) {
  document.body.classList.toggle('touch', isUsed);
}

/** While one is, the game gets no input. */
export function isDialogOpen() {
  return document.querySelector('dialog[open]') !== null;
}

/** A button that has the focus keeps Enter and Space from the game. */
export function dropFocus() {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** A copy that was saved from a live page starts as that page then was, and this undoes it. */
export function resetPage() {
  setMode('cover');
  setStatus('Loading…');
  hideNotice();
  document.body.className = '';
  for (const part of document.querySelectorAll('body, #touch *')) part.removeAttribute('style');
  for (const button of document.querySelectorAll('.down')) button.classList.remove('down');
  for (const dialog of document.querySelectorAll('dialog')) dialog.open = false;
  for (const part of document.querySelectorAll('.when-ready')) part.toggleAttribute('hidden', true);
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** The line under the title. @param {string} text */
export function setStatus(text, isFault = false) {
  const line = element('status', HTMLElement);
  line.textContent = text;
  line.classList.toggle('fault', isFault);
}

/** What tells of an error on that line. @param {string} what @returns {(error: unknown) => void} */
export const failure = (what) => (error) => setStatus(what + reasonOf(error), true);

let noticeTimer = 0;

export function hideNotice() {
  element('notice', HTMLElement).hidden = true;
}

/** Over anything else, for a while. @param {string} text */
export function notify(text) {
  Object.assign(element('notice', HTMLElement), { textContent: text, hidden: false, onclick: hideNotice });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hideNotice, NOTICE_SECONDS * 1000);
}

/**
 * As a file that is named after the game and the labels, in a way that any system allows.
 * @param {Blob} contents
 * @param {string} extension
 * @param {...string} labels
 */
export function download(contents, extension, ...labels) {
  const parts = [document.title, ...labels].map((label) =>
    [...label.replace(/[\s"*/:<>?\\|]+/g, ' ')].slice(0, LONGEST_LABEL).join('').trim(),
  );
  downloadAs(`${parts.filter(Boolean).join(' - ')}.${extension}`, contents);
}

/** @param {string} name @param {Blob} contents */
export function downloadAs(name, contents) {
  const link = Object.assign(make('a'), { download: name, href: URL.createObjectURL(contents) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
