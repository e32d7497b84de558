// A page from a file in Firefox.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { downloaded, launchFirefox } from './browsers.js';
import * as web from './support.js';

const { holdKey, pass, press, startPlaying, untilMode } = web;

let browser;
before(async () => (browser = await launchFirefox()));
after(() => browser?.close());

// Closing it checks that nothing was thrown.
async function visit(name) {
  const file = path.join(web.work, name);
  fs.copyFileSync(web.exported(web.range, 'html'), file);
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.leave = () => page.close().then(() => assert.deepEqual(faults, []));
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector('#play', { visible: true });
  await page.evaluate(web.eavesdrop);
  return page;
}

// The player in a new quick save, as the native engine reads it. Leaves the Saves dialog open.
async function inspect(page) {
  await press(page, 'F5', 'Escape');
  await page.click('#show-saves');
  await page.locator('::-p-xpath(//li[contains(., "Quick save")]/button)').click();
  return web.playerIn(await downloaded('.save'));
}

test('Firefox starts, plays with sound, saves, and loads on the next visit', async () => {
  const page = await visit('keys.html');
  assert.ok(new Set(await web.picture(page, 'picture')).size > 2);
  await page.click('#play');
  await startPlaying(page);
  assert.ok((await web.picture(page)).includes(0xff00008b), 'the dark red wall is dark red');
  await holdKey(page, 'w', 0.6);
  assert.equal(await page.evaluate(() => window.loudest), 0);
  await holdKey(page, 'Control', 0.3);
  await web.untilSound(page);
  await pass(page, 0.5);
  const saved = await inspect(page);
  assert.ok(saved.x > 2 && saved.bullets < 50, JSON.stringify(saved));
  assert.ok(await page.$eval('#by-path', (note) => note.checkVisibility()), 'it says that saves go by the file');
  await page.leave();

  const again = await visit('keys.html');
  await press(again, ' ');
  await startPlaying(again);
  await press(again, 'F9');
  await untilMode(again, 'play');
  const loaded = await inspect(again);
  assert.deepEqual([loaded.x, loaded.bullets], [saved.x, saved.bullets]);
  await again.leave();
});

test('Firefox plays by a gamepad', async () => {
  const page = await visit('pad.html');
  await page.evaluate(web.plugInPad);
  await web.pressPad(page, 0);
  await startPlaying(page, () => web.pressPad(page, 0));
  await page.evaluate(() => (window.pad.axes[1] = -1));
  await web.pressPad(page, 7, 0.5);
  await page.evaluate(() => (window.pad.axes[1] = 0));
  const state = await inspect(page);
  assert.ok(state.x > 2 && state.bullets < 50, JSON.stringify(state));
  await page.leave();
});
