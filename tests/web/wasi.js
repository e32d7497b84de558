// Runs a WebAssembly program with this machine's files: node wasi.js PROGRAM.wasm ARGUMENT...
import fs from 'node:fs';
import { WASI } from 'node:wasi';
import { luaImports } from '../../web/page/lua.js';

const args = process.argv.slice(2);
const wasi = new WASI({ version: 'preview1', args, preopens: { '/': '/' }, returnOnExit: true });
// Called straight from WebAssembly, Node 20's WASI functions crash it once memory has grown large.
const calls = Object.entries(wasi.wasiImport).map(([name, call]) => [name, (...values) => call(...values)]);
const { instance } = await WebAssembly.instantiate(fs.readFileSync(args[0]), {
  lua: luaImports(() => instance.exports),
  wasi_snapshot_preview1: Object.fromEntries(calls),
});
process.exitCode = wasi.start(instance);
