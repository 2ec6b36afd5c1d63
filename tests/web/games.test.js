// Each game, played with real keys at desktop size and with two fingers on a phone.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { replayUnderNode } from './programs.js';
import { DESKTOP, isLike, SIDEWAYS, SMALL, UPRIGHT, visiting } from './visit.js';

/** @typedef {import('./visit.js').Visit} Visit */

/**
 * `acts` is true while the game's first button has its effect, and `colour` is the hero's.
 * @type {{name: string, colour: number, acts: (state: any) => boolean}[]}
 */
const GAMES = [
  { name: 'prism-raid', colour: 0x65a8ed, acts: (state) => JSON.stringify(state).includes('PLAYER_SHOT') },
  { name: 'platformer', colour: 0xe3a862, acts: (state) => !state.game.player.grounded },
  { name: 'sprite-garden', colour: 0xfffaf0, acts: (state) => state.game.hops > 0 },
];

/**
 * Holds "right" and the first button together, and checks that both take effect and that the picture follows.
 * @type {(visit: Visit, game: GAMES[0], hold: () => Promise<void>, whileHeld: () => Promise<void>) => Promise<void>}
 */
async function playRight(visit, { colour, acts }, hold, whileHeld) {
  await visit.until((summary, step) => step > 10 && summary.player.grounded !== false);
  const [before, picture] = [await visit.state(), await visit.pixels()];
  assert.equal(acts(before), false);
  assert.ok(picture.some((pixel) => isLike(pixel, colour, 24)), 'the hero is not to be seen');
  assert.ok(new Set(picture).size > 30, 'the picture is nearly blank');
  const acted = visit.page.waitForFunction(`(${acts})(game.state())`);
  await hold();
  await acted;
  await visit.page.waitForFunction((x) => game.state().game.player.x > x + 40, before.game.player.x);
  assert.notDeepEqual(await visit.pixels(), picture);
  await whileHeld();
}

for (const entry of GAMES) {
  test(`${entry.name} is played with keys from its first screen`, () =>
    visiting(DESKTOP, async (visit) => {
      const { keyboard } = visit.page;
      await visit.play(`${entry.name}/`);
      await visit.frames();
      await visit.keepPicture(`${entry.name}-title`);
      await visit.leaveTitle(entry.name);
      for (const paused of [true, false]) {
        await keyboard.press('Escape');
        await visit.untilPaused(paused);
        await visit.frames(2);
      }
      const hold = () => keyboard.down('ArrowRight').then(() => keyboard.down('Space'));
      await playRight(visit, entry, hold, () => visit.keepPicture(`${entry.name}-desktop`));
      assert.deepEqual(visit.log.filter((line) => /^(error|warning): /.test(line)), []);
    }));

  test(`${entry.name} is played with two fingers, upright and then sideways`, async () => {
    for (const [posture, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
      await visiting(device, async (visit) => {
        await visit.play(`${entry.name}/`);
        await visit.leaveTitle(entry.name);
        await visit.page.touchscreen.tap(200, 200);
        await visit.frames();
        const { right, button } = await visit.thumbs();
        const hold = () => visit.touch('touchStart', right, button);
        await playRight(visit, entry, hold, () => visit.keepPicture(`${entry.name}-${posture}`));
        assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      });
    }
  });
}

test('a replay is saved from the page and opened again', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('prism-raid/');
    await page.keyboard.press('Enter');
    await visit.until(({ scene }) => scene === 'mission');
    await page.keyboard.down('ArrowLeft');
    await visit.until(({ player }) => player.x < 100);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    const buffer = fs.readFileSync(await download.path());
    const expected = replayUnderNode('prism-raid', buffer.toString());

    await page.setInputFiles('#file', { name: 'Zoë <i>.json', mimeType: 'text/plain', buffer });
    await visit.untilLogged(/The replay is over/);
    assert.deepEqual(await visit.state(), expected);
    assert.equal(await page.locator('canvas').count(), 1);
  }));

test('the developer tools open, and rewind a run that then still verifies', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('platformer/');
    await page.keyboard.press('Enter');
    await page.keyboard.down('ArrowRight');
    await visit.steps(100);
    await page.keyboard.press('F1');
    await page.keyboard.press('F8');
    await visit.frames();
    await visit.keepPicture('tools');
    const { step } = await visit.state();
    await page.keyboard.down('F6');
    await page.waitForFunction((from) => game.state().step < from - 20, step);
    await page.keyboard.up('F6');
    await page.keyboard.press('F9');
    await visit.frames();
    const [replay, seen] = await page.evaluate(() => [game.replay(), game.state()]);
    assert.equal(replayUnderNode('platformer', replay).hash, seen.hash);
  }));
