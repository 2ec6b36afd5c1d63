// examples/two-players.c in Chromium against itself on the desktop, through `coyote relay --serve`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import { replayOnDesktop, runWasm, SCRATCH, SITE, startNative } from './programs.js';
import { SMALL, UPRIGHT, visiting } from './visit.js';

const GAME = 'example-two-players';

const relay = startNative('coyote', 'relay', '--listen', '127.0.0.1:0', '--serve', path.join(SITE, GAME));
after(() => relay.kill());
const address = String((await once(relay.stdout, 'data'))[0]).replace('listening on', '').trim();

// The first player waits where the coin goes once the second has walked left to it.
fs.writeFileSync(path.join(SCRATCH, 'first.txt'), '0 move -0.43 0.9\n32 move 0 0\n');

/** @type {(name: string, ...flags: string[]) => Promise<{end: () => Promise<any>}>} */
async function startSeat(name, ...flags) {
  const files = ['--state', `${name}.json`, '--trace', `${name}.trace`];
  const seat = startNative(GAME, '--headless', '--online', address, '--steps', '99999', ...files, ...flags);
  after(() => seat.kill());
  await once(seat.stderr, 'data');
  return {
    async end() {
      seat.kill();
      await once(seat, 'exit');
      const read = (/** @type {string} */ ending) => fs.readFileSync(path.join(SCRATCH, name + ending), 'utf8');
      const trace = read('.trace').trim().split('\n');
      const hashes = new Map(trace.map((line) => JSON.parse(line)).map(({ step, hash }) => [step, hash]));
      return { ...JSON.parse(read('.json')), hashes };
    },
  };
}

/** @type {(visit: import('./visit.js').Visit, holds: (state: any) => unknown) => Promise<unknown>} */
function untilState(visit, holds) {
  return visit.page.waitForFunction(`globalThis.game && (${holds})(game.state())`, null, { polling: 50 });
}

/** @type {(visit: import('./visit.js').Visit, query: string) => Promise<void>} */
async function open(visit, query) {
  visit.base = `http://${address}/`;
  await visit.play(query);
}

/**
 * Plays on until the desktop seat is surely past the page's state, and ends that seat to compare.
 * @type {(visit: import('./visit.js').Visit, state: any, seat: {end: () => Promise<any>}) => Promise<void>}
 */
async function assertAgrees(visit, state, seat) {
  await visit.page.waitForFunction((wanted) => game.state().step > wanted, state.step + 60, { polling: 50 });
  const native = await seat.end();
  assert.equal(state.hash, native.hashes.get(state.step));
  assert.equal(state.net.desyncs + native.net.desyncs + native.net.stalls, 0);
}

test('a page and a desktop play, both score, and a hidden tab holds nobody up', () =>
  visiting(SMALL, async (visit) => {
    const first = await startSeat('first', '--room', 'den', '--input', 'first.txt');
    await open(visit, '?room=den&name=%3Cb%3EZo%C3%AB');
    await untilState(visit, ({ step }) => step > 40);
    await visit.page.keyboard.down('KeyA');
    await untilState(visit, ({ singletons }) => singletons.Scores.points.every(Boolean));
    await visit.page.keyboard.up('KeyA');
    await visit.keepPicture('online-play');

    const { step } = await visit.state();
    await visit.page.evaluate(() => (globalThis.requestAnimationFrame = () => 0));
    await visit.page.waitForFunction((wanted) => game.state().step > wanted, step + 300, { polling: 50 });
    const [state, replay] = await visit.page.evaluate(() => [game.state(), game.replay()]);
    await assertAgrees(visit, state, first);
    assert.deepEqual([state.net.seat, state.net.phase], [1, 'playing']);
    assert.equal(replayOnDesktop(GAME, replay).hash, state.hash);
  }));

test('a page hosts from its menu, and after a reload comes back late and takes the desktop world', () =>
  visiting(SMALL, async (visit) => {
    await open(visit, '');
    for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'Enter']) {
      await visit.page.keyboard.press(key);
      await visit.frames(15);
    }
    await visit.keepPicture('online-menu');
    await visit.page.keyboard.press('Enter');
    await untilState(visit, ({ net }) => net?.room);
    const link = visit.page.url();
    assert.match(link, /\/\?room=\w{5}-\w{5}$/);
    fs.writeFileSync(path.join(SCRATCH, 'second.txt'), '0 move -1 0\n70 move 0 0\n');
    const second = await startSeat('second', '--online', link, '--input', 'second.txt', '--name', 'Desk');
    await visit.frames(30);
    await visit.keepPicture('online-lobby');
    await visit.page.keyboard.press('Enter');
    await untilState(visit, ({ step, net }) => net.match && step > 660);
    await visit.page.reload();
    await visit.page.evaluate(() => game.ready);
    await untilState(visit, ({ net }) => net.phase === 'playing');
    await visit.steps(60);
    const [state, replay] = await visit.page.evaluate(() => [game.state(), game.replay()]);
    await assertAgrees(visit, state, second);
    assert.deepEqual([state.net.seat, state.singletons.Scores.points[1]], [0, 1]);
    assert.ok(JSON.parse(replay).first_step > 600);
  }));

test('a phone watches, and is told when a room is of another game', () =>
  visiting(UPRIGHT, async (visit) => {
    const first = await startSeat('watched', '--room', 'show', '--seats', '1', '--input', 'first.txt');
    await open(visit, '?room=show&watch');
    await untilState(visit, ({ step, net }) => net.phase === 'playing' && step > 60);
    const state = await visit.state();
    await assertAgrees(visit, state, first);
    assert.equal(state.net.seat, -1);

    const other = startNative('example-character', '--headless', '--steps', '9999', '--online', address, '--room', 'x');
    after(() => other.kill());
    await once(other.stderr, 'data');
    await open(visit, '?room=x');
    await visit.untilLogged(/the game is character there, and two-players here/);
    await visit.frames(20);
    await visit.keepPicture('online-refused');
  }));

test('a link that is pasted into the menu joins its room', () =>
  visiting({ ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] }, async (visit) => {
    const first = await startSeat('pasted', '--room', 'glue');
    await open(visit, '');
    await visit.page.evaluate((link) => navigator.clipboard.writeText(link), `${visit.base}?room=glu`);
    const keys = ['Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Control+v', 's', 'Backspace', 'e'];
    for (const key of [...keys, 'Enter']) {
      await visit.page.keyboard.press(key);
      await visit.frames(10);
    }
    await untilState(visit, ({ net }) => net?.seat === 1);
    await visit.frames(10);
    await visit.page.keyboard.press('Enter');
    await untilState(visit, ({ step, net }) => net.match && step > 40);
    assert.equal((await first.end()).net.room, 'glue');
  }));

test('under Node the flags say that there is no ENet', () => {
  const { status, stderr } = runWasm(GAME, '--steps', '9', '--online', address);
  assert.equal(status, 1);
  assert.match(stderr, /no ENet/);
});
