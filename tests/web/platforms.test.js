// The same bits everywhere.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { games } from '../../web/gallery/entries.js';
import { replayOnDesktop, ROOT, runAarch64, runNative, runWasm, SCRATCH, SITE, startNative } from './programs.js';
import { SMALL, visiting } from './visit.js';

for (const { name } of games) {
  test(`${name}: the winning replay has the same hash after every step on all three targets`, (context) => {
    const replay = path.join(ROOT, 'games', name, 'tests/win.replay');
    const [native, ...others] = [runNative, runAarch64, runWasm].map((run) => {
      const { status, stdout, stderr } = run(name, '--headless', '--replay', replay, '--trace', '-');
      assert.equal(status, 0, `${run.name}: ${stderr}`);
      return stdout.trimEnd().split('\n');
    });
    const last = JSON.parse(native.at(-1) ?? '');
    assert.equal(native.length, JSON.parse(fs.readFileSync(replay, 'utf8')).steps);
    if (name !== 'sprite-garden') {
      assert.equal(last.game.status ?? last.game.state, 'won');
    }
    for (const other of others) {
      assert.equal(other.length, native.length);
      native.forEach((line, index) => assert.equal(other[index], line));
    }
    context.diagnostic(`${last.step} steps, ending with ${last.hash}`);
  });

  test(`${name}: saved in mid-play on one target, it finishes on the others with the unbroken hash`, () => {
    const replay = path.join(ROOT, 'games', name, 'tests/win.replay');
    const { steps, hash } = JSON.parse(fs.readFileSync(replay, 'utf8'));
    const targets = [runNative, runAarch64, runWasm];
    targets.forEach((saver, index) => {
      const middle = String(Math.floor((steps * (index + 2)) / 5) + 1);
      assert.equal(saver(name, '--headless', '--replay', replay, '--steps', middle, '--save-world', 'w').status, 0);
      for (const run of targets.filter((other) => other !== saver)) {
        const { stdout, stderr } = run(name, '--headless', '--load-world', 'w', '--replay', replay, '--state', '-');
        assert.equal(stderr, '');
        assert.equal(JSON.parse(stdout).hash, hash);
      }
    });
  });

  test(`${name}: a screenshot is the same bytes on all three targets`, () => {
    const replay = path.join(ROOT, 'games', name, 'tests/win.replay');
    for (const steps of name === 'platformer' ? ['900', '2000', '3500'] : ['1500']) {
      const [native, ...others] = [runNative, runAarch64, runWasm].map((run) => {
        const flags = ['--replay', replay, '--steps', steps, '--size', '640x360', '--screenshot', `${run.name}.png`];
        const { status, stderr } = run(name, '--headless', ...flags);
        assert.equal(status, 0, `${run.name}: ${stderr}`);
        return fs.readFileSync(path.join(SCRATCH, `${run.name}.png`));
      });
      assert.deepEqual(others.map((other) => other.equals(native)), [true, true]);
    }
  });

  test(`${name}: a run recorded in Chromium verifies on the desktop`, () =>
    visiting(SMALL, async (visit) => {
      const { keyboard } = visit.page;
      await visit.play(`${name}/`);
      await visit.leaveTitle(name);
      for (const key of ['ArrowRight', 'Space', 'Shift', 'ArrowLeft']) {
        await keyboard.down(key);
        await visit.steps(70);
      }
      const [replay, seen] = await visit.page.evaluate(() => [game.replay(), game.state()]);
      const played = replayOnDesktop(name, replay);
      assert.deepEqual(played, seen);
      assert.ok(JSON.parse(replay).input.length >= 8);
    }));
}

for (const [name, script] of [
  ['example-horde', '0 move -1 -0.3\n100 gates 1\n200 move 0 1\n'],
  ['example-tumble', '0 move 1\n200 move -1\n'],
  ['example-crates', '0 move -1\n66 move 0\n230 move 1\n232 jump 1\n262 jump 0\n300 jump 1\n'],
]) {
  test(`${name}: solids, paths and rigid bodies have the same hash after every step on all three targets`, () => {
    fs.writeFileSync(path.join(SCRATCH, 'input.txt'), script);
    const [native, ...others] = [runNative, runAarch64, runWasm].map((run) => {
      const flags = ['--headless', '--input', 'input.txt', '--steps', '600', '--trace', '-'];
      const { status, stdout, stderr } = run(name, ...flags);
      assert.equal(status, 0, `${run.name}: ${stderr}`);
      return stdout.trimEnd().split('\n');
    });
    assert.equal(native.length, 600);
    assert.deepEqual(others, [native, native]);

    runNative(name, '--headless', '--input', 'input.txt', '--steps', '250', '--save-world', 'w');
    for (const run of [runAarch64, runWasm]) {
      const flags = ['--headless', '--load-world', 'w', '--input', 'input.txt', '--steps', '600', '--trace', '-'];
      assert.deepEqual(run(name, ...flags).stdout.trimEnd().split('\n'), native.slice(250));
    }
  });
}

// The desktop's seat picks two fighters, and its autopilot beats a page that only ever runs to the left.
test('a whole Crate Brawl match between a desktop and a page ends on one hash, also on aarch64', (context) =>
  visiting(SMALL, async (visit) => {
    const relay = startNative('coyote', 'relay', '--listen', '127.0.0.1:0', '--serve', path.join(SITE, 'crate-brawl'));
    context.after(() => relay.kill());
    const address = String((await once(relay.stdout, 'data'))[0]).replace('listening on', '').trim();
    fs.writeFileSync(path.join(SCRATCH, 'two.txt'), '5 move -1\n10 move 0\n15 move -1\n20 move 0\n');
    const flags = ['--online', address, '--room', 'pit', '--seats', '2', '--net-delay', '150', '--input', 'two.txt'];
    const seat = startNative('crate-brawl', '--headless', '--autopilot', ...flags, '--state', 'desk.json');
    context.after(() => seat.kill());
    const ended = once(seat, 'exit');
    await once(seat.stderr, 'data');
    visit.base = `http://${address}/`;
    await visit.play('?room=pit');
    await visit.until(({ round }) => round === 1);
    await visit.page.keyboard.down('KeyA');
    await visit.page.waitForFunction(() => game.state().game.status !== 'playing', null, { timeout: 0, polling: 200 });
    assert.deepEqual(await ended, [0, null]);

    const desk = JSON.parse(fs.readFileSync(path.join(SCRATCH, 'desk.json'), 'utf8'));
    const [replay, page] = await visit.page.evaluate(() => [game.replay(), game.state()]);
    assert.deepEqual([Math.max(...desk.game.wins), desk.net.desyncs, page.net.desyncs], [5, 0, 0]);
    fs.writeFileSync(path.join(SCRATCH, 'page.replay'), replay);
    const played = runAarch64('crate-brawl', '--headless', '--replay', 'page.replay', '--trace', '-');
    assert.equal(played.status, 0, played.stderr);
    assert.equal(JSON.parse(played.stdout.split('\n')[desk.step - 1]).hash, desk.hash);
    context.diagnostic(`${desk.step} steps, with ${desk.net.rollbacks} rollbacks and ${desk.net.stalls} stalls`);
  }));
