// Scripts and stories in a page.
import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';
import * as web from './support.js';

let browser;
before(async () => (browser = await web.launch()));
after(() => browser.close());

const story = web.rangeWith(
  'story',
  `<counter name="lit"/><counter name="asked"/>
   <action name="torch" label="&lt;b&gt;Torch"><give what="lit"/></action>
   <action name="ask" label="Ask"><run lua="event.player:give('asked', ask(nil, 'Which?', 'One', 'Two'))"/></action>
   <action name="hang" label="Hang"><run lua="while true do end"/></action>`,
  `<trigger on="start"><run lua="print('pi is', math.pi)"/></trigger>`,
);
const inspect = (page) => web.inspect(page, path.join(web.work, 'story'));

test('print and errors reach the console, and play goes on after an endless loop', async () => {
  const page = await web.visit(browser, story);
  const lines = [];
  page.removeAllListeners('console');
  page.on('console', (message) => message.type() === 'warning' || lines.push(`${message.type()}: ${message.text()}`));
  await web.untilText(page, '#controls', '<b>Torch');
  await web.play(page);
  await web.press(page, 'g', 'f');
  assert.equal((await inspect(page)).lit, 1);
  assert.equal(lines[0], 'log: pi is\t3.1415926535898');
  assert.match(lines[1], /^error: game.xml:\d+.*the function was stopped/);
  await page.leave();
});

test("a finger has a button for each of the game's actions, and answers a question", async () => {
  const page = await web.playRange(browser, { device: web.PHONE }, story);
  await page.getByRole('button', { name: '<b>Torch' }).tap();
  await page.getByRole('button', { name: 'Ask' }).tap();
  await web.untilMode(page, 'menu');
  await web.pass(page, 0.7);
  await page.touchscreen.tap(400, 350);
  await web.untilMode(page, 'play');
  const { lit, asked } = await inspect(page);
  assert.deepEqual({ lit, asked }, { lit: 1, asked: 2 });
  await page.leave();
});

test('a gamepad works an action and answers a question', async () => {
  const page = await web.playRange(browser, {}, story);
  await page.evaluate(web.plugInPad);
  const [A, UP, DOWN] = [0, 12, 13];
  for (const button of [UP, DOWN, DOWN, A]) await web.pressPad(page, button, 0.2);
  const { lit, asked } = await inspect(page);
  assert.deepEqual({ lit, asked }, { lit: 1, asked: 2 });
  await page.leave();
});
