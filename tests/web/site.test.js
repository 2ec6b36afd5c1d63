// The gallery, the size of the downloads, and scripts/run-wasm.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { examples, games } from '../../web/gallery/entries.js';
import { runNative, runWasm, SCRATCH, SITE } from './programs.js';
import { BASE, DESKTOP, SMALL, UPRIGHT, visiting } from './visit.js';

const KB = 1000;

// Well above today's sizes. They catch an accident, such as a module that was linked without optimisation.
const LIMITS = { 'prism-raid': 340 * KB, platformer: 640 * KB };

/** @param {string[]} files below the site */
function gzippedSize(files) {
  return files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(SITE, file)), { level: 9 }).length, 0);
}

for (const [name, limit] of Object.entries(LIMITS)) {
  test(`all that a visit to ${name} with WebGL 2 can download is at most ${limit / KB} KB gzipped`, (context) =>
    visiting(SMALL, async (visit) => {
      const all = fs
        .readdirSync(path.join(SITE, name), { recursive: true, encoding: 'utf8' })
        .map((file) => `${name}/${file}`)
        .filter((file) => fs.statSync(path.join(SITE, file)).isFile() && !file.includes('/software.'))
        .concat('icon.svg');
      context.diagnostic(`${gzippedSize(all)} bytes, of which the module is ${gzippedSize([`${name}/game.wasm`])}`);
      context.diagnostic(`without WebGL 2, the module is ${gzippedSize([`${name}/software.wasm`])}`);
      assert.ok(gzippedSize(all) <= limit);
      await visit.play(`${name}/index.html`);
      await visit.page.keyboard.press('Enter');
      await visit.steps(10);
      assert.deepEqual(visit.requests.filter((address) => !all.includes(address.slice(BASE.length))), []);
    }));
}

test('the gallery fits a desktop and a phone, and leads to each game and back', async () => {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: UPRIGHT })) {
    await visiting(device, async (visit) => {
      const { page } = visit;
      await visit.go('');
      const links = await page.$$eval('a.card', (all) => all.map((link) => link.getAttribute('href')));
      assert.deepEqual(links, [...games, ...examples].map((entry) => entry.page ?? `${entry.name}/`));
      await page.$$eval('img', (all) => Promise.all(all.map((image) => ((image.loading = 'eager'), image.decode()))));
      assert.equal(await page.locator('.games img').count(), games.length);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
      await visit.keepPicture(`gallery-${name}`);
      await page.click('h3:text("Prism Raid")');
      await page.waitForSelector('h1:text("Prism Raid")');
      await page.click('#home');
      await page.waitForURL(BASE);
    });
  }
});

test('every example starts, draws and reports no error', () =>
  visiting(SMALL, async (visit) => {
    for (const { name } of examples) {
      await visit.play(`${name}/`);
      await visit.steps(2);
      assert.ok(new Set(await visit.pixels()).size > 1, `${name} is blank`);
      assert.deepEqual(visit.log.filter((line) => /^(error|warning): /.test(line)), [], name);
    }
  }));

test("no example's character can walk out of sight", () => {
  const isSteered = (actor) => JSON.stringify(actor).match(/"(cy_action_movement|cy_runner|Hero)"/);
  let walkers = 0;
  // In the example of viewports, each has a camera of its own.
  for (const { name } of examples.filter((example) => example.name !== 'example-viewports')) {
    for (const way of ['1 1', '-1 -1', '1', '-1']) {
      fs.writeFileSync(path.join(SCRATCH, 'walk.txt'), `0 move ${way}\n`);
      const run = runNative(name, '--headless', '--input', 'walk.txt', '--steps', '900', '--state', 'walked.json');
      if (run.status !== 0) {
        assert.match(run.stderr, /walk\.txt/); // it has no such axis
        continue;
      }
      const { actors, singletons } = JSON.parse(fs.readFileSync(path.join(SCRATCH, 'walked.json'), 'utf8'));
      const source = fs.readFileSync(new URL(`../../examples/${name.slice(8)}.c`, import.meta.url), 'utf8');
      const { position: middle, target } = singletons.cy_camera;
      const stated = /^ {4}\.size = \{(\d+), (\d+)\},$/m.exec(source)?.slice(1) ?? [640, 360];
      const [width, height] = target ? stated : [2 * middle.x, 2 * middle.y];
      for (const actor of actors.filter(isSteered)) {
        const { x, y } = actor.components.cy_transform.position;
        assert.ok(Math.abs(x - middle.x) <= width / 2 && Math.abs(y - middle.y) <= height / 2, `${name}: ${x}, ${y}`);
        walkers++;
      }
    }
  }
  assert.ok(walkers > 30);
});

test('run-wasm takes the flags of the desktop, and gives its exit statuses', () => {
  const won = runWasm('prism-raid', '--autopilot', '--record', 'Zoë.replay', '--state', '-');
  const { step, game: summary } = JSON.parse(won.stdout);
  assert.deepEqual([won.status, step, summary.status, summary.score], [0, 2707, 'won', 3420]);
  assert.equal(runWasm('prism-raid', '--replay', 'Zoë.replay', '--check-rollback').status, 0);

  fs.writeFileSync(path.join(SCRATCH, 'input.txt'), '0 move 1\n30 jump 1\n');
  assert.equal(runWasm('platformer', '--input', 'input.txt', '--steps', '120', '--wav', 'run.wav').status, 0);
  const wav = fs.readFileSync(path.join(SCRATCH, 'run.wav'));
  assert.equal(wav.length, 44 + 48000 * 4);
  assert.ok(wav.subarray(44).some(Boolean));

  /** @type {[string[], number, RegExp][]} */
  const failures = [
    [['--replay', 'none.replay'], 1, /none\.replay: no such file/],
    [['--steps', '1', '--state', 'no/folder.json'], 1, /no\/folder\.json: /],
    [['--steps', '1', '--screenshot', 'a.png', '--renderer', 'gl'], 1, /GL|offscreen/],
    [['--fly'], 2, /unknown flag/],
  ];
  for (const [flags, status, message] of failures) {
    const failed = runWasm('prism-raid', ...flags);
    assert.match(failed.stderr, message);
    assert.equal(failed.status, status);
  }
});
