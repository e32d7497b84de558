// Exported pages in Chromium. What the game did is read from downloaded saves, by the native engine.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import zlib from 'node:zlib';
import * as web from './support.js';

const { downloadSave, exported, holdKey, inspect, pass, picture, range, serve, shareChanged } = web;
const { startPlaying, untilMode, untilSound, untilText } = web;
const TITLE = "Range </script></title><b id='bold'> &amp; {{pack}} é";

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const visit = (address, options) => web.visit(browser, address, options);

async function playRange(options, address = exported(range, 'html')) {
  const page = await visit(address, options);
  await page[options?.device?.hasTouch ? 'tap' : 'click']('#play');
  await startPlaying(page);
  return page;
}

async function walkFireSaveAndLoad(address) {
  const page = await visit(address);
  await page.waitForSelector('#play');
  assert.equal(await page.title(), TITLE);
  assert.equal(await page.textContent('h1'), TITLE);
  assert.ok(new Set(await picture(page, 'picture')).size > 2);
  assert.match(await page.textContent('#controls'), /Walk.*WASD.*Fire.*Click/);
  await page.click('#play');
  await startPlaying(page);
  await page.waitForFunction(() => document.pointerLockElement);
  const atStart = await picture(page);
  assert.ok(atStart.includes(0xff00008b), 'the dark red wall is dark red');
  assert.equal(await page.evaluate(() => window.loudest), 0);
  await holdKey(page, 'w', 0.6);
  assert.ok(shareChanged(atStart, await picture(page)) > 0.03);
  await page.mouse.down();
  await untilSound(page);
  await page.mouse.up();
  await pass(page, 0.5);
  const saved = await inspect(page);
  assert.ok(saved.x > 2 && saved.bullets < 50, JSON.stringify(saved));

  await page.reload();
  await page.waitForSelector('#play');
  await page.keyboard.press('Space');
  await startPlaying(page);
  await page.keyboard.press('F9');
  const loaded = await inspect(page);
  assert.deepEqual([loaded.x, loaded.bullets], [saved.x, saved.bullets]);
  await page.leave();
}

test('from a file: walk, fire, save, reload and load', () => walkFireSaveAndLoad(exported(range, 'html')));

test('the same from a server', async (t) => walkFireSaveAndLoad(await serve(t, range)));

test('the mouse turns, a gamepad walks, and the canvas follows the window', async () => {
  const page = await playRange({
    device: { ...web.DESKTOP, deviceScaleFactor: 1.5 },
    before: () => {
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [null, window.pad];
    },
  });
  await page.evaluate(() => ((window.pad.axes[1] = -1), (window.pad.buttons[7].value = 1)));
  await pass(page, 0.5);
  await page.evaluate(() => ((window.pad.axes[1] = 0), (window.pad.buttons[7].value = 0)));
  await page.evaluate(() => dispatchEvent(new MouseEvent('mousemove', { movementX: -300 })));
  await pass(page, 0.2);
  const state = await inspect(page);
  assert.ok(state.x > 2 && state.bullets < 50 && Math.abs(state.angle - 30) < 1, JSON.stringify(state));
  await page.setViewportSize({ width: 600, height: 400 });
  await page.waitForFunction(() => document.getElementById('screen').width === 900);
  await page.keyboard.press('F11');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.leave();
});

test('a hidden tab pauses, and so does freeing the mouse', async () => {
  const page = await playRange();
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => document.exitPointerLock());
  await untilMode(page, 'menu');
  await startPlaying(page);
  await hide(true);
  await untilMode(page, 'menu');
  await hide(false);
  await pass(page, 0.3);
  assert.equal(await page.getAttribute('body', 'data-mode'), 'menu');
  await page.leave();
});

test('a save takes a typed name, and settings outlast the page but are for one game', async () => {
  const page = await playRange();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name).then(() => pass(page, 0.1));
  };
  await keys('F2', 'Enter');
  await page.keyboard.type('wade <i>');
  await keys('Enter');
  await untilMode(page, 'play');
  await downloadSave(page, 'wade <i>');
  await keys('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowUp', 'Enter'); // the controls of 1992
  await page.reload();
  await untilText(page, '#controls', /FireCtrl/);
  await page.visit(exported('starter', 'html'));
  await untilText(page, '#controls', /FireClick/);
  await page.leave();
});

