// Keys, focus, the pointer, fingers and gamepads, through the probe.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { replayUnderNode } from './programs.js';
import { assertColours, setHidden, SMALL, UPRIGHT, visiting } from './visit.js';

test('keys go by position, and a tap between two frames is one press and one release', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    const azerty = [['KeyW', 'z'], ['KeyA', 'q']];
    for (const [code, key] of azerty) {
      await visit.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    }
    await visit.until(({ x, y }) => x < -0.7 && y < -0.7);
    await visit.untilLogged(/move with ZQSD/);
    await visit.page.evaluate(() => {
      for (const type of ['keydown', 'keyup']) {
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ' }));
      }
    });
    const { presses, releases } = await visit.until((notes) => notes.releases);
    assert.deepEqual([presses, releases], [1, 1]);
  }));

test('where the browser knows the layout, keys have their labels before they are typed', () =>
  visiting(SMALL, async (visit) => {
    await visit.page.addInitScript(() => {
      const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyS: 's', KeyD: 'd' }));
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => layout } });
    });
    await visit.play('probe/');
    await visit.untilLogged(/move with ZQSD/);
  }));

test('leaving the canvas, blurring the window and hiding the tab each pause and release once', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('probe/');
    const departures = [
      () => page.focus('#save'),
      () => page.evaluate(() => window.dispatchEvent(new FocusEvent('blur'))),
      () => page.evaluate(setHidden, true),
    ];
    for (const [index, depart] of departures.entries()) {
      // Each press is a new one, though no release was ever sent.
      await visit.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Space', key: ' ' });
      await visit.until(({ held }) => held);
      await depart();
      await visit.untilPaused(true);
      await page.evaluate(setHidden, false);
      await page.focus('canvas');
      await page.keyboard.press('Escape');
      const { presses, releases } = await visit.until(({ held }) => !held);
      assert.deepEqual([presses, releases], [index + 1, index + 1]);
    }
    const replay = await page.evaluate(() => game.replay());
    assert.equal(replayUnderNode('probe', replay).game.releases, departures.length);
  }));

test("keys on the page's own buttons are left alone, and a restart takes the focus", () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('probe/');
    await page.keyboard.press('Space');
    await visit.until(({ presses }) => presses === 1);
    await page.keyboard.press('Shift+Tab');
    assert.equal(await page.evaluate(() => document.activeElement?.id), 'full');
    await page.focus('#restart');
    await page.keyboard.press('Space');
    await page.evaluate(() => game.ready);
    assert.equal(await page.evaluate(() => document.activeElement?.tagName), 'CANVAS');
    assert.equal(await page.locator('canvas').count(), 1);
    assert.equal((await visit.until((_, step) => step > 3)).presses, 0);
  }));

test('the picture fills the canvas and the pointer agrees with it at every pixel ratio', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    for (const [deviceScaleFactor, width, height] of [[1, 760, 600], [1.25, 800, 640], [2, 740, 620]]) {
      const metrics = { width, height, deviceScaleFactor, mobile: false };
      await visit.devtools.send('Emulation.setDeviceMetricsOverride', metrics);
      await visit.frames();
      const box = await visit.canvas();
      const size = await visit.page.$eval('canvas', (canvas) => [canvas.width, canvas.height]);
      assert.deepEqual(size, [box.width, box.height].map((side) => Math.round(side * deviceScaleFactor)));
      const scale = box.width / 640;
      const top = (box.height - 360 * scale) / 2;
      const swatch = { x: 60 / 640, y: (top + 80 * scale) / box.height };
      const colours = await visit.pixels([{ x: 0, y: 0.5 }, { x: 0.999, y: 0.5 }, { x: 0.5, y: 0.999 }, swatch]);
      assertColours(colours, [0x000080, 0x000080, 0x400040, 0x00c850]);
      await visit.page.mouse.move(box.x + 500 * scale, box.y + top + 300 * scale);
      await visit.until(({ aimX, aimY }) => Math.hypot(aimX - 500, aimY - 300) < 1.5);
      await visit.page.mouse.move(box.x + 9, box.y + top + 9);
      await visit.until(({ aimX }) => aimX < 10);
    }
    await visit.page.mouse.down();
    await visit.until(({ held }) => held);
    await visit.page.mouse.move(300, 5);
    await visit.page.mouse.up();
    await visit.until(({ held }) => !held);
  }));

test('fingers work together, lift one at a time, and let go when the system takes them', () =>
  visiting(UPRIGHT, async (visit) => {
    await visit.play('probe/');
    await visit.page.touchscreen.tap(200, 200);
    await visit.frames();
    const { right, button } = await visit.thumbs();
    await visit.touch('touchStart', right, button);
    await visit.until(({ x, held }) => x === 1 && held);
    await visit.touch('touchMove', { ...right, x: right.x - 110 }, button);
    await visit.until(({ x, held }) => x === -1 && held);
    await visit.touch('touchEnd', button);
    await visit.until(({ x, held }) => x === -1 && !held);
    await visit.touch('touchCancel');
    await visit.until(({ x }) => x === 0);
    assert.equal((await visit.status()).paused, false);
  }));

test('a gamepad can be plugged in and pulled out', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    await visit.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 2, value: Number(index === 2) }));
      const pad = { id: 'pad', index: 1, connected: true, mapping: 'standard', axes: [0, -1, 0, 0], buttons };
      navigator.getGamepads = () => /** @type {never} */ ([null, pad]);
    });
    await visit.until(({ x, y, held }) => x === 0 && y === -1 && held);
    await visit.page.evaluate(() => void (navigator.getGamepads = () => [null, null]));
    await visit.until(({ y, releases }) => y === 0 && releases === 1);
  }));

test('a pad with an unknown mapping is named once and not read, and one with few buttons is', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    await visit.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: true, value: 1 }));
      const wheel = { id: 'Wheel', index: 0, connected: true, mapping: '', axes: [-1, -1, -1, -1], buttons };
      const small = { id: 'Small', index: 1, connected: true, mapping: 'standard', axes: [1], buttons: [] };
      navigator.getGamepads = () => /** @type {never} */ ([wheel, small]);
    });
    await visit.until(({ x, y }) => x === 1 && y === 0);
    await visit.steps(10);
    assert.equal((await visit.state()).game.presses, 0);
    assert.equal(visit.log.filter((line) => line.includes('"Wheel" is not used')).length, 1);
  }));
