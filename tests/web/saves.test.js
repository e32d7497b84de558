// Saves that are brought into a page.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { exported, holdKey, inspect, pass, range, startPlaying, untilText } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

test('a native save opens in the page, and a wrong one gets a message until then', async () => {
  const home = path.join(web.work, 'native');
  const env = { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const script =
    '"$0" "$1" --at 9.5,1.5,0 & until ls "$2"/*/saves/*/*.save; do kill -0 $! || exit; sleep 0.1; done; kill $!';
  const words = ['-c', script, path.join(web.build, 'raycastle'), exported(range, 'pack'), home];
  const save = spawnSync('sh', words, { env: { ...process.env, ...env }, encoding: 'utf8' }).stdout.trim();
  const page = await web.playRange(browser);
  await holdKey(page, 'w', 0.3);
  await page.setInputFiles('#save-picker', exported(range, 'pack'));
  await untilText(page, '#notice', 'range.pack was not opened: it is not a save');
  await page.setInputFiles('#save-picker', save);
  await page.getByText('Open the save').click();
  await pass(page, 0.3);
  assert.ok(await page.isHidden('#notice'));
  await startPlaying(page);
  assert.equal((await inspect(page)).x, 9.5);
  await page.leave();
});

test('a save that is dropped on a game in progress asks first, and one on the cover starts it', async () => {
  const page = await web.playRange(browser);
  await holdKey(page, 'w', 0.3);
  await pass(page, 0.6);
  const saved = await inspect(page);
  const save = await web.downloadSave(page, 'Quick save');
  await startPlaying(page);
  for (const key of ['Enter', 'Escape']) {
    await holdKey(page, 'w', 0.3);
    await web.drop(page, [save]);
    await page.waitForSelector('#question');
    await web.press(page, key);
    await startPlaying(page);
    assert.ok((await inspect(page)).x > saved.x + 0.3, `${key} keeps the game`);
  }
  await page.leave();

  const fresh = await web.visit(browser, exported(range, 'html'));
  await fresh.waitForSelector('#play');
  await web.drop(fresh, [path.join(range, 'game.xml')]);
  await untilText(fresh, '#notice', 'game.xml was not opened: it is not a save');
  assert.equal(await web.modeOf(fresh), 'cover');
  await web.drop(fresh, [save]);
  await web.untilMode(fresh, 'play');
  assert.ok(Math.abs((await inspect(fresh)).x - saved.x) < 0.05);
  await fresh.visit(exported('wolf3d', 'html'));
  await fresh.waitForSelector('#pick');
  await web.drop(fresh, [save]);
  await untilText(fresh, '#notice', 'has to be ready to play first');
  await fresh.leave();
});
