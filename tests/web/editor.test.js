// The editor's page, from a file, in Chromium and in Firefox.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { downloaded, launchChromium, launchFirefox, until } from './browsers.js';
import * as editing from './editing.js';
import * as web from './support.js';

const { buildRoom, chord, click, drop, filesIn, find, openCode, openEditor, projectFiles, startGame } = editing;
const { typeInCode, untilNotice, untilSaved, untilTitle } = editing;

const MAP = 'maps/level-1.png';
const template = filesIn(path.join(web.source, 'games/templates/empty'));
const inWork = (name) => path.join(web.work, name);

function zipOf(folder) {
  const zip = inWork(`${path.basename(folder)}.zip`);
  web.run('cmake', '-E', 'chdir', path.dirname(folder), 'zip', '-qr', zip, path.basename(folder));
  return zip;
}

// The empty room, as an old editor on Windows might have left it: a mark, and line ends of both kinds.
function oddlySaved() {
  const folder = inWork('odd');
  fs.cpSync(path.join(web.source, 'games/templates/empty'), folder, { recursive: true });
  const xml = String(template['game.xml'])
    .replace('My Game', 'Odd 城')
    .replace(/(?<=>)\n/g, '\r\n');
  fs.writeFileSync(path.join(folder, 'game.xml'), `\ufeff${xml}`);
  return folder;
}

async function checkPublishing(page, folder) {
  await click(page, 'Publish');
  const published = await downloaded('.html');
  web.raycastle('export', folder, '-o', 'exported.html');
  assert.ok(fs.readFileSync(published).equals(fs.readFileSync(inWork('exported.html'))), 'the pages differ');
  return published;
}

test("the editor's page is under 8 MB, and no game's page carries it", () => {
  assert.ok(fs.statSync(editing.editorFile).size < 8_000_000);
  const exportsOf = (file) =>
    WebAssembly.Module.exports(new WebAssembly.Module(fs.readFileSync(path.join(web.build, file))));
  const modules = ['wasm32/web/editor/editor_module.wasm', 'web/raycastle.wasm'].map(exportsOf);
  assert.deepEqual(
    modules.map((all) => all.some(({ name }) => name === 'due_file')),
    [true, false],
  );
});

