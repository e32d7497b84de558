// One simulation everywhere: the runner on this machine, as WebAssembly, and on ARM64 under qemu.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  build,
  bundledGames,
  exported,
  needsData,
  original,
  rangeFolderWith,
  raycastle,
  run,
  runner,
  source,
  work,
} from './support.js';

const wasm = (...words) =>
  run(process.execPath, path.join(source, 'tests/web/wasi.js'), path.join(build, 'wasm32/runner'), ...words);
const arm = (...words) => run('qemu-aarch64', path.join(build, 'arm64/runner'), ...words);

function assertSameEverywhere(t, game, demos) {
  const words = ['hash', exported(game, 'pack'), ...demos];
  const here = runner(...words);
  const ends = here
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  assert.equal(new Set(ends.map(([, hash]) => hash)).size, demos.length);
  assert.equal(raycastle('replay', game, demos[0], '--hash').trim(), ends[0][1]);
  assert.equal(wasm(...words), here);
  assert.equal(arm(...words), here);
  t.diagnostic(`${demos.length} recordings, ${ends.reduce((sum, [steps]) => sum + Number(steps), 0)} steps`);
}

function record(game, seed) {
  const file = path.join(work, `${path.basename(game)}-${seed}.replay`);
  runner('record', exported(game, 'pack'), String(seed), file);
  return file;
}

for (const game of [...bundledGames, path.join(build, 'town')])
  test(`the autopilot's and random play of ${path.basename(game)} end alike`, (t) =>
    assertSameEverywhere(
      t,
      game,
      [0, 1].map((seed) => record(game, seed)),
    ));

test('a script with floats, sorting, pairs and a runaway ends alike', (t) => {
  const game = rangeFolderWith(
    'scripted',
    '<script file="logic.lua"/><actor name="drifter" controller="lua:drift" speed="2"/>',
    '<spawn actor="drifter" at="3.5,2.5"/><trigger on="start"><run lua="start()"/></trigger>',
  );
  fs.copyFileSync(path.join(source, 'tests/web/scripted.lua'), path.join(game, 'logic.lua'));
  const demos = [1, 2].map((seed) => record(game, seed));
  const told = run(
    'sh',
    '-c',
    '"$@" 2>&1 || true',
    'sh',
    path.join(build, 'raycastle'),
    'replay',
    game,
    demos[0],
    '--hash',
  );
  assert.deepEqual(
    told.match(/logic.lua:.*?(stopped|$)/gm)?.map((line) => line.endsWith('stopped')),
    [true],
  );
  assertSameEverywhere(t, game, demos);
});

test('recordings of Wolfenstein end alike', needsData, (t) => {
  const demos = fs.readdirSync(original('replays')).filter((name) => name.endsWith('.lmp'));
  assertSameEverywhere(t, original('shareware'), [
    ...[0, 1, 2, 3].map((number) => `builtin-${number}`),
    ...demos.map((name) => path.join(original('replays'), name)),
    record(original('shareware'), 1),
  ]);
});

test('recordings of Spear of Destiny end alike', needsData, (t) =>
  assertSameEverywhere(t, original('spear-demo'), ['builtin-0', record(original('spear-demo'), 1)]),
);

test('the NEON kernel draws what the reference does', (t) => t.diagnostic(arm('kernel', 'neon').trim()));
test('the WebAssembly kernel draws what the reference does', (t) => t.diagnostic(wasm('kernel', 'simd128').trim()));
