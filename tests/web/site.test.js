// The static site, and its lab.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as web from './support.js';

const site = path.join(web.work, 'site');

let browser;
before(async () => {
  web.run('bash', path.join(web.source, 'web/site/build.sh'), path.join(web.build, 'raycastle'), site);
  browser = await web.launch();
});
after(() => browser.close());

test('the front page shows every game, and fits a phone', async () => {
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  await page.goto(pathToFileURL(path.join(site, 'index.html')).href);
  const links = await page.$$eval('main a', (all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual(links.sort(), [...web.bundledGames, 'wolfenstein'].map((name) => `${name}.html`).sort());
  assert.ok(links.every((link) => fs.existsSync(path.join(site, link))));
  assert.ok(await page.$$eval('img', (all) => all.every((image) => image.naturalWidth > 0)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.close();
});

test('it leads with the editor, and offers the games that the editor does not hold', async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.join(site, 'index.html')).href);
  const zips = await page.$$eval('a[href$=".zip"]', (all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual(zips, ['brimstone.zip', 'moonfish.zip', 'lighthouse.zip']);
  for (const zip of zips) {
    const [zipped, bundled] = [path.join(site, zip), path.parse(zip).name].map((game) => web.exported(game, 'pack'));
    assert.ok(fs.readFileSync(zipped).equals(fs.readFileSync(bundled)), `${zip} is another game`);
  }
  await page.locator('a').first().click();
  await page.waitForSelector('body.ready');
  assert.ok(await page.evaluate(() => window.findButton('Empty room')));
  await page.close();
});

test("each game's page is under 10 MB", () => {
  for (const game of web.bundledGames) {
    const { size } = fs.statSync(path.join(site, `${game}.html`));
    assert.ok(size < 10_000_000, `${game}.html has ${size} bytes`);
  }
});

// Runs in the page: where the first thin blue bar ends, in CSS pixels.
function findSliderEnd() {
  const canvas = document.getElementById('screen');
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const isBlue = (x, y) => data[4 * (y * width + x) + 2] > 220 && data[4 * (y * width + x)] < 130;
  for (let y = 8; y < height - 8; y++) {
    for (let x = 0, run = 0; x < width; x++) {
      const isBar = isBlue(x, y) && !isBlue(x, y - 8) && !isBlue(x, y + 8);
      if (!isBar && run > 25) return [x / devicePixelRatio, y / devicePixelRatio];
      run = isBar ? run + 1 : 0;
    }
  }
  throw new Error('there is no slider');
}

for (const [by, device] of Object.entries({ mouse: { viewport: { width: 1280, height: 720 } }, finger: web.PHONE })) {
  test(`a slider of the lab moves by ${by}`, async () => {
    const page = await web.visit(browser, path.join(site, 'lab.html'), { device });
    await page[by === 'mouse' ? 'click' : 'tap']('#play');
    await web.untilMode(page, 'lab');
    await web.pass(page, 0.2);
    const atStart = await web.picture(page);
    const [x, y] = await page.evaluate(findSliderEnd);
    const mouse = (spot) => (spot ? page.mouse.move(...spot).then(() => page.mouse.down()) : page.mouse.up());
    const press = by === 'mouse' ? mouse : await web.fingersOn(page);
    await press([x + 4, y]);
    await (by === 'mouse' ? page.mouse.move(x + 54, y) : press([x + 54, y]));
    await web.pass(page, 0.2);
    await press();
    await web.pass(page, 0.2);
    const [moved] = await page.evaluate(findSliderEnd);
    assert.ok(Math.abs(moved - x - 50) < 10, `it went from ${x} to ${moved}`);
    assert.ok(web.shareChanged(atStart, await web.picture(page)) > 0.05);
    await page.leave();
  });
}

test("a large game's picture shows before any script has run, and then gives way", async () => {
  const address = path.join(site, 'moonfish.html');
  const early = await web.visit(browser, address, { device: { ...web.DESKTOP, javaScriptEnabled: false } });
  const { width, height } = await early.locator('#poster').boundingBox();
  assert.ok(width > 300 && Math.abs(width / height - 1.6) < 0.02, `it is ${width} by ${height}`);
  const about = await early.locator('#about').boundingBox();
  assert.ok(about.x + about.width <= web.DESKTOP.viewport.width);
  await early.leave();
  const page = await web.visit(browser, address);
  await page.waitForSelector('#play');
  assert.equal(await page.locator('#poster').count(), 0);
  await page.leave();
});