for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    test('a game is built, tried, found again after a reload, and published', async () => {
      const page = await openEditor(browser);
      await page.evaluate(web.eavesdrop);
      await startGame(page, 'Empty room', 'Hall: one');
      await buildRoom(page, [-170, -170], [-90, -100]);
      await untilSaved(page);
      const built = await projectFiles(page);
      assert.notDeepEqual(built[MAP], template[MAP]);

      await chord(page, 'F5');
      // With no window, Firefox gives no page the mouse.
      await page.waitForSelector(name === 'Firefox' ? '#hint' : 'body.captured', { visible: true });
      await web.holdKey(page, 'Control', 0.4);
      await web.untilSound(page);
      await chord(page, 'F5');
      await page.waitForSelector('body:not(.playing, .captured)');

      await page.reload();
      await untilTitle(page, 'Hall: one');
      const { folder } = await editing.saveZip(page);
      assert.deepEqual(filesIn(folder), built);
      assert.equal(page.questions, 0);

      const published = await checkPublishing(page, folder);
      assert.equal(path.basename(published), 'Hall one.html');
      await page.goto(pathToFileURL(published).href);
      await page.locator('#play').click();
      await web.startPlaying(page);
      assert.ok(new Set(await web.picture(page)).size > 100);
      await page.leave();
    });

    test('a zip comes in and goes out the same, and code changes only where it is typed', async () => {
      const folder = oddlySaved();
      const given = filesIn(folder);
      const page = await openEditor(browser);
      await drop(page, zipOf(folder));
      await untilTitle(page, 'Odd 城');
      await openCode(page);
      assert.deepEqual(await projectFiles(page), given);
      await checkPublishing(page, folder);

      await typeInCode(page, '<camera', '\n<tile/>');
      const marked = () => page.$$eval('.has-error', (lines) => lines.map((line) => line.textContent).join());
      assert.match(await until(marked, 'the error'), /<tile\/>.*needs a name/);
      const typed = String(given['game.xml']).replace(/<camera.*\r\n/, '$&  <tile/>\r\n');
      assert.deepEqual(await projectFiles(page), { ...given, 'game.xml': Buffer.from(typed) });

      await click(page, 'Publish');
      await page.keyboard.press('Escape');
      for (let steps = 0; /<camera.*\n *(<t|\n|$)/.test(await editing.codeText(page)); steps++) {
        assert.ok(steps < 20, 'the code never follows');
        await chord(page, 'Control', 'z');
      }
      await until(async () => !(await marked()), 'the end of the error');
      assert.deepEqual(await projectFiles(page), given);
      await untilSaved(page);
      await page.leave();
    });

    test('a JPEG and an MP3 are converted, and a damaged one is explained', async () => {
      web.run('convert', '-size', '1600x800', 'xc:#cc331a', 'photo.jpg');
      web.run('sox', '-n', '-r', '48000', '-c', '2', 'tone.wav', 'synth', '1', 'sine', '440', 'vol', '0.5');
      web.run('lame', '--quiet', 'tone.wav', 'tone.mp3');
      fs.writeFileSync(inWork('cut.jpg'), fs.readFileSync(inWork('photo.jpg')).subarray(0, 60));
      const page = await openEditor(browser);
      await startGame(page, 'Empty room', 'Media');
      await drop(page, inWork('cut.jpg'));
      await untilNotice(page, 'cut.jpg cannot be used: it is damaged');
      for (const file of ['photo.jpg', 'tone.mp3']) {
        await drop(page, inWork(file));
        await find(page, 'Name of the import');
        await chord(page, 'Enter');
      }
      const { folder } = await editing.saveZip(page);
      const named = (ending) =>
        path.join(
          folder,
          Object.keys(filesIn(folder)).find((file) => file.endsWith(ending)),
        );
      const picture = web.run(
        'identify',
        '-format',
        '%m %w %h %[fx:round(10*r)] %[fx:round(10*b)]',
        named('photo.png'),
      );
      assert.equal(picture, 'PNG 1024 512 8 1');
      const fact = (flag) => Number(web.run('soxi', flag, named('tone.wav')));
      assert.deepEqual([fact('-r'), fact('-c'), Math.round(5 * fact('-D'))], [22050, 1, 5]);
      assert.match(web.run('sh', '-c', 'sox "$0" -n stat 2>&1', named('tone.wav')), /frequency: +4[34]\d/);
      assert.match(web.raycastle('check', folder), /0 errors/);
      await untilSaved(page);
      await page.leave();
    });

    test('two tabs take up what the other does, and one that is left at once loses nothing', async () => {
      const first = await openEditor(browser);
      await startGame(first, 'Empty room', 'Twins');
      await untilSaved(first);
      const address = await first.evaluate(() => location.href);
      const second = await openEditor(browser, address);
      await openCode(second);
      await typeInCode(second, '<camera', '<!-- second -->');
      await second.goto('about:blank');
      await second.leave();

      await first.bringToFront();
      await openCode(first);
      await until(async () => (await editing.codeText(first)).includes('<!-- second -->'), "the other tab's edit");
      await first.leave();
    });

    test('text is copied and pasted, and the browser keeps out of the shortcuts', async () => {
      const page = await openEditor(browser);
      await page.evaluate(() => {
        window.leaked = [];
        for (const type of ['keydown', 'contextmenu'])
          addEventListener(type, (event) => setTimeout(() => event.defaultPrevented || window.leaked.push(event.key)));
      });
      await click(page, 'Story');
      await page.keyboard.type('Échos ');
      for (const key of 'acvv') await chord(page, 'Control', key);
      await click(page, 'Create');
      await untilTitle(page, 'Échos Échos');
      await page.evaluate(() => (window.leaked = []));
      for (const keys of ['Control s', 'Control d', 'Control z', 'Tab', 'Backspace', 'Alt ArrowLeft'])
        await chord(page, ...keys.split(' '));
      const { x, y } = await find(page, 'Plan view');
      await untilSaved(page);
      await page.mouse.click(x, y, { button: 'right' });
      await find(page, 'Stand here');
      assert.deepEqual(await page.evaluate(() => window.leaked), []);
      await page.leave();
    });
  });
}

// Chromium's limit is for a site, and Firefox's for the whole browser.
const CRAMPED = {
  async Chromium(address, kilobytes) {
    const browser = await launchChromium();
    const session = await (await browser.newPage()).createCDPSession();
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(address).origin,
      quotaSize: kilobytes << 10,
    });
    return browser;
  },
  Firefox: (_, kilobytes) => launchFirefox({ 'dom.quotaManager.temporaryStorage.fixedLimit': kilobytes }),
};

for (const [name, launch] of Object.entries(CRAMPED)) {
  test(`${name} says when storage is full, asks before leaving, and still gives a zip`, async (t) => {
    const address = await web.serveFile(t, editing.editorFile);
    const browser = await launch(address, 200);
    t.after(() => browser.close());
    const page = await openEditor(browser, address);
    await startGame(page, 'Shooter', 'Too much');
    await untilNotice(page, 'storage is full');
    await find(page, 'Not saved');
    assert.match(web.raycastle('check', (await editing.saveZip(page)).folder), /0 errors/);
    assert.ok(await page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))));
    await page.leave();
  });
}
