// What the browser keeps, with two tabs open, after a game is renamed, and for sets of maps.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { listedSaves, pass, play, press, startPlaying, stored, untilMode } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

// Using the wall ahead wins it, with 100 points.
function gamePage(name, attributes) {
  const folder = path.join(web.work, name);
  fs.cpSync(path.join(web.source, 'tests/web/range'), folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'game.xml'),
    `<game ${attributes}>
      <tile name="brick" color="#8b0000" wall="#8b0000"/>
      <tile name="stripe" color="#ffff00" wall="#e0d040" exit="true"/>
      <counter name="score" start="100"/>
      <actor name="hero" controller="player" health="100"/>
      <map name="lane" tiled="lane.tmx"><spawn actor="hero" at="1.5,2.5" angle="180"/></map>
      <screen name="main" like="page">
        <item label="Continue" do="resume"/>
        <item label="Mouse" setting="mouse-sensitivity"/>
        <item label="Music" setting="music-volume"/>
      </screen>
      <screen name="scores" kind="scores"><column shows="name" at="20,20"/></screen>
    </game>`,
  );
  return web.exported(folder, 'html');
}

// It never hears that it has the focus, so it never learns what other tabs have stored.
async function openTab(address, beside) {
  const deafen = () => addEventListener('focus', (event) => event.stopImmediatePropagation());
  const page = await web.visit(browser, address, { beside, before: deafen });
  await page.waitForSelector('#play');
  return page;
}

const named = (files, ending) => Object.entries(files).find(([name]) => name.endsWith(ending))?.[1] ?? '';

async function saveAs(page, name) {
  await press(page, 'F2', 'Enter');
  await page.keyboard.type(name);
  await press(page, 'Enter');
  await untilMode(page, 'play');
}

async function lowerSetting(page, label) {
  await press(page, 'Escape', ...Array({ Mouse: 1, Music: 2 }[label]).fill('ArrowDown'), 'ArrowLeft', 'Escape');
  await untilMode(page, 'play');
}

async function win(page) {
  await press(page, 'e');
  await untilMode(page, 'menu');
  for (let tries = 0; !(await page.evaluate(() => document.activeElement?.id === 'typing')); tries++) {
    assert.ok(tries < 30, 'the high scores never ask for a name');
    await press(page, 'Space');
    await pass(page, 0.5);
  }
}

async function sign(page, name) {
  await page.keyboard.type(name);
  await pass(page, 0.5);
  await press(page, 'Enter');
}

test('two tabs keep each other’s settings, saves and scores', async () => {
  const address = gamePage('twins', 'title="Twins"');
  const first = await openTab(address);
  const second = await openTab(address, first);
  await play(first);
  await lowerSetting(first, 'Mouse');
  await saveAs(first, 'left');
  await play(second);
  await lowerSetting(second, 'Music');
  await saveAs(second, 'right');
  await win(second);
  await first.bringToFront();
  await startPlaying(first);
  await win(first);
  await sign(first, 'Ada');
  await second.bringToFront();
  await sign(second, 'Bob');

  const files = await stored(second, 'Twins');
  assert.match(files['settings.txt'], /mouse-sensitivity = 90%[^]*music-volume = 60%/);
  assert.match(named(files, '/001.save'), /left/);
  assert.match(named(files, '/002.save'), /right/);
  assert.match(named(files, '/scores'), /Ada[^]*Bob/);
  await second.leave();
  await first.leave();
});

test('a renamed game finds its saves, scores and settings, and leaves them be', async () => {
  const page = await openTab(gamePage('old', 'title="Old  name"'));
  await play(page);
  await lowerSetting(page, 'Music');
  await web.holdKey(page, 's', 0.5);
  await press(page, 'F5');
  await saveAs(page, 'kept');
  await web.holdKey(page, 'w', 1);
  await win(page);
  await sign(page, 'Ada');
  const old = await stored(page, 'Old name');

  const renamed = gamePage('new', 'title="New" was="Never used|Old  name"');
  await page.visit(renamed);
  await play(page);
  assert.match(await listedSaves(page), /kept/);
  await press(page, 'F9', 'F5');
  await lowerSetting(page, 'Mouse');
  const atStart = await web.picture(page);
  await web.holdKey(page, 'w', 1);
  assert.ok(web.shareChanged(atStart, await web.picture(page)) > 0.2, 'it had loaded the save away from the wall');
  await win(page);
  await sign(page, 'Bob');
  const files = await stored(page, 'New');
  assert.match(files['settings.txt'], /mouse-sensitivity = 90%[^]*music-volume = 60%/);
  assert.match(named(files, '/scores'), /Ada[^]*Bob/);
  assert.deepEqual(await stored(page, 'Old name'), old);
  assert.equal((await page.evaluate(() => indexedDB.databases())).length, 2);
  await page.leave();
});
