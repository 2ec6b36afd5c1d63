// The software renderer in a browser.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromium } from '../../web/browser.js';
import { games } from '../../web/gallery/entries.js';
import { SMALL, visiting } from './visit.js';

const plain = await launchChromium('--disable-3d-apis');
after(() => plain.close());

const modulesOf = (visit) => visit.requests.filter((url) => url.endsWith('.wasm')).map((url) => url.split('/').at(-1));

for (const { name } of games) {
  test(`${name} plays with WebGL switched off`, () =>
    visiting(
      SMALL,
      async (visit) => {
        await visit.play(`${name}/`);
        assert.equal(await visit.page.evaluate(() => document.createElement('canvas').getContext('webgl2')), null);
        await visit.leaveTitle(name);
        const before = await visit.pixels();
        await visit.page.keyboard.down('ArrowRight');
        await visit.steps(40);
        const now = await visit.pixels();
        assert.ok(JSON.parse(await visit.page.evaluate(() => game.replay())).input.includes(256), 'no full push');
        await visit.keepPicture(`${name}-software`);
        assert.ok(new Set(now).size > 30);
        assert.ok(now.filter((colour, index) => colour !== before[index]).length > 20);
        assert.deepEqual(modulesOf(visit), ['software.wasm']);
        assert.deepEqual(visit.log.filter((line) => line.startsWith('error')), []);
      },
      plain,
    ));
}

test('a visitor with WebGL 2 gets the software renderer only by asking for it', () =>
  visiting(SMALL, async (visit) => {
    const isPlain = () => visit.page.evaluate(() => document.querySelector('canvas').getContext('2d') !== null);
    await visit.play('sprite-garden/');
    assert.equal(await isPlain(), false);
    assert.deepEqual(modulesOf(visit), ['game.wasm']);
    await visit.play('sprite-garden/?renderer=software');
    await visit.steps(5);
    assert.equal(await isPlain(), true);
    assert.deepEqual(visit.log.filter((line) => line.startsWith('error')), []);
  }));

test('asking for GL where there is none says so', () =>
  visiting(
    SMALL,
    async (visit) => {
      await visit.go('sprite-garden/?renderer=gl');
      assert.match(await visit.failure(), /no WebGL 2/);
    },
    plain,
  ));
