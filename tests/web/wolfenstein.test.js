// The Wolfenstein page, which takes the player's own files and map sets.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { exported, holdKey, inspect, needsData, original, pass, play, press, range, serve } = web;
const { startPlaying, stored, untilSound, untilText } = web;

const SHAREWARE = 'Wolfenstein 3D, shareware';

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

async function visit(options, address = exported('wolf3d', 'html')) {
  const page = await web.visit(browser, address, options);
  await page.waitForSelector('#pick');
  return page;
}

const filesOf = (folder) => fs.readdirSync(folder).map((name) => path.join(folder, name));
const listed = (page) => page.locator('#shelf option').allTextContents();
const untilChosen = (page, title) =>
  page.waitForFunction((wanted) => document.getElementById('shelf').value === wanted, title);

async function dropAndSee(page, files, words) {
  await web.drop(page, [files].flat());
  await untilText(page, '#status', words);
}

// A new folder with the files that match, of an edition. Its first map is replaced by the one numbered `map`.
function copy(name, { edition = 'shareware', only = /./, map = 0, rename = (file) => file } = {}) {
  const folder = path.join(web.work, name);
  fs.mkdirSync(folder, { recursive: true });
  for (const file of fs.readdirSync(original(edition)).filter((one) => only.test(one))) {
    const bytes = fs.readFileSync(path.join(original(edition), file));
    if (/maphead/i.test(file)) bytes.copy(bytes, 2, 2 + 4 * map, 6 + 4 * map);
    fs.writeFileSync(path.join(folder, rename(file)), bytes);
  }
  return folder;
}

function zip(name, folder, ...options) {
  execFileSync('zip', ['-qr', ...options, name, folder], { cwd: web.work });
  return path.join(web.work, name);
}

test('Wolfenstein plays from dropped files, with music, and remembers them', needsData, async () => {
  const page = await visit();
  await dropAndSee(page, filesOf(original('shareware')), 'shareware 1.4');
  await page.reload();
  await page.click('#play');
  await untilSound(page);
  await startPlaying(page);
  await holdKey(page, 'w', 0.3);
  await page.keyboard.press('Control');
  await pass(page, 0.7);
  const state = await inspect(page, original('shareware'));
  assert.ok(state.x > 29.7 && state.ammo === 7, JSON.stringify(state));
  await web.drop(page, filesOf(original('spear-demo')));
  await untilText(page, '#notice', 'quit this one first');
  await page.leave();
});

test('the one missing file completes the others, and then Play has the focus', needsData, async () => {
  const page = await visit();
  const files = filesOf(original('shareware'));
  const isSwap = (file) => /vswap/i.test(file);
  await page.focus('#pick');
  await page.setInputFiles(
    '#picker',
    files.filter((file) => !isSwap(file)),
  );
  await untilText(page, '#status', 'it lacks VSWAP.WL1');
  await page.setInputFiles('#picker', files.filter(isSwap));
  await untilText(page, '#status', 'shareware 1.4');
  await page.waitForSelector('#play:focus');
  assert.deepEqual(await listed(page), [SHAREWARE]);
  await page.leave();
});

test('from a server, a dropped folder gives its editions, and the newest of the fullest', needsData, async (t) => {
  copy('shop', { edition: 'spear-demo' });
  for (const version of ['1.0', '1.1', '1.2']) copy(`shop/${version}`, { edition: `shareware-${version}` });
  copy('shop/1.4');
  const page = await visit({}, await serve(t, 'wolf3d'));
  await web.drop(page, [path.join(web.work, 'shop')]);
  await page.waitForFunction(() => document.getElementById('shelf').length === 2);
  await page.selectOption('#shelf', SHAREWARE);
  await untilText(page, '#status', 'shareware 1.4');
  await page.leave();
});

test('of Spear’s missions, it takes Spear itself, whichever is called .SOD', needsData, async () => {
  const as = (extension) => (file) => file.replace('sdm', extension);
  const folder = copy('steam', { edition: 'spear-demo', rename: as('SOD') });
  copy('steam', { edition: 'spear-demo', only: /map|vswap/, rename: as('SD1') });
  fs.truncateSync(path.join(folder, 'gamemaps.SOD'), 148534); // the size of the third mission's
  const page = await visit();
  await page.setInputFiles('#folder-picker', folder);
  await page.waitForFunction(() => document.getElementById('shelf').length === 2);
  assert.deepEqual(await listed(page), ['Spear of Destiny', 'Spear of Destiny: Ultimate Challenge']);
  assert.equal(await page.inputValue('#shelf'), 'Spear of Destiny');
  await page.leave();
});

