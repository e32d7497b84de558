// Release 1's pages of its own games against today's pages of the same games, in turns in one
// Chromium: a frame of the tour and one of play at 1920x1080, and the time until a page can be played.
// Prints rows of the table of `make bench`. Takes the folder that release_1.sh has built.
import assert from 'node:assert/strict';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, launch, modeOf, run, work } from '../../tests/web/support.js';
import { median, openTour } from './tour.js';

const [release] = process.argv.slice(2).map((folder) => path.resolve(folder));
const BUILDS = [path.join(release, 'build'), build];
const SCREEN = { viewport: { width: 1920, height: 1080 } };
const OPENINGS = 7;
const TOURS = 3;
const LEG_FRAMES = 30;
// The keys that are held for each leg of a walk from the start. The first two only warm the code up.
const LEGS = [[], ['ArrowLeft'], ['ArrowRight'], ['w'], ['w', 'ArrowRight'], ['ArrowRight'], ['s', 'ArrowRight']];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function open(browser, file, script) {
  const page = await (await browser.newContext(SCREEN)).newPage();
  await page.addInitScript(script);
  await page.waitForTimeout(500); // for the new process to settle
  await page.goto(pathToFileURL(file).href);
  return page;
}

// Runs in the page. `ready` gives the time of the first frame that shows the button to play.
function watchCover() {
  window.ready = (async () => {
    while (document.getElementById('play')?.hidden !== false) await new Promise(requestAnimationFrame);
    return performance.now();
  })();
}

// By the clock on the wall, from the start of navigation in a new profile.
async function timeOpenings(browser, files) {
  const times = files.map(() => []);
  for (let round = 0; round < OPENINGS; round++) {
    for (const [i, file] of files.entries()) {
      const page = await open(browser, file, watchCover);
      times[i].push(await page.evaluate(() => window.ready));
      await page.context().close();
    }
  }
  return times.map(median);
}

// Runs in the page. It gets frames only from `showFrames`, and each is a sixtieth of a second to it,
// so both pages play the same and today's keeps its full resolution. It gets no sound to mix.
// `showFrames` returns how long the page's own code took for each, by the clock on the wall.
function rationFrames() {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = [];
  let time = 0;
  Date.now = () => 1;
  AudioWorklet.prototype.addModule = () => new Promise(() => {});
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = async (count, each = 1000 / 60) => {
    const turns = [];
    for (await new Promise(nextFrame); count > 0; count--) {
      const start = performance.now();
      time += each;
      for (const callback of waiting.splice(0)) await callback(time);
      turns.push(performance.now() - start);
      await new Promise(nextFrame);
    }
    return turns;
  };
}

// Returns a function that walks one leg, and gives two times for a frame. `own` has the steps, the
// view, the HUD and the copy to the canvas. `whole` is all of the thread's time, in which the browser
// also copies the canvas for the screen.
async function startWalk(browser, file) {
  const page = await open(browser, file, rationFrames);
  await page.waitForSelector('#play');
  await page.keyboard.press('Enter');
  for (let tries = 0; (await modeOf(page)) !== 'play'; tries++) {
    assert.ok(tries < 80, 'the menus never lead to play');
    await page.keyboard.press('Enter');
    await page.evaluate(() => window.showFrames(3, 125));
  }
  await page.evaluate(() => window.showFrames(8, 125)); // a fade ends
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  return async (keys) => {
    for (const key of keys) await page.keyboard.down(key);
    const start = await clock();
    const turns = await page.evaluate((count) => window.showFrames(count), LEG_FRAMES);
    const time = (await clock()) - start;
    for (const key of keys) await page.keyboard.up(key);
    assert.equal(await modeOf(page), 'play');
    assert.equal(await page.$eval('#screen', ({ width }) => width), SCREEN.viewport.width);
    return { whole: time / LEG_FRAMES, own: median(turns) };
  };
}

async function timeFrames(browser, files) {
  const walks = [];
  for (const file of files) walks.push(await startWalk(browser, file));
  const times = files.map(() => []);
  for (const keys of LEGS) for (const [i, walk] of walks.entries()) times[i].push(await walk(keys));
  for (const context of browser.contexts()) await context.close();
  return (kind) => times.map((legs) => mean(legs.slice(2).map((leg) => leg[kind])));
}

async function timeTours(browser, packs) {
  const tours = [];
  for (const [i, folder] of BUILDS.entries())
    tours.push(await openTour(browser, path.join(folder, 'wasm32/web/tour.wasm'), packs[i]));
  const times = tours.map(() => []);
  for (let round = 0; round < TOURS; round++) for (const [i, tour] of tours.entries()) times[i].push(await tour());
  for (const context of browser.contexts()) await context.close();
  return times.map((rounds) => median(rounds.map(({ drawing, copying }) => drawing + copying)));
}

function exportWithBoth(title, extension) {
  return BUILDS.map((folder, i) => {
    const file = path.join(work, `${title}-${i}.${extension}`);
    run(path.join(folder, 'raycastle'), 'export', path.join(release, 'games', title.toLowerCase()), '-o', file);
    return file;
  });
}

function report(what, [then, now], digits, target) {
  const both = `${now.toFixed(digits)} ms; release 1 ${then.toFixed(digits)}`;
  console.log(`| ${what} | ${(then / now).toFixed(2)} times as fast (${both}) | ${target} |`);
}

const browser = await launch();
for (const title of ['Brimstone', 'Moonfish']) {
  const tours = await timeTours(browser, exportWithBoth(title, 'pack'));
  report(`${title}: a frame in Chromium, with its copy to the canvas`, tours, 2, 1.5);
  const files = exportWithBoth(title, 'html');
  const frames = await timeFrames(browser, files);
  report('A frame of play in its page, with steps and HUD', frames('own'), 2, '');
  report("The same with the browser's own work, which copies the canvas again", frames('whole'), 2, '');
  report("Its page's time until it can be played", await timeOpenings(browser, files), 0, 2);
}
await browser.close();
