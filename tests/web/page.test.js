// Exported pages in Chromium. What the game did is read from downloaded saves, by the native engine.
import assert from 'node:assert/strict';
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

const playRange = (options) => web.playRange(browser, options);
const visit = (address, options) => web.visit(browser, address, options);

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

test('a save takes a typed name, with letters that are composed', async () => {
  const page = await playRange();
  await web.press(page, 'F2', 'Enter');
  await page.keyboard.type('wade <i> caf');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: 'ê' });
  await web.press(page, 'Enter');
  await untilMode(page, 'play');
  assert.match(await downloadSave(page, 'wade <i> cafê'), /\/Range [^/]* - wade i cafê - \d{4}-\d\d-\d\d\.save$/);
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

test('sound asks to be heard in an iPhone’s silent mode', async () => {
  const page = await playRange({ before: () => (navigator.audioSession = { type: 'auto' }) });
  assert.equal(await page.evaluate(() => navigator.audioSession.type), 'playback');
  await page.leave();
});

test('a damaged page or pack gets a message', async () => {
  const html = fs.readFileSync(exported(range, 'html'), 'utf8');
  const cutPack = zlib.deflateSync(fs.readFileSync(exported(range, 'pack')).subarray(0, 999)).toString('base64');
  for (const [text, message] of [
    [html.slice(0, html.lastIndexOf('</script>') - 500), 'page is damaged or cut short'],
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
