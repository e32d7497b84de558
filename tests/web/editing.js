// The editor's page, worked as a maker works it: by the names of its buttons, with real input.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { downloaded, until } from './browsers.js';
import * as web from './support.js';

export const editorFile = path.join(web.build, 'editor.html');
export const WINDOW = { width: 1280, height: 720 };

export const untilReady = (page) => page.waitForSelector('body.ready');
export const frames = (page) => web.pass(page, 0.05);

// Leaving it checks that nothing was thrown. `page.questions` counts the browser's before leaving.
export async function openEditor(browser, address = pathToFileURL(editorFile).href, before = undefined) {
  const page = await browser.newPage();
  const faults = [];
  page.questions = 0;
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('dialog', (dialog) => (page.questions++, dialog.accept().catch(() => {})));
  page.leave = (expected = []) => page.close().then(() => assert.deepEqual(faults, expected));
  await page.setViewport(WINDOW);
  if (before) await page.evaluateOnNewDocument(before);
  await page.goto(address);
  await untilReady(page);
  return page;
}

export const isShown = (page, name) => page.evaluate((wanted) => window.findButton(wanted), name);
export const find = (page, name) => until(() => isShown(page, name), `"${name}"`);

export async function click(page, ...names) {
  for (const name of names) {
    const { x, y } = await find(page, name);
    await page.mouse.click(x, y);
    await frames(page);
  }
}

export async function chord(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
  await frames(page);
}

export const untilSaved = (page) => frames(page).then(() => find(page, 'Saved'));
export const untilNotice = (page, text) =>
  until(async () => (await page.evaluate(() => window.lastNotice())).includes(text), `"${text}"`);
export const untilTitle = (page, title) => until(async () => (await page.title()).startsWith(`${title} –`), title);

export async function startGame(page, template, title) {
  await click(page, template);
  await page.keyboard.type(title);
  await click(page, 'Create');
  await untilTitle(page, title);
}

// As if from a file manager. Firefox's driver cannot do that, so there the page is sent the event.
export async function drop(page, file) {
  if (page.browser().protocol !== 'webDriverBiDi') {
    const session = await page.createCDPSession();
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    return;
  }
  const send = (name, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.fromBase64(text)], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  };
  await page.evaluate(send, path.basename(file), fs.readFileSync(file, 'base64'));
}

// The open project as its zip, and as the folder that this unpacks to.
export async function saveZip(page) {
  await click(page, 'The game', 'Save as a zip');
  const zip = await downloaded('.zip');
  const folder = zip.replace(/\.zip$/, '');
  web.run('unzip', '-q', zip, '-d', folder);
  return { zip, folder };
}

// Each file's bytes by its path.
export function filesIn(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

export const projectFiles = async (page) => filesIn((await saveZip(page)).folder);

export async function openCode(page) {
  await click(page, 'The game', 'Open game.xml');
  await page.waitForSelector('.CodeMirror-focused');
}

export const codeText = (page) => page.$eval('.CodeMirror', (view) => view.CodeMirror.getValue());

// At the end of the line that has some text.
export async function typeInCode(page, line, text) {
  const number = (await codeText(page)).split('\n').findIndex((other) => other.includes(line));
  const place = (view, wanted) => view.CodeMirror.charCoords({ line: wanted, ch: Infinity }, 'window');
  const { left, top } = await page.$eval('.CodeMirror', place, number);
  await page.mouse.click(left + 6, top + 6);
  await page.keyboard.type(text);
}

// From the middle of the plan, by so many points.
export async function buildRoom(page, from, to) {
  await click(page, 'Room');
  const { x, y } = await find(page, 'Plan view');
  await page.mouse.move(x + from[0], y + from[1]);
  await page.mouse.down();
  await page.mouse.move(x + to[0], y + to[1], { steps: 3 });
  await page.mouse.up();
}
