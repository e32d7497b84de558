// Times the renderer in Chromium against the native 128-bit kernel, on the tour of `raycastle bench`
// at 1920x1080 and one thread; and the time to a page's first picture. Takes games, or else all the
// bundled ones.
import fs from 'node:fs';
import path from 'node:path';
import { build, bundledGames, exported, launch, raycastle, visit } from '../../tests/web/support.js';
import { median, openTour } from './tour.js';

const ROUNDS = 3;

async function timeFrames(browser, game) {
  const takeTour = await openTour(browser, path.join(build, 'wasm32/web/tour.wasm'), exported(game, 'pack'));
  const kernel = process.arch === 'x64' ? 'sse4' : 'neon';
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = JSON.parse(raycastle('bench', game, '--kernel', kernel, '--json')).frame_ms;
    rounds.push({ native, ...(await takeTour()) });
  }
  for (const context of browser.contexts()) await context.close();
  const [native, drawing, copying] = ['native', 'drawing', 'copying'].map((part) =>
    median(rounds.map((times) => times[part])),
  );
  return [native, drawing, drawing / native, copying];
}

// Runs in the page: notes the first frames that show a picture, and the button to play.
function watchCover() {
  window.times = [];
  const look = () => {
    const isReady = document.getElementById('play')?.hidden === false;
    if (isReady || document.getElementById('poster')?.naturalWidth) window.times[0] ??= performance.now();
    if (isReady) window.times[1] = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

// By the clock on the wall, from the start of navigation.
async function timeOpening(browser, game) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await visit(browser, exported(game, 'html'), { before: watchCover });
    rounds.push(await (await page.waitForFunction(() => window.times[1] && window.times)).jsonValue());
    await page.leave();
  }
  return [0, 1].map((which) => median(rounds.map((times) => times[which])));
}

const browser = await launch();
console.log(
  '| Game | Native, ms | Chromium, ms | Ratio | Copy to canvas, ms | First picture, ms | Ready, ms | Page, KB |',
);
console.log('|---|--:|--:|--:|--:|--:|--:|--:|');
for (const game of process.argv.length > 2 ? process.argv.slice(2) : bundledGames) {
  const figures = (await timeFrames(browser, game)).map((figure) => figure.toFixed(2));
  const wholes = [...(await timeOpening(browser, game)), fs.statSync(exported(game, 'html')).size / 1000];
  console.log(`| ${[game, ...figures, ...wholes.map(Math.round)].join(' | ')} |`);
}
await browser.close();
