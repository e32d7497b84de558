// What only Chromium offers the editor's page or lets a test do, and the bytes of text files.
import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { TextFile } from '../../web/editor/page/text_file.js';
import { launchChromium, until } from './browsers.js';
import * as editing from './editing.js';
import * as web from './support.js';

const { buildRoom, chord, click, codeText, filesIn, find, frames, openCode, openEditor, startGame } = editing;
const { typeInCode, untilNotice, untilSaved, untilTitle } = editing;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

test('a text file keeps its mark, its encoding and each line’s end', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const declared = (name) => `<?xml version="1.0" encoding="${name}"?>`;
  const kinds = [
    ['', (text) => Buffer.from(text), '€'],
    ['\ufeff', (text) => Buffer.from(text), '€'],
    ['\ufeff', (text) => Buffer.from(text, 'utf16le'), '€'],
    ['', (text) => Buffer.from(text, 'utf16le').swap16(), '€'],
    [declared('ISO-8859-1'), latin, '&#8364;'],
    ['', latin, '&#8364;'],
  ];
  for (const [start, encode, euro] of kinds) {
    const bytes = encode(`${start}<a>é\r\nb\nc\rd\r\n</a>`);
    const file = new TextFile(bytes, true);
    assert.equal(file.text, `${start.replace('\ufeff', '')}<a>é\nb\nc\nd\n</a>`);
    assert.deepEqual(Buffer.from(file.encode(file.text)), bytes);
    file.noteChange(0, 0, 2);
    file.noteChange(2, 3, 1);
    const edited = file.encode(file.text.replace('é', 'é\n€').replace('b\nc', 'bc'));
    assert.deepEqual(Buffer.from(edited), encode(`${start}<a>é\r\n${euro}\r\nbc\rd\r\n</a>`));
  }
});

test('a dropped folder comes in whole, and a game can be deleted', async () => {
  const folder = path.join(web.source, 'games/templates/story');
  const page = await openEditor(browser);
  await editing.drop(page, folder);
  await untilTitle(page, 'My Game');
  assert.deepEqual(await editing.projectFiles(page), filesIn(folder));
  await click(page, 'The game', 'Close the project');
  const { x, y } = await find(page, 'My Game');
  await page.mouse.move(x, y);
  await click(page, 'Delete', 'Delete');
  await until(async () => !(await editing.isShown(page, 'My Game')), 'the end of the game');
  await page.leave();
});

test('where the browser keeps pages out of real folders, a chosen one is copied', async () => {
  const folder = path.join(web.source, 'games/templates/empty');
  const page = await openEditor(browser, undefined, () => (window.showDirectoryPicker = undefined));
  const [chooser] = await Promise.all([page.waitForFileChooser(), click(page, 'Open a folder')]);
  await chooser.accept([folder]);
  await untilNotice(page, 'This is a copy of empty');
  assert.deepEqual(await editing.projectFiles(page), filesIn(folder));
  await page.leave();
});

// Runs in the page. No test can work the system's own dialog, so the folder is one of the browser's.
function chooseOwnFolder() {
  window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('mine', { create: true });
  const gameXml = async () => (await window.showDirectoryPicker()).getFileHandle('game.xml');
  window.readXml = async () => (await (await gameXml()).getFile()).text();
  window.writeXml = async (text) => {
    const stream = await (await gameXml()).createWritable();
    await stream.write(text);
    await stream.close();
  };
}

test('a game in a real folder is written there, follows other programs, and is remembered', async (t) => {
  const page = await openEditor(browser, await web.serveFile(t, editing.editorFile), chooseOwnFolder);
  await click(page, 'Open a folder');
  await untilNotice(page, 'mine is empty');
  await startGame(page, 'Empty room', 'On disk');
  await openCode(page);
  await typeInCode(page, '<camera', '<!-- inside -->');
  await chord(page, 'Control', 's');
  await untilSaved(page);
  const written = await page.evaluate(() => window.readXml());
  assert.match(written, /title="On disk"[^]*<!-- inside -->/);
  await page.evaluate((text) => window.writeXml(text), written.replace('On disk', 'From outside'));
  await untilTitle(page, 'From outside');
  await until(async () => (await codeText(page)).includes('From outside'), 'the code');
  await page.reload();
  await untilTitle(page, 'From outside');
  await page.leave();
});

test('a tab that has fallen behind does not write over another’s work', async () => {
  const first = await openEditor(browser);
  await startGame(first, 'Empty room', 'Clash');
  await untilSaved(first);
  const second = await openEditor(browser, await first.evaluate(() => location.href));
  await openCode(second);
  await first.bringToFront();
  await openCode(first);
  await first.evaluate(() => (performance.now = () => -1)); // so its time to look for changes never comes
  await second.bringToFront();
  await typeInCode(second, '<camera', '<!-- second -->');
  await chord(second, 'Control', 's');
  await untilSaved(second);
  await first.bringToFront();
  assert.doesNotMatch(await codeText(first), /<!-- second/);
  await typeInCode(first, '<camera', '<!-- first -->');
  await click(first, 'Keep theirs');
  await untilSaved(first);
  const files = Object.entries(await editing.projectFiles(first));
  const having = (text) => files.filter(([, bytes]) => bytes.includes(text)).map(([name]) => name);
  assert.deepEqual(having('<!-- second -->'), ['game.xml']);
  assert.equal(having('<!-- first -->').length, 1);
  await Promise.all([first.leave(), second.leave()]);
});

