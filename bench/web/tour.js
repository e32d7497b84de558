// Takes the tour of `raycastle bench` in Chromium at 1920x1080, with the module of tour.c. It is timed
// by the thread's own clock, which other programs disturb least.
import fs from 'node:fs';
import { luaImports } from '../../web/page/lua.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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

// Returns a function that takes the tour thrice, and gives what a frame takes to draw and to copy.
export async function openTour(browser, module, pack) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const clock = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  await page.addScriptTag({ content: String(luaImports) });
  await page.evaluate(
    prepareTour,
    [module, pack].map((file) => fs.readFileSync(file, 'base64')),
  );
  const time = async (stage) => {
    const start = await clock();
    const frames = await page.evaluate((number) => window.takeTour(number), stage);
    return ((await clock()) - start) / frames;
  };
  return async () => {
    const [stepped, drawn, copied] = [await time(0), await time(1), await time(2)];
    return { drawing: drawn - stepped, copying: copied - drawn };
  };
}
