// What a page shows before its game starts.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { exported, press, range, untilMode, untilText } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const WINDOWS = [
  [360, 640],
  [667, 375],
  [800, 500],
  [960, 900],
  [1024, 768],
  [3840, 2160],
];

test('the cover fits every window, and grows with a large one', async () => {
  for (const game of ['moonfish', range]) {
    const page = await web.visit(browser, exported(game, 'html'));
    await page.waitForSelector('#play');
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      for (const part of ['#picture', 'h1', '#play', '#controls dd:last-child']) {
        const box = await page.locator(part).boundingBox();
        const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(fits, `${part} of ${game} is at ${JSON.stringify(box)} in ${width}x${height}`);
      }
      const picture = await page.locator('#picture').boundingBox();
      assert.ok(picture.width > width * 0.4 && Math.abs(picture.width / picture.height - 1.6) < 0.02);
      assert.ok((await page.locator('#play').boundingBox()).height >= Math.max(44, height / 25));
    }
    await page.leave();
  }
});

test('the cover lists only what the game allows', async () => {
  const rowsOf = async (address) => {
    const page = await web.visit(browser, address);
    await page.waitForSelector('#play');
    const rows = await page.locator('#controls dt').allTextContents();
    await page.leave();
    return rows.filter((row) => ['Fire', 'Aim', 'Map', 'Rewind', 'Lab'].includes(row));
  };
  assert.deepEqual(await rowsOf(exported(range, 'html')), ['Fire', 'Map', 'Rewind']);
  const strict = web.rangeWith('strict', '<allow automap="false" rewind="false" lab="true"/>');
  assert.deepEqual(await rowsOf(strict), ['Fire', 'Lab']);
});

test('the cover lists the keys as they are now, which outlast the page but are for one game', async () => {
  const items = '<item label="1992" do="original-controls"/><item label="Quit" do="quit"/>';
  const page = await web.playRange(
    browser,
    {},
    web.rangeWith('old', `<screen name="main" like="page">${items}</screen>`),
  );
  await press(page, 'F5', 'Escape', 'Enter', 'y', 'ArrowDown', 'Enter', 'y');
  await untilText(page, '#controls', /FireCtrl/);
  await page.reload();
  await untilText(page, '#controls', /FireCtrl/);
  await page.visit(exported('starter', 'html'));
  await untilText(page, '#controls', /WalkWASD/);
  await page.leave();
});

test('the cover names keys by what is printed on them', async () => {
  const french = () =>
    (navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyW', 'z'],
        ['KeyA', 'q'],
      ]));
  const page = await web.visit(browser, exported(range, 'html'), { before: french });
  await untilText(page, '#controls', /WalkZQSD/);
  await page.leave();
});

test('a copy that is saved from the live page starts at its cover, and plays', async () => {
  const page = await web.playRange(browser);
  await press(page, 'Escape');
  await page.click('#show-saves');
  const copy = path.join(web.work, 'copy.html');
  fs.writeFileSync(copy, await page.content());
  await page.visit(copy);
  await page.click('#play');
  await web.startPlaying(page);
  await untilMode(page, 'play');
  assert.equal((await web.inspect(page)).x, 1.5);
  await page.leave();
});