test('map sets are listed by name, keep their own saves, and can be forgotten', needsData, async () => {
  copy('keep/My Maps/data', { only: /map/i, map: 1, rename: (file) => file.toLowerCase() });
  fs.writeFileSync(path.join(web.work, 'keep/README.TXT'), 'Enjoy');
  const keep = zip('Castle <b>Keep.zip', 'keep');
  copy('game/WOLF3D');
  const page = await visit();
  await dropAndSee(page, keep, 'it is a mod for Wolfenstein 3D, shareware (.WL1), so that game must be added first');
  await dropAndSee(page, zip('wolf.zip', 'game'), `played over ${SHAREWARE}`);
  await page.setInputFiles('#folder-picker', copy('Tower', { map: 2 }));
  await untilChosen(page, 'Tower');
  assert.deepEqual(await listed(page), ['Castle <b>Keep', 'Tower', SHAREWARE]);

  // Each folder of saves has one quick save.
  const saveAndCountFolders = async () => {
    await play(page);
    await press(page, 'F5');
    await page.reload();
    await page.waitForSelector('#play');
    return Object.keys(await stored(page, 'Wolfenstein 3D')).filter((name) => name.endsWith('quick.save')).length;
  };
  for (const [i, title] of [SHAREWARE, 'Tower', 'Castle <b>Keep'].entries()) {
    await page.selectOption('#shelf', title);
    assert.equal(await saveAndCountFolders(), i + 1);
    assert.equal(await page.inputValue('#shelf'), title);
  }
  await page.dblclick('#forget');
  await page.click('#forget-it');
  await page.reload();
  await page.waitForSelector('#play');
  assert.deepEqual(await listed(page), ['Tower', SHAREWARE]);
  await dropAndSee(page, keep, 'played over');
  assert.equal(await saveAndCountFolders(), 3);
  await page.leave();
});

test('a save of a map set goes from the page to the desktop', needsData, async () => {
  copy('moat', { only: /map/i, map: 3 });
  const moat = zip('Moat.zip', 'moat');
  const page = await visit();
  await dropAndSee(page, [moat, ...filesOf(original('shareware'))], 'played over');
  await play(page);
  await press(page, 'F5');
  const save = await web.downloadSave(page, 'Quick save');
  const pack = path.join(web.work, 'moat.pack');
  web.raycastle('export', original('shareware'), '--mod', moat, '-o', pack);
  assert.equal(JSON.parse(web.runner('save', pack, save)).ammo, 8);
  await page.leave();
});

test('a zip that cannot be played gets its cause, and the game stays', needsData, async () => {
  copy('set', { only: /map/i });
  copy('full', { only: /map/i, rename: (file) => file.replace('WL1', 'WL6') });
  const cut = zip('cut.zip', 'set');
  fs.truncateSync(cut, 5000);
  const bomb = zip('bomb.zip', 'set');
  const bytes = fs.readFileSync(bomb);
  bytes.writeUInt32LE(1 << 30, bytes.lastIndexOf('PK\x01\x02') + 24); // the stated size
  fs.writeFileSync(bomb, bytes);
  const page = await visit();
  await dropAndSee(page, filesOf(original('shareware')), 'shareware 1.4');
  await dropAndSee(page, zip('locked.zip', 'set', '-P', 'secret'), 'locked with a password');
  await dropAndSee(page, cut, 'cut.zip: the zip is cut short');
  await dropAndSee(page, bomb, 'more than the limit of 512 MB');
  await dropAndSee(page, zip('full.zip', 'full'), `(.WL6), but you have ${SHAREWARE} (.WL1)`);
  assert.deepEqual(await listed(page), [SHAREWARE]);
  assert.ok(await page.isVisible('#play'));
  await page.leave();
});

test('wrong files get a message', async () => {
  const page = await visit();
  await dropAndSee(page, path.join(range, 'game.xml'), 'no data file of Wolfenstein 3D');
  const stems = ['vswap', 'maphead', 'gamemaps', 'vgahead', 'vgadict', 'vgagraph', 'audiohed', 'audiot'];
  const junk = stems.map((stem) => ({ name: `${stem}.wl6`, mimeType: 'text/plain', buffer: Buffer.from('junk') }));
  await page.setInputFiles('#picker', junk);
  await untilText(page, '#status', /cannot be played.\s+\w+\.wl6: /);
  await page.leave();
});

test('with storage full, the next visit says so and does not blame the files', needsData, async (t) => {
  const address = await serve(t, 'wolf3d');
  const page = await visit({}, address);
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize: 200_000 });
  await dropAndSee(page, filesOf(original('shareware')), 'shareware 1.4');
  await untilText(page, '#notice', 'storage is full');
  await page.reload();
  await untilText(page, '#status', 'did not keep your files');
  await page.leave();
});

test('the files that release 1 kept still play', needsData, async () => {
  const page = await visit();
  const files = filesOf(original('shareware')).map((file) => [path.basename(file), fs.readFileSync(file, 'base64')]);
  await page.evaluate(async (all) => {
    const request = indexedDB.open('raycastle: Wolfenstein 3D');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('files', 'readwrite');
    for (const [name, letters] of all) {
      const bytes = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
      transaction.objectStore('files').put(bytes, `original/${name}`);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, files);
  await page.reload();
  await untilText(page, '#status', 'shareware 1.4');
  await page.click('#forget');
  await page.click('#forget-it');
  await page.reload();
  await page.waitForSelector('#pick');
  await pass(page, 0.3);
  assert.ok(await page.isHidden('#play'));
  await page.leave();
});
