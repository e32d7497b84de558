// What the web tests and the benchmark share: the program, a folder to work in, and Chromium.
// RAYCASTLE_BUILD names the build folder, and CHROMIUM a browser that is not on the PATH.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const source = fileURLToPath(new URL('../..', import.meta.url));
export const build = path.resolve(source, process.env.RAYCASTLE_BUILD ?? 'build');
export const work = fs.mkdtempSync(path.join(os.tmpdir(), 'raycastle-'));
process.on('exit', () => fs.rmSync(work, { recursive: true, force: true }));

export const range = path.join(source, 'tests/web/range');

const data = process.env.RAYCASTLE_TEST_DATA;
export const needsData = { skip: data === undefined && 'RAYCASTLE_TEST_DATA is not set' };
export const original = (name) => path.join(data, 'wolf3d', name);

export const bundledGames = fs
  .readdirSync(path.join(source, 'games'))
  .filter(
    (name) =>
      !['standard', 'shelf', 'wolf3d'].includes(name) && fs.existsSync(path.join(source, 'games', name, 'game.xml')),
  );

export function run(program, ...words) {
  const env = { ...process.env, XDG_CONFIG_HOME: path.join(work, 'config'), XDG_DATA_HOME: path.join(work, 'data') };
  return execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28, cwd: work, env });
}

export const raycastle = (...words) => run(path.join(build, 'raycastle'), ...words);
export const runner = (...words) => run(path.join(build, 'runner'), ...words);

export function exported(game, extension, ...options) {
  const file = path.join(work, `${path.basename(game)}${options.join('')}.${extension}`);
  if (!fs.existsSync(file)) raycastle('export', game, '-o', file, ...options);
  return file;
}

export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? run('sh', '-c', 'command -v chromium').trim(),
    args: ['--disable-gpu', '--disable-quic'],
  };
}

export const launch = () => chromium.launch(chromiumOptions());

export const DESKTOP = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

// Runs in the page: notes the loudest sample that has come out of the worklet.
export function eavesdrop() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioWorkletNode.prototype.connect = function (target) {
    const ear = new AnalyserNode(this.context, { fftSize: 16384 });
    const samples = new Float32Array(ear.fftSize);
    connect.call(this, ear);
    setInterval(() => {
      ear.getFloatTimeDomainData(samples);
      window.loudest = Math.max(window.loudest, ...samples);
    }, 100);
    return connect.call(this, target);
  };
}

// Runs in the page: plugs in a gamepad that is worked through `window.pad`.
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
  dispatchEvent(new Event('gamepadconnected'));
}

export async function pressPad(page, button, seconds = 0.1) {
  for (const value of [1, 0]) {
    await page.evaluate((set) => (window.pad.buttons[set.button].value = set.value), { button, value });
    await pass(page, value ? seconds : 0.1);
  }
}

// A page in a fresh profile, or in a tab `beside` another. Leaving it checks that it logged no error
// and asked for nothing else.
export async function visit(browser, address, { device = DESKTOP, before, beside } = {}) {
  let url;
  const context = beside?.context() ?? (await browser.newContext(device));
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('request', (request) => request.url() === url || faults.push(`request for ${request.url()}`));
  await page.addInitScript(eavesdrop);
  if (before) await page.addInitScript(before);
  page.visit = (next) => page.goto((url = next.startsWith('http') ? next : pathToFileURL(next).href));
  await page.visit(address);
  page.leave = async () => {
    await (beside ? page : context).close();
    assert.deepEqual(faults, []);
  };
  return page;
}

export const modeOf = (page) => page.evaluate(() => document.body.dataset.mode);
export const untilMode = (page, mode) => page.waitForSelector(`body[data-mode=${mode}]`);
export const untilSound = (page) => page.waitForFunction(() => window.loudest > 0.01);

