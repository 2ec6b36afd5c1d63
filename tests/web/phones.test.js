// Every game and example on phones and tablets, both ways up.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { examples, games } from '../../web/gallery/entries.js';
import { UPRIGHT, visiting } from './visit.js';

const FINGER = 44;
const PHONE = { ...UPRIGHT, deviceScaleFactor: 1 };
const SCREENS = {
  'phone-upright': { width: 360, height: 700 },
  'phone-sideways': { width: 844, height: 390 },
  'tablet-upright': { width: 768, height: 1024 },
  'tablet-sideways': { width: 1024, height: 768 },
};
const KEYS = /Space|Enter|Shift|Arrows|WASD|Mouse|^[A-Z]\/[A-Z]$/;
// What leads from a game's title into play.
const WAYS_IN = {
  platformer: ['New Game'],
  'prism-raid': ['Start mission'],
  'mossy-hollow': ['New game', 'Begin'],
  'crate-brawl': ['jump'],
};

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function assertFitForFingers(visit, name) {
  for (const [screen, size] of Object.entries(SCREENS)) {
    await visit.page.setViewportSize(size);
    await visit.frames(4);
    const { view, touch, widgets } = await visit.status();
    const canvas = await visit.canvas();
    await visit.keepPicture(`${name}-${screen}`);
    for (const target of [...touch, ...widgets]) {
      const what = `${name}, ${screen}: ${JSON.stringify(target)}`;
      assert.ok(Math.min(target.width, target.height) > FINGER - 0.01, `too small: ${what}`);
      assert.ok(target.x >= 0 && target.x + target.width <= canvas.width + 1, `out of reach: ${what}`);
    }
    const covering = touch.filter((control) => [view, ...widgets].some((other) => overlap(control, other)));
    assert.deepEqual(covering, [], `${name}, ${screen}`);
  }
}

for (const { name } of [...games, ...examples]) {
  test(`${name} is fit for fingers`, () =>
    visiting(PHONE, async (visit) => {
      await visit.play(`${name}/`);
      await assertFitForFingers(visit, name);
      for (const choice of WAYS_IN[name] ?? []) {
        await visit.choose(choice);
      }
      if (WAYS_IN[name]) {
        await visit.steps(90);
        await assertFitForFingers(visit, `${name}-playing`);
      }
      const { controls, touch } = await visit.status();
      assert.deepEqual(controls.filter(({ input }) => KEYS.test(input)), []);
      if (games.some((game) => game.name === name)) {
        assert.ok(touch.length >= 3);
        await visit.choose('pause');
        await visit.untilPaused(true);
        await assertFitForFingers(visit, `${name}-paused`);
      }
    }));
}

test("the engine's own screens are fit for fingers", () =>
  visiting(PHONE, async (visit) => {
    await visit.play('example-two-players/');
    for (const choice of ['pause', 'Settings', 'Controls', 'Back', 'Back', 'Online', 'Keys']) {
      await visit.choose(choice);
      await assertFitForFingers(visit, `screens-${choice}`);
    }
  }));

for (const [name, thumbs] of Object.entries({ runner: 1, bricks: 2, 'two-players': 2 })) {
  test(`the ${name} example is played by ${thumbs} thumbs on its directions`, () =>
    visiting(PHONE, async (visit) => {
      await visit.play(`example-${name}/`);
      const pads = (await visit.status()).touch.filter((control) => control.name === 'move');
      const fingers = pads.map(async (pad, id) => ({ id, ...(await visit.pointIn(pad, 0.9, 0.9)) }));
      await visit.touch('touchStart', ...(await Promise.all(fingers)));
      await visit.steps(10);
      // Each change of input is four numbers, of which the second tells the player and action.
      const { input } = JSON.parse(await visit.page.evaluate(() => game.replay()));
      assert.equal(new Set(input.filter((_, index) => index % 4 === 1)).size, thumbs, JSON.stringify(input));
    }));
}

test('the canvas keeps clear of notches, in the page and in full screen', () =>
  visiting({ ...PHONE, viewport: SCREENS['phone-sideways'] }, async (visit) => {
    await visit.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59, bottom: 21 } });
    await visit.play('platformer/');
    for (const isFull of [false, true]) {
      if (isFull) {
        await visit.page.tap('#full');
        await visit.page.waitForFunction(() => document.fullscreenElement);
        await visit.frames();
      }
      const { x, y, width, height } = await visit.canvas();
      const screen = await visit.page.evaluate(() => [innerWidth, innerHeight]);
      assert.ok(x >= 59 && x + width <= screen[0] - 59 && y + height <= screen[1] - 21);
    }
  }));
