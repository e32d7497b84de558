// Times the renderer in Chromium against the native 128-bit kernel, on the tour of `raycastle bench`
// at 1920x1080 and one thread; and the time to a page's first picture. Takes games, or else all the
// bundled ones. Frames are timed by the thread's own clock, which other programs disturb least.
import fs from 'node:fs';
import path from 'node:path';
import { build, bundledGames, exported, launch, raycastle, visit } from '../../tests/web/support.js';
import { luaImports } from '../../web/page/lua.js';

const ROUNDS = 3;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// Runs in the browser. Each stage of `takeTour` does what the one before did, and one thing more.
async function prepareTour([code, pack]) {
  const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const wasi = new Proxy({}, { get: () => () => 52 });
  const imports = { wasi_snapshot_preview1: wasi, lua: window.luaImports(() => tour) };
  const tour = (await WebAssembly.instantiate(decode(code), imports)).instance.exports;
  const bytes = decode(pack);
  tour._initialize();
  const at = tour.allocate(bytes.length);
  new Uint8Array(tour.memory.buffer).set(bytes, at);
  if (tour.open(at, bytes.length)) throw new Error('the pack does not open');
  const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 });
  const context = document.body.appendChild(canvas).getContext('2d', { alpha: false });
  window.takeTour = (stage) => {
    let frames = 0;
    for (tour.begin(); tour.advance(); frames++) {
      if (stage > 0 && !tour.draw(1920, 1080)) throw new Error('out of memory');
      if (stage < 2) continue;
      const [pixels] = new Uint32Array(tour.memory.buffer, tour.finish(), 1);
      context.putImageData(
        new ImageData(new Uint8ClampedArray(tour.memory.buffer, pixels, 4 * 1920 * 1080), 1920),
        0,
        0,
      );
    }
    return frames;
  };
}

async function timeFrames(browser, game) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  const files = [path.join(build, 'wasm32/web/tour.wasm'), exported(game, 'pack')];
  await page.addScriptTag({ content: String(luaImports) });
  await page.evaluate(
    prepareTour,
    files.map((file) => fs.readFileSync(file, 'base64')),
  );
  const times = [[], [], []];
  const native = [];
  for (let round = 0; round < ROUNDS; round++) {
    const kernel = process.arch === 'x64' ? 'sse4' : 'neon';
    native.push(JSON.parse(raycastle('bench', game, '--kernel', kernel, '--json')).frame_ms);
    for (const stage of times.keys()) {
      const start = await clock();
      const frames = await page.evaluate((number) => window.takeTour(number), stage);
      times[stage].push(((await clock()) - start) / frames);
    }
  }
  await page.close();
  const [stepped, drawn, copied] = times.map(median);
  return [median(native), drawn - stepped, (drawn - stepped) / median(native), copied - drawn];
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
