// The Wolfenstein page, which takes the player's own files.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { exported, holdKey, inspect, listedSaves, pass, play, press, range, serve } = web;
const { startPlaying, stored, untilSound, untilText } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const visit = (address, options) => web.visit(browser, address, options);

test('Wolfenstein plays from dropped files, with music, and remembers them', web.needsData, async () => {
  const folder = web.original('shareware');
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const page = await visit(exported('wolf3d', 'html'));
  await page.waitForSelector('#pick');
  await page.setInputFiles(
    '#picker',
    files.filter((file) => !/vswap/i.test(file)),
  );
  await untilText(page, '#status', /vswap.wl1: this file is missing/i);
  await web.drop(page, files);
  await untilText(page, '#status', 'shareware 1.4');
  await page.reload();
  await page.click('#play');
  await untilSound(page);
  await startPlaying(page);
  await holdKey(page, 'w', 0.3);
  await page.keyboard.press('Control');
  await pass(page, 0.7);
  const state = await inspect(page, folder);
  assert.ok(state.x > 29.7 && state.ammo === 7, JSON.stringify(state));

  await page.reload();
  await page.waitForSelector('#play');
  await page.setInputFiles('#folder-picker', web.original('spear-demo'));
  await untilText(page, '#status', 'Spear');
  await page.click('#forget');
  await page.reload();
  await page.waitForSelector('#pick');
  assert.ok(await page.isHidden('#play'));
  await page.leave();
});

test('from a server, a dropped folder gives its fullest game', web.needsData, async (t) => {
  const shop = path.join(web.work, 'shop');
  fs.cpSync(web.original('spear-demo'), shop, { recursive: true });
  fs.cpSync(web.original('shareware'), path.join(shop, 'base'), { recursive: true });
  const page = await visit(await serve(t, 'wolf3d'));
  await page.waitForSelector('#pick');
  await web.drop(page, [shop]);
  await untilText(page, '#status', 'shareware 1.4');
  await page.leave();
});

test('wrong files get a message', async () => {
  const page = await visit(exported('wolf3d', 'html'));
  await page.waitForSelector('#pick');
  await web.drop(page, [path.join(range, 'game.xml')]);
  await untilText(page, '#status', 'no data file of Wolfenstein 3D');
  const stems = ['vswap', 'maphead', 'gamemaps', 'vgahead', 'vgadict', 'vgagraph', 'audiohed', 'audiot'];
  const junk = stems.map((stem) => ({ name: `${stem}.wl6`, mimeType: 'text/plain', buffer: Buffer.from('junk') }));
  await page.setInputFiles('#picker', junk);
  await untilText(page, '#status', /cannot be played.\s+\w+\.wl6: /);
  await page.leave();
});

test('each set of maps that is dropped on the page has its own saves', web.needsData, async () => {
  const filesOf = (folder) => fs.readdirSync(folder).map((name) => path.join(folder, name));
  // The shareware episode, with another of its maps in place of the first.
  const setWith = (map) => {
    const folder = path.join(web.work, `set-${map}`);
    fs.mkdirSync(folder);
    for (const file of filesOf(web.original('shareware'))) {
      const bytes = fs.readFileSync(file);
      if (/maphead/i.test(path.basename(file))) bytes.copy(bytes, 2, 2 + 4 * map, 6 + 4 * map);
      fs.writeFileSync(path.join(folder, path.basename(file)), bytes);
    }
    return filesOf(folder);
  };
  const [stock, one, other] = [0, 1, 2].map(setWith);
  const page = await web.visit(browser, web.exported('wolf3d', 'html'));
  const counts = [];
  for (const files of [stock, one, other, one]) {
    await page.reload();
    await page.waitForSelector(counts.length ? '#play' : '#pick');
    await web.drop(page, files);
    await pass(page, 0.5);
    await play(page);
    counts.push((await listedSaves(page)).split('Quick save').length - 1);
    await press(page, 'F5');
  }
  assert.deepEqual(counts, [0, 0, 0, 1]);
  const names = Object.keys(await stored(page, 'Wolfenstein 3D'));
  assert.equal(names.filter((name) => name.endsWith('quick.save')).length, 3);
  await page.leave();
});
