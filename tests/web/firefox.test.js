// The site in Firefox. FIREFOX names another build of it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { examples, games } from '../../web/gallery/entries.js';
import { serve } from '../../web/serve.js';
import { runNative, SCRATCH, SITE } from './programs.js';

const { server, url } = await serve(SITE, 0, '/some/sub-path/');
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  headless: false,
  extraPrefsFirefox: { 'webgl.force-enabled': true }, // also where there is no GPU
});
after(async () => {
  await browser.close();
  server.close();
});

async function visiting(script) {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(60000);
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.text().startsWith('error') && faults.push(message.text()));
  try {
    await page.setViewport({ width: 760, height: 500 });
    await script(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(faults, []);
}

async function play(page, address) {
  await page.goto(url + address);
  await page.evaluate(() => game.ready);
}

async function steps(page, count) {
  const step = await page.evaluate(() => game.state().step);
  await page.waitForFunction((wanted) => game.state().step >= wanted, {}, step + count);
}

const countColours = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  });

for (const [name, renderer] of [...games.map((game) => [game.name, 'gl']), ['platformer', 'software']]) {
  test(`${name} is played by its keys with ${renderer}, and the replay verifies natively`, () =>
    visiting(async (page) => {
      await play(page, `${name}/?play&renderer=${renderer}`);
      await page.keyboard.down('KeyD');
      await steps(page, 150);
      assert.ok((await countColours(page)) > 30);
      const replay = await page.evaluate(() => game.replay());
      assert.ok(JSON.parse(replay).input.includes(256));
      fs.writeFileSync(path.join(SCRATCH, 'firefox.replay'), replay);
      const verified = runNative(name, '--headless', '--replay', 'firefox.replay');
      assert.equal(verified.status, 0, verified.stderr);
    }));
}

test('every example starts and draws', () =>
  visiting(async (page) => {
    for (const { name } of examples) {
      await play(page, `${name}/`);
      await steps(page, 2);
      assert.ok((await countColours(page)) > 1, `${name} is blank`);
    }
  }));

test('a saved world outlasts a reload', () =>
  visiting(async (page) => {
    const place = () => page.evaluate(() => JSON.stringify(game.state().actors[0]));
    await play(page, 'example-chests/');
    const start = await place();
    await page.keyboard.down('KeyD');
    await steps(page, 15);
    await page.keyboard.up('KeyD');
    await steps(page, 5);
    const saved = await place();
    assert.notEqual(saved, start);
    await page.keyboard.press('KeyK');
    await steps(page, 60);
    await play(page, 'example-chests/');
    await page.keyboard.press('KeyL');
    await page.waitForFunction((wanted) => JSON.stringify(game.state().actors[0]) === wanted, {}, saved);
  }));

test('the manual shows an example running', () =>
  visiting(async (page) => {
    await page.goto(`${url}manual/examples/character/`);
    await page.waitForFunction(() => frames[0].game?.title && frames[0].game.state().step > 5);
  }));
