// Saved worlds in a browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { replayOnDesktop, runNative, SCRATCH } from './programs.js';
import { BASE, SMALL, UPRIGHT, Visit, visiting } from './visit.js';

/** @type {(visit: Visit, key: string, answer: RegExp) => Promise<void>} */
async function press(visit, key, answer) {
  visit.log.length = 0;
  await visit.page.keyboard.press(key);
  await visit.untilLogged(answer);
}

/**
 * What the database holds once all that was begun is written, or with `bytes` after putting those under a key.
 * @type {(visit: Visit, key?: string, bytes?: number[]) => Promise<Record<string, number[] | number>>}
 */
function stored(visit, key, bytes) {
  return visit.page.evaluate(
    async ([name, contents]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('coyote'))).transaction('worlds', 'readwrite').objectStore('worlds');
      if (contents) {
        store.put(Uint8Array.from(contents), name);
      }
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      const shown = values.map((value) => (value.length > 1e6 ? value.length : [...value]));
      return Object.fromEntries(keys.map((each, i) => [each, shown[i]]));
    },
    [key, bytes],
  );
}

const HOARD = 'coyote/hoard/saves/save-1.world';

test('a world of 12 MB outlives the page, and another tab sees it', () =>
  visiting(SMALL, async (visit) => {
    const other = new Visit(await visit.page.context().newPage(), visit.devtools);
    other.page.on('console', (message) => other.log.push(message.text()));
    await other.play('hoard/');
    await other.untilLogged(/there is no save/);
    await visit.page.bringToFront();
    await visit.play('hoard/');
    await press(visit, 'Space', /^1 coins/);
    await press(visit, 'k', /save: done/);
    await visit.frames();
    assert.ok((await stored(visit))[HOARD] > 12e6);
    await visit.play('hoard/');
    await visit.untilLogged(/there is a save/);
    await press(visit, 'l', /^1 coins and 3000000 gems/);

    await other.page.bringToFront();
    await press(other, 'l', /^1 coins/);
  }));

test('a save that the browser has no room for is reported, and the slot is as it was', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('hoard/');
    await visit.devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(BASE).origin, quotaSize: 1e6 });
    await press(visit, 'k', /The game was not saved: the browser has no room/);
    await press(visit, 'l', /load: .*no such file/);
    assert.deepEqual(await stored(visit), {});
  }));

test('a damaged world is set aside, and a browser that keeps nothing says so', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('hoard/');
    await stored(visit, HOARD, [1, 2, 3]);
    await visit.play('hoard/');
    await press(visit, 'l', /not a saved world. It was set aside/);
    assert.deepEqual(await stored(visit), { [`${HOARD}.damaged-1`]: [1, 2, 3] });

    await visit.page.addInitScript(() => {
      Object.defineProperty(window, 'indexedDB', { get: () => JSON.parse('denied') });
    });
    await visit.play('hoard/');
    await press(visit, 'k', /save: .*the browser keeps no saved games here/);
  }));

test('a chest stays open, and the slot and the recording after a load both open on the desktop', () =>
  visiting({ viewport: UPRIGHT.viewport }, async (visit) => {
    const { keyboard } = visit.page;
    await visit.play('example-chests/');
    await keyboard.down('d');
    const { gold } = await visit.until((summary) => summary.gold > 0);
    await keyboard.up('d');
    await keyboard.press('Escape');
    await visit.untilPaused(true);
    const saved = await visit.state();
    for (const key of ['ArrowDown', 'Enter', 'Enter']) {
      await visit.frames();
      await keyboard.press(key);
    }
    await visit.frames();
    const [bytes] = Object.values(await stored(visit));
    fs.writeFileSync(path.join(SCRATCH, 'slot'), Uint8Array.from(bytes));
    const flags = ['--headless', '--load-world', 'slot', '--steps', '0', '--state', '-'];
    const { stdout } = runNative('example-chests', ...flags);
    assert.deepEqual(JSON.parse(stdout), saved);

    await visit.play('example-chests/');
    for (const key of ['Escape', 'ArrowDown', 'ArrowDown', 'Enter']) {
      await keyboard.press(key);
      await visit.frames();
    }
    await visit.frames(20);
    await visit.keepPicture('load-menu');
    await keyboard.press('Enter');
    await visit.until(`(summary, step) => summary.gold === ${gold} && step > ${saved.step + 70}`);
    const [replay, seen] = await visit.page.evaluate(() => [game.replay(), game.state()]);
    assert.deepEqual(replayOnDesktop('example-chests', replay), seen);
  }));
