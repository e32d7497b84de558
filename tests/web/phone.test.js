// Pages under emulated fingers.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import * as web from './support.js';

const { inspect, pass, untilMode } = web;

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const SCREENS = [
  [844, 390],
  [640, 300],
  [360, 640],
  [360, 520],
  [768, 1024],
  [1024, 768],
];

// Runs in the page: notes what the engine was last told of its window, and if any input was not by finger.
function watchEngine() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const { exports } = (await instantiate(...parts)).instance;
    const draw = (...shape) => exports.draw(...(window.shape = shape));
    const input = (...event) => ((window.byFinger ??= []).push(event[1]), exports.input(...event));
    return { instance: { exports: { ...exports, draw, input } } };
  };
}

// Runs in the page: the buttons that show, and the part of the page that the engine was told is clear.
function layout() {
  const parts = [...document.querySelectorAll('#overlay button, #stick')].filter((part) => part.offsetParent);
  const targets = parts.map((part) => ({
    name: part.textContent || part.id,
    ...part.getBoundingClientRect().toJSON(),
  }));
  const [x, y, width, height] = window.shape.slice(3).map((pixels) => pixels / window.shape[2]);
  return { targets, clear: { name: 'the HUD', x, y, width, height } };
}

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
const labels = async (page) => (await page.evaluate(layout)).targets.map(({ name }) => name).join(' ');

test('walk, look and fire at once', async () => {
  const page = await web.playRange(browser, { device: web.PHONE, before: watchEngine });
  assert.equal(await page.evaluate(() => window.byFinger[0]), 1, 'the engine hears of fingers before any touch');
  await page.evaluate(() => (window.byFinger = []));
  const fingers = await web.fingersOn(page);
  const { x, y } = await page.locator('[data-verb=fire]').boundingBox();
  await fingers([120, 280]);
  await fingers([120, 230]);
  await fingers([120, 230], [x + 60, y + 40]);
  await fingers([120, 230], [x + 30, y + 40]);
  await pass(page, 0.6);
  await fingers();
  await web.untilSound(page);
  assert.deepEqual(await page.evaluate(() => [...new Set(window.byFinger)]), [1]);
  const state = await inspect(page);
  assert.ok(state.x > 2 && state.bullets < 50 && Math.abs(state.angle - 9) < 1, JSON.stringify(state));
  await page.leave();
});

test('a finger jumps onto a ledge', async () => {
  const ledge = web.rangeWith('ledge', '', '<heights area="2,1,4,3" floor-z="0.4"/>');
  const page = await web.playRange(browser, { device: web.PHONE }, ledge);
  const fingers = await web.fingersOn(page);
  const { x, y } = await page.locator('[data-verb=jump]').boundingBox();
  await fingers([120, 280]);
  await fingers([120, 230]);
  await fingers([120, 230], [x + 20, y + 20]);
  await pass(page, 1);
  await fingers();
  assert.ok((await inspect(page)).x > 2.2);
  await page.leave();
});

async function checkButtons(name, inMap, buttons, clearShare) {
  const scoped = web.rangeWith(name, '<weapon name="rifle" zoom="2"><hitscan damage="1"/></weapon>', inMap);
  const page = await web.playRange(browser, { device: web.PHONE, before: watchEngine }, scoped);
  for (const shown of [`Menu Map Rewind stick ${buttons}`, 'Saves Full screen']) {
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await pass(page, 0.1);
      assert.equal(await labels(page), shown);
      const { targets, clear } = await page.evaluate(layout);
      assert.ok(clear.width > width * clearShare && clear.height > height * 0.5);
      for (const target of targets) {
        const where = `${target.name} in ${width}x${height}`;
        assert.ok(target.width >= 44 && target.height >= 44, `${where} is small`);
        assert.ok(
          target.x >= 0 && target.y >= 0 && target.right <= width && target.bottom <= height,
          `${where} is outside`,
        );
        const covered = [clear, ...targets].find((other) => other !== target && overlap(target, other));
        assert.equal(covered?.name, undefined, where);
      }
    }
    if (shown.startsWith('Menu')) await page.tap('[data-verb=menu]');
    await untilMode(page, 'menu');
  }
  await page.leave();
}