// Lets that much of the game's time pass, however slowly frames come: a frame counts for a seventh
// of a second at most.
export function pass(page, seconds) {
  return page.evaluate(async (left) => {
    for (let last = await new Promise(requestAnimationFrame); left > 0;) {
      const now = await new Promise(requestAnimationFrame);
      left -= Math.min((now - last) / 1000, 1 / 7);
      last = now;
    }
  }, seconds);
}

export async function holdKey(page, key, seconds) {
  await page.keyboard.down(key);
  await pass(page, seconds);
  await page.keyboard.up(key);
}

// Goes through a game's titles and menus by their first choices.
export async function startPlaying(page, choose = () => page.keyboard.press('Enter')) {
  await page.waitForSelector('body:not([data-mode=cover])');
  for (let tries = 0; (await modeOf(page)) !== 'play'; tries++) {
    assert.ok(tries < 80, 'the menus never lead to play');
    await choose();
    await pass(page, 0.3);
  }
  await pass(page, 0.6);
}

export async function playRange(browser, options, address = exported(range, 'html')) {
  const page = await visit(browser, address, options);
  await page[options?.device?.hasTouch ? 'tap' : 'click']('#play');
  await startPlaying(page);
  return page;
}

// A copy of the range, with more in its <game> and its <map>.
export function rangeFolderWith(name, inGame, inMap = '') {
  const folder = path.join(work, name);
  fs.cpSync(range, folder, { recursive: true });
  const file = path.join(folder, 'game.xml');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('</map>', `${inMap}</map>${inGame}`));
  return folder;
}

export const rangeWith = (...parts) => exported(rangeFolderWith(...parts), 'html');

// A canvas as a small grid of colours.
export function picture(page, id = 'screen') {
  return page.evaluate((name) => {
    const small = new OffscreenCanvas(64, 40).getContext('2d');
    small.drawImage(document.getElementById(name), 0, 0, 64, 40);
    return [...new Uint32Array(small.getImageData(0, 0, 64, 40).data.buffer)];
  }, id);
}

export const shareChanged = (a, b) => a.filter((color, i) => color !== b[i]).length / a.length;

// Returns a function that puts fingers where it is told, as [x, y], and lifts them with none.
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return (...spots) => {
    const type = !spots.length ? 'touchEnd' : spots.length > count ? 'touchStart' : 'touchMove';
    count = spots.length;
    return session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  };
}

// As if from a file manager.
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 99,
      y: 99,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

export const untilText = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();

// Leaves the game in its menu.
export async function downloadSave(page, name) {
  if ((await modeOf(page)) === 'play') await page.keyboard.press('Escape');
  await page.click('#show-saves');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('#save-list li', { hasText: name }).getByText('Download').first().click(),
  ]);
  await page.getByText('Close', { exact: true }).click();
  const file = path.join(fs.mkdtempSync(path.join(work, 'download-')), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

// As the native engine reads it.
export const playerIn = (save, game = range) => JSON.parse(runner('save', exported(game, 'pack'), save));

// The player as they are now. Play goes on afterwards.
export async function inspect(page, game = range) {
  await page.keyboard.press('F5');
  const state = playerIn(await downloadSave(page, 'Quick save'), game);
  await page.keyboard.press('Escape');
  await untilMode(page, 'play');
  return state;
}

export const serve = (t, game) => serveFile(t, exported(game, 'html'));

export async function serveFile(t, file) {
  const html = fs.readFileSync(file);
  const server = http.createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

export async function play(page) {
  await page.bringToFront();
  await page.click('#play');
  await startPlaying(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => pass(page, 0.1));
}

// The files of a title, as text.
export function stored(page, title) {
  return page.evaluate(async (name) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const table = (await answer(indexedDB.open(name))).transaction('files').objectStore('files');
    const [names, files] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    return Object.fromEntries(names.map((file, i) => [file, new TextDecoder().decode(files[i])]));
  }, `raycastle: ${title}`);
}

export async function listedSaves(page) {
  await press(page, 'Escape');
  await page.click('#show-saves');
  const text = await page.textContent('#save-list');
  await page.getByText('Close', { exact: true }).click();
  await startPlaying(page);
  return text;
}
