// Lean modules: what they leave out, how they travel, and that they play as the full ones do.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { unpack } from '../../web/page/packing.js';
import { replayUnderNode, ROOT, SCRATCH, SITE } from './programs.js';
import { SMALL, visiting } from './visit.js';

/** @typedef {import('./visit.js').Visit} Visit */

/** @type {(visit: Visit, ...keys: string[]) => Promise<void>} */
async function press(visit, ...keys) {
  for (const key of keys) {
    await visit.frames();
    await visit.page.keyboard.press(key);
  }
  await visit.frames();
}

/** @type {(visit: Visit, name: string) => Promise<void>} */
async function assertFullModuleAgrees(visit, name) {
  const [replay, seen] = await visit.page.evaluate(() => [game.replay(), game.state()]);
  assert.deepEqual(replayUnderNode(name, replay), seen);
  assert.deepEqual(visit.requests.filter((address) => /game\.(js|wasm)$/.test(address)), []);
}

/** Has the page's frames come ten times as far apart, by the game's clock. */
function hurry() {
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => request((time) => draw(time * 10));
}

test('a part that is left out and then needed is named on the red screen', () =>
  visiting(SMALL, async (visit) => {
    const parts = 'boxes buffers checks images parents printf recordings solids sweeps tunes tweens'.split(' ');
    for (const wish of [...parts, 'images:sprite', 'images:target']) {
      // An address that differs only after the "#" would not load the page again.
      await visit.page.goto('about:blank');
      await visit.go(`bare/#${wish}`);
      assert.ok((await visit.failure()).includes(`needs "${wish.split(':')[0]}". Take it out of WITHOUT`), wish);
    }
    await visit.play('bare/?tools#solids');
    await visit.steps(2);
  }));

test('with no part at all, a crowd meets as it does in the full module', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('bare/');
    await visit.until(({ touches }) => touches > 150);
    await assertFullModuleAgrees(visit, 'bare');
    assert.ok(visit.log.includes('formats 002.2 1e-07 0xff'));
  }));

test("Prism Raid's lean module plays whole missions, and keeps settings and the best score", () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await page.addInitScript(hurry);
    await visit.play('prism-raid/');
    await press(visit, 'ArrowDown', 'Enter');
    assert.equal((await visit.until(({ status }) => status === 'won')).score, 3420);
    await visit.steps(200);
    await visit.keepPicture('lean-won');

    await press(visit, 'Enter');
    await visit.until(({ status }) => status === 'playing');
    await page.keyboard.down('Space');
    const { score } = await visit.until(({ status }) => status === 'lost');
    await page.keyboard.up('Space');
    await visit.steps(200);
    assert.ok(score > 0);
    await assertFullModuleAgrees(visit, 'prism-raid');

    await press(visit, 'Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowLeft');
    await press(visit, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await visit.keepPicture('lean-controls');
    await page.click('#restart');
    await page.evaluate(() => game.ready);
    await visit.steps(2);
    assert.match(JSON.stringify(await visit.state()), new RegExp(`"best_score":${score}\\b`));
    const settings = await page.evaluate(() => localStorage['coyote/prism-raid/settings/settings.json']);
    assert.equal(JSON.parse(settings).master_volume, 0.95);
    assert.deepEqual(visit.log.filter((line) => /^(error|warning): /.test(line)), []);
  }));

test('a download that is cut short is named', () =>
  visiting(SMALL, async (visit) => {
    const file = fs.readFileSync(path.join(SITE, 'bare/lean.wasm'));
    for (const length of [20, file.length - 1]) {
      await visit.page.route('**/lean.wasm', (route) => route.fulfill({ body: file.subarray(0, length) }));
      await visit.go('bare/');
      assert.match(await visit.failure(), /lean\.wasm: the download is cut short or damaged/);
    }
  }));

/** @param {Uint8Array} module */
function pack(module) {
  const file = path.join(SCRATCH, 'module.wasm');
  fs.writeFileSync(file, module);
  const { status, stderr } = spawnSync(process.execPath, [path.join(ROOT, 'web/pack.js'), file], { encoding: 'utf8' });
  return { status, stderr, packed: new Uint8Array(fs.readFileSync(file)) };
}

test('a packed module is a valid one, gzips smaller and unpacks to the same bytes', () => {
  for (const name of ['prism-raid', 'platformer', 'probe']) {
    const module = new Uint8Array(fs.readFileSync(path.join(SITE, name, 'game.wasm')));
    const { packed } = pack(module);
    assert.ok(WebAssembly.validate(packed));
    assert.ok(gzipSync(packed).length < 0.95 * gzipSync(module).length);
    assert.deepEqual(unpack(packed), module);
    assert.equal(unpack(module), module);
  }
});

test('code that makes no sense is packed without loss, and a file without code is left alone', () => {
  let noise = 1;
  for (const highest of [0x45, 0x100]) {
    const code = Array.from({ length: 127 * 128 }, () => (noise = (noise * 48271) % 0x7fffffff) % highest);
    const module = Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 10, 128, 127, ...code, 11, 1, 0]);
    const { status, packed } = pack(module);
    assert.equal(status, 0);
    assert.deepEqual(unpack(packed), module);
  }
  const text = new TextEncoder().encode('<!doctype html><title>Not found</title>');
  const { status, stderr, packed } = pack(text);
  assert.deepEqual([status, packed], [1, text]);
  assert.match(stderr, /module\.wasm: this is no WebAssembly module with code/);
});

test('coyote_add_game refuses a part that there is not, and WITHOUT without LEAN', () => {
  /** @type {[string, RegExp][]} */
  const slips = [
    ['LEAN main.c WITHOUT images sounds', /\(slip\): WITHOUT names "sounds", which is none of: boxes, .* tweens/],
    ['WITHOUT images', /\(slip\): WITHOUT is for a lean module, so it needs LEAN/],
  ];
  for (const [words, message] of slips) {
    const script = path.join(SCRATCH, 'slip.cmake');
    const lines = ['cmake_minimum_required(VERSION 3.21)', `include("${ROOT}/cmake/Game.cmake")`];
    fs.writeFileSync(script, [...lines, `coyote_add_game(slip SOURCES main.c ${words})`].join('\n'));
    assert.match(spawnSync('cmake', ['-P', script], { encoding: 'utf8' }).stderr.replace(/\s+/g, ' '), message);
  }
});
