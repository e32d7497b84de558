// The 3D view's resolution on a slow device, whose clock is only imagined.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test, { after } from 'node:test';
import * as web from './support.js';

const browser = await web.launch();
after(() => browser.close());

const game = web.rangeWith(
  'sharp',
  `<hud><box at="4,4,60,12" anchor="left" color="#204060"/><box at="100,150,120,30" color="#ff000080"/>
    <text at="8,6" anchor="left" text="Sharp text"/></hud>`,
);

// Runs in the page: time passes only from frame to frame, and by `slowness` milliseconds for each
// million pixels that go to a canvas.
function imagineClock() {
  const [nextFrame, { putImageData }] = [requestAnimationFrame.bind(window), CanvasRenderingContext2D.prototype];
  let [now, frameStart, realStart] = [0, 0, 0];
  window.slowness = 0;
  window.pixelsSent = 0;
  performance.now = () => now;
  CanvasRenderingContext2D.prototype.putImageData = function (rows, ...rest) {
    now += (window.slowness * rows.width * rows.height) / 1e6;
    window.pixelsSent += rows.width * rows.height;
    putImageData.call(this, rows, ...rest);
  };
  window.requestAnimationFrame = (callback) =>
    nextFrame((real) => {
      if (real !== realStart) now = frameStart = Math.max(now, frameStart + 1000 / 60);
      realStart = real;
      callback(frameStart);
    });
}

const device = { viewport: { width: 500, height: 400 }, deviceScaleFactor: 2 };
const viewWidth = (page) => page.$eval('#screen', ({ width }) => width);

async function slowDown(page, slowness, seconds) {
  await page.evaluate((value) => (window.slowness = value), slowness);
  await web.pass(page, seconds);
}

// As red, green and blue bytes.
async function shown(page, x, y, width, height) {
  const file = `${web.work}/shown.png`;
  await page.screenshot({ path: file, clip: { x, y, width, height } });
  web.run('convert', file, '-depth', '8', `rgb:${file}.rgb`);
  return fs.readFileSync(`${file}.rgb`);
}

test('a slow device gets a coarse view under a sharp HUD, until it has room again', async () => {
  const page = await web.playRange(browser, { device, before: imagineClock }, game);
  const [text, all] = [await shown(page, 8, 8, 88, 16), await shown(page, 0, 0, 500, 400)];
  assert.ok(new Set(text).size > 3);
  await slowDown(page, 40, 2);
  assert.equal(await viewWidth(page), 500);
  assert.deepEqual(await shown(page, 8, 8, 88, 16), text);
  const coarse = await shown(page, 0, 0, 500, 400);
  assert.ok(!coarse.equals(all));
  assert.ok(coarse.reduce((sum, byte, i) => sum + Math.abs(byte - all[i]), 0) / all.length < 3);

  const sent = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    window.pixelsSent = 0;
    await new Promise(requestAnimationFrame);
    return window.pixelsSent;
  });
  assert.equal(sent, 512 * 400, 'a HUD that stays as it is is not sent again');

  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F12')]);
  assert.equal(web.run('identify', '-format', '%wx%h', await download.path()), '1000x800');
  await web.pass(page, 0.1);
  assert.deepEqual(await shown(page, 8, 8, 88, 16), text);

  await slowDown(page, 0, 5);
  assert.equal(await viewWidth(page), 1000);
  assert.equal(await page.locator('#tiles canvas').count(), 0);
  await page.leave();
});

test('a menu over a coarse view is pointed at where it is', async () => {
  const page = await web.playRange(browser, { device, before: imagineClock }, game);
  const rowUnderPointer = async () => {
    await web.press(page, 'Escape');
    await web.pass(page, 0.5);
    await page.mouse.move(250, 250, { steps: 2 });
    await web.pass(page, 0.1);
    const bytes = await shown(page, 0, 0, 500, 400);
    await web.press(page, 'Escape');
    await page.mouse.move(1, 1);
    return bytes;
  };
  const sharp = await rowUnderPointer();
  await slowDown(page, 40, 2);
  assert.equal(await viewWidth(page), 500);
  const coarse = await rowUnderPointer();
  assert.ok(coarse.every((byte, i) => Math.abs(byte - sharp[i]) < 70));
  await page.leave();
});

test('a coarse view ends at a status bar', async () => {
  const barred = web.rangeWith('barred', '<hud view-height="140" border="#004040"/>');
  const page = await web.playRange(browser, { device, before: imagineClock }, barred);
  const sharp = await shown(page, 0, 0, 500, 400);
  await slowDown(page, 40, 2);
  assert.equal(await viewWidth(page), 500);
  const coarse = await shown(page, 0, 0, 500, 400);
  assert.ok(coarse.filter((byte, i) => Math.abs(byte - sharp[i]) > 8).length < sharp.length / 100);
  await page.leave();
});
