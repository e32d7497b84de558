// The page's elements, and its ways of telling the player something.

const NOTICE_SECONDS = 12;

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

/** @param {'cover' | 'menu' | 'play' | 'lab'} mode */
export function setMode(mode) {
  if (document.body.dataset.mode !== mode) document.body.dataset.mode = mode;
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

/** Over anything else, for a while. @param {string} text */
export function notify(text) {
  const notice = element('notice', HTMLElement);
  const hide = () => (notice.hidden = true);
  notice.textContent = text;
  notice.hidden = false;
  notice.onclick = hide;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hide, NOTICE_SECONDS * 1000);
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const link = Object.assign(make('a'), { download: name, href: URL.createObjectURL(contents) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
