// The mouse, the keyboard and a gamepad, and what they share with the browser.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { inspect, modeOf, pass, press, startPlaying, untilMode } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const untilCaptured = (page) => page.waitForFunction(() => document.pointerLockElement);

// Runs in the page: refuses the mouse while `window.refuses`, as browsers do just after Escape.
function refuseMouse() {
  const { requestPointerLock } = Element.prototype;
  Element.prototype.requestPointerLock = function () {
    return window.refuses ? Promise.reject(new Error('refused')) : requestPointerLock.call(this);
  };
}

async function click(page) {
  await page.mouse.click(400, 250);
  await pass(page, 0.4);
}

test('the mouse turns, and the canvas follows the window', async () => {
  const page = await web.playRange(browser, { device: { ...web.DESKTOP, deviceScaleFactor: 1.5 } });
  await page.evaluate(() => dispatchEvent(new MouseEvent('mousemove', { movementX: -300 })));
  await pass(page, 0.2);
  assert.ok(Math.abs((await inspect(page)).angle - 30) < 1);
  await page.setViewportSize({ width: 600, height: 400 });
  await page.waitForFunction(() => document.getElementById('screen').width === 900);
  await page.keyboard.press('F11');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.leave();
});

test('a gamepad alone starts the game, walks and fires', async () => {
  const page = await web.visit(browser, web.exported(web.range, 'html'));
  await page.waitForSelector('#play');
  await page.evaluate(web.plugInPad);
  await web.pressPad(page, 0);
  await startPlaying(page, () => web.pressPad(page, 0));
  await page.evaluate(() => (window.pad.axes[1] = -1));
  await web.pressPad(page, 7, 0.5);
  await page.evaluate(() => (navigator.getGamepads = () => [])); // pulled out with its stick forward
  await pass(page, 0.6);
  const state = await inspect(page);
  assert.ok(state.x > 2 && state.bullets < 50, JSON.stringify(state));
  await pass(page, 0.4);
  assert.ok((await inspect(page)).x - state.x < 0.05);
  await page.leave();
});

test('no click that asks for the mouse back fires, even after a refusal', async () => {
  const page = await web.playRange(browser, { before: refuseMouse });
  await untilCaptured(page);
  await page.evaluate(() => ((window.refuses = true), document.exitPointerLock()));
  await untilMode(page, 'menu');
  await press(page, 'Escape');
  await untilMode(page, 'play');
  await click(page);
  await page.evaluate(() => (window.refuses = false));
  await click(page);
  await untilCaptured(page);
  await click(page);
  assert.equal((await inspect(page)).bullets, 49);
  await page.leave();
});

test('where the mouse is never given, the second click fires', async () => {
  const page = await web.playRange(browser, { before: `window.refuses = true; (${refuseMouse})()` });
  await click(page);
  await click(page);
  assert.equal((await inspect(page)).bullets, 49);
  await page.leave();
});

test('a hidden tab pauses, and saves', async () => {
  const page = await web.playRange(browser);
  await web.holdKey(page, 'w', 0.5);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await untilMode(page, 'menu');
  await hide(false);
  await pass(page, 0.3);
  assert.equal(await modeOf(page), 'menu');
  assert.ok(web.playerIn(await web.downloadSave(page, 'When you left')).x > 2);
  await page.leave();
});

test('Ctrl makes no shortcut in play, nor while it is held on into a menu', async () => {
  const page = await web.playRange(browser);
  await page.evaluate(() => {
    window.shortcuts = [];
    addEventListener('keydown', (event) => event.defaultPrevented || window.shortcuts.push(event.code));
  });
  await page.keyboard.down('Control');
  await press(page, 'w', 'q', 's', 'd', '1', '9', 'Escape', 's', 'd');
  await page.keyboard.up('Control');
  assert.equal(await modeOf(page), 'menu');
  await press(page, 'Control+f');
  assert.deepEqual(await page.evaluate(() => window.shortcuts), ['KeyF']);
  await page.leave();
});

test('closing the page asks first, but only if a game would be lost', async () => {
  const page = await web.playRange(browser);
  await web.holdKey(page, 'w', 0.5);
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), 'beforeunload');
  await question.dismiss();
  await pass(page, 0.5); // the browser takes the mouse away, which opens the menu
  await startPlaying(page);
  assert.ok((await inspect(page)).x > 2);
  await page.leave();

  const title = await web.visit(browser, web.exported('brimstone', 'html'));
  await title.click('#play');
  await untilMode(title, 'menu');
  title.on('dialog', (dialog) => dialog.dismiss());
  await Promise.all([title.waitForEvent('close'), title.close({ runBeforeUnload: true })]);
  await title.leave();
});

test('a game outlasts even a page that is closed against the warning', async () => {
  const first = await web.playRange(browser);
  await web.holdKey(first, 'w', 0.5);
  first.on('dialog', (question) => question.accept());
  await Promise.all([first.waitForEvent('close'), first.close({ runBeforeUnload: true })]);
  const second = await web.playRange(browser, { beside: first });
  assert.ok(web.playerIn(await web.downloadSave(second, 'When you left')).x > 2);
  await second.leave();
  await first.leave();
});

test('a key that comes as soon as Saves has closed is for the game', async () => {
  const page = await web.playRange(browser);
  await press(page, 'Escape');
  await page.click('#show-saves');
  const focused = await page.evaluate(() => (document.getElementById('saves').close(), document.activeElement.id));
  assert.notEqual(focused, 'show-saves');
  await page.leave();
});

test('Tab leads from a menu to Saves and Full screen, and the arrows lead back', async () => {
  const page = await web.playRange(browser);
  const focused = () => page.evaluate(() => document.activeElement.id);
  await press(page, 'Escape', 'Tab');
  assert.equal(await focused(), 'show-saves');
  await press(page, 'Enter');
  await page.waitForSelector('#saves');
  await press(page, 'Escape');
  await page.waitForSelector('#saves', { state: 'hidden' });
  assert.equal(await modeOf(page), 'menu');
  await press(page, 'Tab');
  assert.equal(await focused(), 'full-screen');
  await press(page, 'Space');
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, 'Shift+Tab', 'ArrowDown', 'ArrowUp', 'Enter');
  await untilMode(page, 'play');
  await page.leave();
});