test('buttons fit a finger, and cover neither each other nor what the engine is told is clear', () =>
  checkButtons('scoped', '', 'Swap Aim Use Fire', 0.7));

test('so do those for jumping and crouching, which take a second column', () =>
  checkButtons('sprung', '<heights/>', 'Crouch Jump Swap Aim Use Fire', 0.6));

test('there is no button for what a game lacks or rules out', async () => {
  const strict = web.rangeWith('strict', '<allow automap="false" rewind="false"/>');
  const page = await web.playRange(browser, { device: web.PHONE, before: watchEngine }, strict);
  assert.equal(await labels(page), 'Menu stick Use Fire');
  await page.leave();
});

test('Rewind undoes a death', async () => {
  const deadly = web.rangeWith('deadly', '', '<trigger on="enter" area="3,2"><hurt amount="1000"/></trigger>');
  const page = await web.playRange(browser, { device: web.PHONE }, deadly);
  const fingers = await web.fingersOn(page);
  await fingers([120, 280]);
  await fingers([120, 230]);
  await untilMode(page, 'menu');
  await fingers();
  const { x, y } = await page.locator('#undo-death').boundingBox();
  await fingers([x + 20, y + 20]);
  await pass(page, 0.3);
  await fingers();
  await pass(page, 0.5);
  const { x: place } = await inspect(page);
  assert.ok(place >= 1.5 && place < 3, `it is at ${place}`);
  await page.leave();
});

// The game starts in a long shop, whose nth ware is n bullets.
async function openShop() {
  const numbers = Array.from({ length: 30 }, (_, i) => i + 1);
  const offers = numbers.map((n) => `<offer name="o${n}" label="${n}"><give what="bullets" amount="${n}"/></offer>`);
  const shop = `<screen name="shop" like="page">${numbers.map((n) => `<item offer="o${n}"/>`).join('')}</screen>`;
  const address = web.rangeWith('shop', offers.join('') + shop, '<trigger on="start"><show screen="shop"/></trigger>');
  const page = await web.visit(browser, address, { device: { ...web.PHONE, viewport: { width: 360, height: 640 } } });
  await page.tap('#play');
  await untilMode(page, 'menu');
  await pass(page, 0.7);
  return page;
}

async function leaveShop(page) {
  await pass(page, 0.2);
  await web.press(page, 'Escape');
  await untilMode(page, 'play');
  const { bullets } = await inspect(page);
  await page.leave();
  return bullets - 50;
}

test('in a menu a swipe scrolls and chooses nothing, and a tap chooses', async () => {
  const still = await openShop();
  await still.touchscreen.tap(180, 200);
  const atTop = await leaveShop(still);
  assert.ok(atTop >= 1 && atTop <= 5, `it bought ${atTop}`);

  const page = await openShop();
  const fingers = await web.fingersOn(page);
  for (let y = 480; y >= 120; y -= 40) await fingers([180, y]);
  await pass(page, 0.3);
  await fingers();
  await pass(page, 0.7);
  await page.touchscreen.tap(180, 200);
  const rows = (await leaveShop(page)) - atTop;
  assert.ok(rows >= 7 && rows <= 9, `360 pixels came to ${rows} rows`);
});

test('neither a second finger nor a touch that the system takes over chooses anything', async () => {
  const page = await openShop();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [first, second] = [
    { id: 0, x: 180, y: 200 },
    { id: 1, x: 180, y: 205 },
  ];
  await touch('touchStart', first);
  await touch('touchStart', first, second);
  await touch('touchEnd', second);
  await touch('touchCancel');
  assert.equal(await leaveShop(page), 0);
});

test('while a name is typed, the game keeps above the phone’s keyboard', async () => {
  const page = await web.playRange(browser, { device: web.PHONE });
  const height = async () => (await page.locator('#screen').boundingBox()).height;
  await web.press(page, 'F2', 'Enter');
  await page.evaluate(() => Object.defineProperty(visualViewport, 'height', { value: 170 }));
  await pass(page, 0.1);
  assert.equal(await height(), 170);
  await web.press(page, 'Enter');
  assert.equal(await height(), web.PHONE.viewport.height);
  await page.leave();
});
