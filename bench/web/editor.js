// Times the editor's page in Chromium and Firefox, by the clock on the wall and from the start of
// navigation: until its home screen is drawn, and after a reload until the project that was open is.
import fs from 'node:fs';
import { launchChromium, launchFirefox } from '../../tests/web/browsers.js';
import { editorFile, openEditor, startGame, untilReady, untilSaved } from '../../tests/web/editing.js';

const ROUNDS = 5;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// Runs in the page.
function watchForReady() {
  const look = () => (window.readyAt ??= document.body?.classList.contains('ready') ? performance.now() : undefined);
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ['class'] });
}

// Each has a browser of its own, which has nothing in its caches.
async function timeRound(launch) {
  const browser = await launch();
  const page = await openEditor(browser, undefined, watchForReady);
  const atHome = await page.evaluate(() => window.readyAt);
  await startGame(page, 'Shooter', 'Timed');
  await untilSaved(page);
  await page.reload();
  await untilReady(page);
  const inProject = await page.evaluate(() => window.readyAt);
  await browser.close();
  return [atHome, inProject];
}

console.log('| editor.html in | Home screen, ms | A project after a reload, ms | Page, KB |');
console.log('|---|--:|--:|--:|');
for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await timeRound(launch));
  const figures = [
    ...[0, 1].map((which) => median(rounds.map((times) => times[which]))),
    fs.statSync(editorFile).size / 1000,
  ];
  console.log(`| ${[name, ...figures.map(Math.round)].join(' | ')} |`);
}
