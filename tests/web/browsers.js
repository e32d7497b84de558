// Firefox and Chromium through Puppeteer, which drives both alike. FIREFOX names one that is not on the PATH.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import * as web from './support.js';

const downloads = fs.mkdtempSync(path.join(web.work, 'downloads-'));

// Waits for a function to give something, and returns that.
export async function until(give, what) {
  for (let tries = 0; ; tries++) {
    const given = await give();
    if (given) return given;
    assert.ok(tries < 600, `${what} never comes`);
    await sleep(50);
  }
}

// Waits for a download, and moves it to a folder of its own.
export async function downloaded(ending) {
  const arrived = () => {
    const names = fs.readdirSync(downloads);
    const isWhole = (name) => name.endsWith(ending) && fs.statSync(path.join(downloads, name)).size;
    return !names.some((name) => name.endsWith('.part')) && names.find(isWhole);
  };
  const name = await until(arrived, 'the download');
  const file = path.join(fs.mkdtempSync(path.join(web.work, 'download-')), name);
  fs.renameSync(path.join(downloads, name), file);
  return file;
}

// Firefox plays nothing without a sound device, so it gets a server of its own that throws sound away.
export async function launchFirefox(preferences = {}) {
  const home = fs.mkdtempSync(path.join(web.work, 'sound-'));
  const socket = path.join(home, 'socket');
  const modules = ['module-null-sink', `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
  const options = ['-n', '--use-pid-file=no', '--exit-idle-time=60', ...modules.map((module) => `--load=${module}`)];
  const speakers = spawn('pulseaudio', options, { stdio: 'ignore', env: { PATH: process.env.PATH, HOME: home } });
  speakers.unref();
  process.on('exit', () => speakers.kill());
  await until(() => fs.existsSync(socket), 'the sound server');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? web.run('sh', '-c', 'command -v firefox-esr').trim(),
    env: { ...process.env, PULSE_SERVER: `unix:${socket}` },
    defaultViewport: web.DESKTOP.viewport,
    extraPrefsFirefox: {
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
      ...preferences,
    },
  });
}

// As root, which a container's user often is, it starts only without its sandbox.
export function launchChromium() {
  const { executablePath, args } = web.chromiumOptions();
  const downloadBehavior = { policy: 'allow', downloadPath: downloads };
  return puppeteer.launch({ executablePath, args: [...args, '--no-sandbox'], downloadBehavior });
}
