// Opening a page of the site as a visitor would. The site is served under a sub-path, and a test fails if its
// page throws or asks for anything outside that.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';

import { launchChromium } from '../../web/browser.js';
import { serve } from '../../web/serve.js';
import { SITE } from './programs.js';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const SMALL = { viewport: { width: 760, height: 500 } };
export const UPRIGHT = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

const PATIENCE = 60000;

const { server, url } = await serve(SITE, 0, '/some/sub-path/');
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

export const BASE = url;

/** @typedef {{x: number, y: number}} Point */

export class Visit {
  /** @type {string[]} */
  log = [];
  /** @type {string[]} */
  requests = [];
  base = BASE;

  /**
   * @param {import('playwright-core').Page} page
   * @param {import('playwright-core').CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /** @param {string} address below the site */
  async go(address) {
    await this.page.goto(this.base + address);
  }

  /** From now on the site comes from a made-up host on plain HTTP, to which a browser gives less than to localhost. */
  async usePlainHttp() {
    this.base = 'http://plain.test/';
    await this.page.route(`${this.base}**`, (route) => {
      const name = decodeURIComponent(new URL(route.request().url()).pathname).replace(/\/$/, '/index.html');
      return route.fulfill({ path: path.join(SITE, name), headers: { 'access-control-allow-origin': '*' } });
    });
  }

  /** @param {string} address */
  async play(address) {
    await this.go(address);
    await this.page.evaluate(() => game.ready);
  }

  /** @param {string} name of a game, which is taken from its title screen into play */
  async leaveTitle(name) {
    if (name === 'crate-brawl') {
      await this.page.keyboard.press('Space');
      await this.until(({ round }) => round === 1);
    } else if (name === 'mossy-hollow') {
      await this.page.keyboard.press('Enter');
      await this.page.waitForFunction(() => document.activeElement?.tagName === 'INPUT');
      await this.page.keyboard.type('Pia');
      await this.frames();
      await this.page.keyboard.press('Enter');
      await this.until((summary) => summary.name === 'Pia');
    } else if (name !== 'sprite-garden') {
      await this.page.keyboard.press('Enter');
      await this.until(({ state, scene }) => state === 'play' || scene === 'mission');
    }
  }

  /** Waits for the red screen, and gives its text. */
  async failure() {
    return (await this.page.textContent('#failure:visible')) ?? '';
  }

  state() {
    return this.page.evaluate(() => game.state());
  }

  status() {
    return this.page.evaluate(() => game.status());
  }

  /**
   * Waits until a function of the game's summary and step holds in the page, and gives that summary.
   * @param {(summary: any, step: number) => unknown} holds
   */
  async until(holds) {
    const poll = `(({ game: summary, step }) => (${holds})(summary, step) && summary)(game.state())`;
    try {
      return await (await this.page.waitForFunction(poll)).jsonValue();
    } catch (error) {
      const seen = await this.page.evaluate(() => [game.state().game, game.status()]).catch(String);
      throw new Error(`never ${holds}: ${JSON.stringify(seen)}\n${this.log.join('\n')}`, { cause: error });
    }
  }

  /** @param {boolean} paused */
  async untilPaused(paused) {
    await this.page.waitForFunction((wanted) => game.status().paused === wanted, paused);
  }

  /** @param {RegExp} pattern */
  async untilLogged(pattern) {
    while (!this.log.some((line) => pattern.test(line))) {
      await this.page.waitForEvent('console').catch(() => assert.fail(`no ${pattern} in\n${this.log.join('\n')}`));
    }
  }

  /** @param {number} count */
  async steps(count) {
    const { step } = await this.state();
    await this.page.waitForFunction((wanted) => game.state().step >= wanted, step + count);
  }

  async frames(count = 3) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async canvas() {
    return (await this.page.locator('canvas').boundingBox()) ?? assert.fail('there is no canvas');
  }

  /**
   * The next frame's colours as 0xRRGGBB, at points given as fractions of the canvas, or else on a fine grid.
   * @param {Point[]} [points]
   */
  pixels(points) {
    return this.page.evaluate(async (given) => {
      const grid = Array.from({ length: 43200 }, (_, i) => ({ x: (i % 240) / 240, y: Math.floor(i / 240) / 180 }));
      // The game asked for its frame first, so its picture is still there.
      await new Promise(requestAnimationFrame);
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
      const { width, height } = canvas;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      context?.drawImage(canvas, 0, 0);
      const view = new DataView(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
      return (given ?? grid).map(
        ({ x, y }) => view.getUint32(4 * (Math.floor(y * height) * width + Math.floor(x * width))) >>> 8,
      );
    }, points);
  }

  /**
   * Real touch events. A start lists all the fingers that are down, and an end those that lift.
   * @param {'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel'} type
   * @param {(Point & {id: number})[]} touchPoints
   */
  async touch(type, ...touchPoints) {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Where thumbs find the controls on a phone: the right side of the direction pad, and the first button. */
  async thumbs() {
    await this.page.waitForFunction(() => game.status().touch.length > 1);
    const [pad, button] = (await this.status()).touch;
    const right = { id: 1, ...(await this.pointIn(pad, 0.9)) };
    return { right, button: { id: 2, ...(await this.pointIn(button)) } };
  }

  /** @param {import('../../web/page/coyote.js').Place} place */
  async pointIn(place, across = 0.5, down = 0.5) {
    const { x, y } = await this.canvas();
    return { x: x + place.x + place.width * across, y: y + place.y + place.height * down };
  }

  /** @param {string} name of a widget or touch control, which is tapped or clicked once it is there */
  async choose(name) {
    const find = (wanted) => [...game.status().widgets, ...game.status().touch].find((each) => each.name === wanted);
    await this.page.waitForFunction(find, name);
    await this.frames();
    const { x, y } = await this.pointIn(await this.page.evaluate(find, name));
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  /**
   * Keeps a screenshot in the folder that COYOTE_PICTURES names, if it does.
   * @param {string} name
   */
  async keepPicture(name) {
    const folder = process.env.COYOTE_PICTURES;
    if (folder) {
      fs.mkdirSync(folder, { recursive: true });
      await this.page.screenshot({ path: path.join(folder, `${name}.png`), scale: 'css', fullPage: true });
    }
  }
}

/**
 * Runs `script` in a new browser profile.
 * @param {import('playwright-core').BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<void>} script
 */
export async function visiting(device, script, chromium = browser) {
  const context = await chromium.newContext(device);
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  try {
    const page = await context.newPage();
    const visit = new Visit(page, await context.newCDPSession(page));
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => visit.log.push(message.text()));
    page.on('request', (request) => visit.requests.push(request.url()));
    await script(visit);
    const outside = visit.requests.filter((address) => !address.startsWith(visit.base));
    faults.push(...outside.filter((address) => !/^(blob|data):/.test(address)));
    faults.push(...visit.log.filter((line) => /INVALID_(OPERATION|VALUE|ENUM)/.test(line)));
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** @type {(a: number, b: number, tolerance?: number) => boolean} */
export function isLike(a, b, tolerance = 3) {
  return [0, 8, 16].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) <= tolerance);
}

/** @type {(actual: number[], expected: number[]) => void} */
export function assertColours(actual, expected) {
  const hex = (/** @type {number} */ colour) => colour.toString(16).padStart(6, '0');
  const forgiven = actual.map((colour, index) => (isLike(colour, expected[index]) ? expected[index] : colour));
  assert.deepEqual(forgiven.map(hex), expected.map(hex));
}

/**
 * Headless Chromium never hides a tab, so the page is told as the browser would tell it.
 * @param {boolean} hidden
 */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}