test('a native save opens in the page, and a wrong one gets a message', async () => {
  const home = path.join(web.work, 'native');
  const env = { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const script =
    '"$0" "$1" --at 9.5,1.5,0 & until ls "$2"/*/saves/*/*.save; do kill -0 $! || exit; sleep 0.1; done; kill $!';
  const words = ['-c', script, path.join(web.build, 'raycastle'), exported(range, 'pack'), home];
  const save = spawnSync('sh', words, { env: { ...process.env, ...env }, encoding: 'utf8' }).stdout.trim();
  const page = await playRange();
  await page.setInputFiles('#save-picker', exported(range, 'pack'));
  await untilText(page, '#notice', 'range.pack was not opened: it is not a save');
  await page.click('#notice', { force: true });
  await page.setInputFiles('#save-picker', save);
  await pass(page, 0.3);
  assert.equal((await inspect(page)).x, 9.5);
  await page.leave();
});

test('on a phone: walk, look and fire at once, and tap through a menu', async () => {
  const page = await playRange({ device: web.PHONE });
  const fingers = await web.fingersOn(page);
  const { x, y } = await page.locator('[data-verb=fire]').boundingBox();
  await fingers([120, 280]);
  await fingers([120, 230]);
  await fingers([120, 230], [x + 60, y + 40]);
  await fingers([120, 230], [x + 30, y + 40]);
  await pass(page, 0.6);
  await fingers();
  await untilSound(page);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await untilMode(page, 'menu');
  await pass(page, 0.3);
  await page.touchscreen.tap(422, 390 * 0.27); // Continue
  await untilMode(page, 'play');
  const state = await inspect(page);
  assert.ok(state.x > 2 && state.bullets < 50 && Math.abs(state.angle - 9) < 1, JSON.stringify(state));
  await page.leave();
});

for (const game of web.bundledGames.filter((name) => name !== 'lab')) {
  test(`${game} plays, in under 10 MB`, async (t) => {
    const { size } = fs.statSync(exported(game, 'html'));
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 10e6);
    const page = await visit(exported(game, 'html'));
    await page.click('#play');
    await startPlaying(page);
    const atStart = await picture(page);
    await holdKey(page, 'ArrowLeft', 0.4);
    assert.ok(shareChanged(atStart, await picture(page)) > 0.2);
    await page.keyboard.press('Escape');
    await untilMode(page, 'menu');
    await page.keyboard.press('ArrowDown');
    await untilSound(page);
    await page.leave();
  });
}

test('a damaged page or pack gets a message', async () => {
  const html = fs.readFileSync(exported(range, 'html'), 'utf8');
  const cutPack = zlib.deflateSync(fs.readFileSync(exported(range, 'pack')).subarray(0, 999)).toString('base64');
  for (const [text, message] of [
    [html.slice(0, -500), 'page is damaged or cut short'],
    [html.slice(0, html.length / 2), 'page is damaged or cut short'],
    [html.replace(/id="pack">[^<]*/, `id="pack">${cutPack}`), 'the pack is damaged or cut short'],
  ]) {
    fs.writeFileSync(path.join(web.work, 'damaged.html'), text);
    const page = await visit(path.join(web.work, 'damaged.html'));
    await untilText(page, '#status', message);
    await page.leave();
  }
});

test('a browser without SIMD gets a message', async () => {
  const page = await visit(exported(range, 'html'), { before: () => (WebAssembly.validate = () => false) });
  await untilText(page, '#status', 'needs WebAssembly SIMD');
  await page.leave();
});

test('with storage blocked or full, the player is told and can still download a save', async () => {
  const block = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  };
  const fill = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  };
  for (const [script, message] of [
    [block, 'does not let the page store'],
    [fill, 'storage is full'],
  ]) {
    const page = await playRange({ before: script });
    await untilText(page, '#notice', message);
    assert.equal((await inspect(page)).x, 1.5);
    await page.leave();
  }
});