test('F5 plays what has just been typed, and comes back to the code', async () => {
  const page = await openEditor(browser);
  const printed = [];
  page.on('console', (message) => printed.push(message.text()));
  await startGame(page, 'Empty room', 'Loop');
  await openCode(page);
  await typeInCode(page, '<heights/>', `<trigger on="start"><run lua="print('fresh')"/></`);
  await chord(page, 'F5');
  await until(() => printed.some((line) => line.includes('fresh')), 'the script');
  await chord(page, 'F5');
  await page.keyboard.type('<!-- back -->');
  assert.match(await codeText(page), /<\/trigger><!-- back -->/);
  await chord(page, 'Control', 's');
  await untilSaved(page);
  await page.leave();
});

test('an open project outlasts the clearing of the site’s data', async (t) => {
  const address = await web.serveFile(t, editing.editorFile);
  const page = await openEditor(browser, address);
  await startGame(page, 'Empty room', 'Phoenix');
  await untilSaved(page);
  const files = await editing.projectFiles(page);
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin: new URL(address).origin, storageTypes: 'indexeddb' });
  const other = await openEditor(browser, address);
  await page.bringToFront();
  await web.pass(page, 1.2);
  await untilSaved(page);
  await page.leave();
  await other.bringToFront();
  await click(other, 'Phoenix');
  assert.deepEqual(await editing.projectFiles(other), files);
  await other.leave();
});

test('where nothing can be stored, it says so', async () => {
  const page = await openEditor(browser, undefined, () =>
    Object.defineProperty(window, 'indexedDB', { value: undefined }),
  );
  await startGame(page, 'Empty room', 'Fleeting');
  await untilNotice(page, 'does not let the page store anything');
  await page.leave();
});

test('if the module is stopped midway, the page says so, and what was stored comes back', async () => {
  const page = await openEditor(browser);
  await startGame(page, 'Empty room', 'Sturdy');
  await buildRoom(page, [-170, -170], [-90, -100]);
  await untilSaved(page);
  const built = await editing.projectFiles(page);
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await click(page, 'Publish');
  await page.waitForSelector('#stopped[open]');
  await Promise.all([page.waitForNavigation(), page.click('#reload')]);
  await untilTitle(page, 'Sturdy');
  assert.deepEqual(await editing.projectFiles(page), built);
  await page.leave(['RuntimeError: unreachable']);
});

test('a guide that was closed stays closed, and the keys that reload are left to the browser', async () => {
  const page = await openEditor(browser);
  await startGame(page, 'Empty room', 'Guided');
  await click(page, 'Close the guide');
  await untilSaved(page);
  await page.reload();
  await untilTitle(page, 'Guided');
  await find(page, 'Publish');
  assert.ok(!(await editing.isShown(page, 'Close the guide')));
  const isTaken = (key, shiftKey) =>
    page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent('keydown', init)), {
      key,
      code: `Key${key.toUpperCase()}`,
      shiftKey,
      ctrlKey: true,
      bubbles: true,
      cancelable: true,
    });
  assert.deepEqual(
    [await isTaken('r', false), await isTaken('R', true), await isTaken('s', false)],
    [false, false, true],
  );
  await page.evaluate(() => localStorage.clear());
  await page.leave();
});

test('an input method composes a title, and Command is Control on a Mac', async () => {
  const page = await openEditor(browser, undefined, () =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  const session = await page.createCDPSession();
  await click(page, 'Empty room');
  await page.keyboard.type('wrong');
  await chord(page, 'Meta', 'a');
  for (const text of ['s', 'し', 'しr', 'しろ'])
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send('Input.insertText', { text: '城' });
  await click(page, 'Create');
  await untilTitle(page, '城');
  await untilSaved(page);
  await page.leave();
});

test('the canvas has the display’s pixels up to 4K, and is drawn only when there is something new', async () => {
  const page = await openEditor(browser, undefined, () => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.drawn = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
      window.drawn++;
      putImageData.apply(this, all);
    };
  });
  for (const [deviceScaleFactor, size] of [
    [1.5, [1920, 1080]],
    [4, [3840, 2160]],
    [1, [1280, 720]],
  ]) {
    await page.setViewport({ ...editing.WINDOW, deviceScaleFactor });
    await frames(page);
    assert.deepEqual(await page.$eval('#screen', ({ width, height }) => [width, height]), size);
  }
  const drawn = await page.evaluate(() => window.drawn);
  await web.pass(page, 0.3);
  assert.equal(await page.evaluate(() => window.drawn), drawn);
  await page.leave();
});

test('a touchpad’s small moves and its pinch zoom the plan, and not the page', async () => {
  const page = await openEditor(browser);
  const session = await page.createCDPSession();
  await startGame(page, 'Shooter', 'Zoom');
  await untilSaved(page);
  const { x, y } = await find(page, 'Plan view');
  await page.mouse.move(x, y);
  const changeBy = async (gesture) => {
    const old = await frames(page).then(() => web.picture(page));
    await gesture();
    return web.shareChanged(old, await frames(page).then(() => web.picture(page)));
  };
  assert.ok((await changeBy(() => page.mouse.wheel({ deltaY: -20 }))) > 0.05);
  assert.ok(
    (await changeBy(() =>
      session.send('Input.synthesizePinchGesture', { x, y, scaleFactor: 1.5, gestureSourceType: 'mouse' }),
    )) > 0.05,
  );
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  await page.leave();
});
