// What reaches the speakers. The probe's tune ticks on the left ten times a second, and firing beeps on the right.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { setHidden, SMALL, visiting } from './visit.js';

/** @typedef {import('./visit.js').Visit} Visit */
/** @typedef {{context: AudioContext, heard: (side: number) => number[], blocked: boolean}} Tap */

const TICK_FRAMES = 4800;
const LEFT = 0;
const RIGHT = 1;

/** Runs in the page. Keeps the last 0.68 s of each side, and can keep the context from being resumed. */
function tapSpeakers() {
  const connect = AudioNode.prototype.connect;
  const resume = AudioContext.prototype.resume;
  /** @type {any} */ (AudioNode.prototype).connect = function (/** @type {AudioNode} */ destination, side = 0) {
    if (!(destination instanceof AudioDestinationNode)) {
      return Reflect.apply(connect, this, [destination, side]);
    }
    const context = /** @type {AudioContext} */ (destination.context);
    const splitter = new ChannelSplitterNode(context);
    const sides = [0, 1].map((output) => splitter.connect(new AnalyserNode(context, { fftSize: 32768 }), output));
    Reflect.apply(connect, this, [destination]);
    Reflect.apply(connect, this, [splitter]);
    /** @type {Tap} */
    const tap = {
      context,
      blocked: false,
      heard(side) {
        const samples = new Float32Array(32768);
        /** @type {AnalyserNode} */ (sides[side]).getFloatTimeDomainData(samples);
        return [...samples];
      },
    };
    context.resume = async () => (tap.blocked ? undefined : resume.call(context));
    Object.assign(window, { tap });
    return destination;
  };
}

/** @param {Visit} visit */
async function listen(visit) {
  await visit.page.addInitScript(tapSpeakers);
  await visit.play('probe/');
  await visit.page.waitForFunction('window.tap');
  await visit.page.keyboard.press('x');
  await visit.page.waitForFunction(`tap.heard(${LEFT}).slice(0, ${TICK_FRAMES}).some(Boolean)`);
}

/** @param {number[]} samples */
function onsets(samples) {
  const loud = samples.flatMap((sample, index) => (sample === 0 ? [] : [index]));
  return loud.filter((index, at) => at > 0 && index - loud[at - 1] > TICK_FRAMES / 2);
}

test('the tune keeps its beat to the sample while the page stalls for 200 ms', () =>
  visiting(SMALL, async (visit) => {
    await listen(visit);
    const { played, samples } = await visit.page.evaluate(() => {
      /** @type {Tap} */
      const { context, heard } = /** @type {any} */ (window).tap;
      const [wall, start] = [performance.now(), context.currentTime];
      const stalled = () => performance.now() - wall;
      while (stalled() < 200 || (context.currentTime - start < 0.2 && stalled() < 10000)) {
        // The page's thread does nothing else meanwhile.
      }
      return { played: context.currentTime - start, samples: heard(0) };
    });
    assert.ok(played >= 0.2, `only ${played} s played`);
    const ticks = onsets(samples);
    assert.ok(ticks.length >= 6, `only ${ticks.length} ticks`);
    assert.deepEqual(new Set(ticks.slice(1).map((tick, index) => tick - ticks[index])), new Set([TICK_FRAMES]));
  }));

test('suspended sound comes back with the next key, without the effects of meanwhile', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await listen(visit);
    await page.evaluate('tap.blocked = true, tap.context.suspend()');
    await page.keyboard.press('Space');
    await visit.until(({ releases }) => releases === 1);
    const suspendedAt = await page.evaluate('tap.blocked = false, tap.context.currentTime');
    await page.keyboard.press('x');
    await page.waitForFunction(`tap.context.currentTime > ${suspendedAt} + 0.7 && tap.heard(${LEFT}).some(Boolean)`);
    assert.equal(await page.evaluate(`tap.heard(${RIGHT}).some(Boolean)`), false);
    await page.keyboard.press('Space');
    await page.waitForFunction(`Math.max(...tap.heard(${RIGHT})) > 0.2`);

    await page.evaluate(setHidden, true);
    await page.waitForFunction(`tap.context.state === 'suspended'`);
    await page.evaluate(setHidden, false);
    await page.waitForFunction(`tap.context.state === 'running'`);
  }));

test('sound that starts suspended is unlocked by a click', () =>
  visiting(SMALL, async (visit) => {
    // Playwright's own calls count as gestures, so the browser's refusal is played by a subclass.
    await visit.page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor(/** @type {AudioContextOptions | undefined} */ options) {
          super(options);
          this.suspend();
        }
      };
    });
    await visit.page.addInitScript(tapSpeakers);
    await visit.play('probe/');
    await visit.until((_, step) => step > 10);
    await visit.page.waitForFunction(`window.tap?.context.state === 'suspended'`);
    await visit.page.click('canvas');
    await visit.page.waitForFunction(`tap.heard(${LEFT}).some(Boolean)`);
  }));

/** @param {Visit} visit */
async function hearBeep(visit) {
  await visit.page.keyboard.press('Space');
  await visit.page.waitForFunction(`Math.max(...tap.heard(${RIGHT})) > 0.2`);
}

test('a page on plain HTTP has its tune and its effects', () =>
  visiting(SMALL, async (visit) => {
    await visit.usePlainHttp();
    await listen(visit);
    assert.equal(await visit.page.evaluate("isSecureContext || 'audioWorklet' in tap.context"), false);
    await hearBeep(visit);
  }));

test('after the system suspends or closes the context, the tune comes back with no gesture, and effects too', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await listen(visit);
    const suspendedAt = await page.evaluate('tap.context.suspend().then(() => tap.context.currentTime)');
    await page.waitForFunction(`tap.context.currentTime > ${suspendedAt} + 0.7 && tap.heard(${LEFT}).some(Boolean)`);
    for (let loss = 0; loss < 2; loss++) {
      await page.evaluate('window.lost = tap, tap.context.close()');
      await page.waitForFunction(`tap !== lost && tap.heard(${LEFT}).some(Boolean)`);
      await hearBeep(visit);
    }
  }));
