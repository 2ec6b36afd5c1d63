// Loading, failing, storing, losing the context and being disposed, through the probe.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { assertColours, SMALL, Visit, visiting } from './visit.js';

const BACKGROUND = 0x000080;
const SWATCH = [0x00c850, 0x8080c0]; // opaque green, and half-transparent white over the background

/** @param {Visit} visit */
async function swatch(visit) {
  const { width, height } = await visit.canvas();
  const scale = Math.min(width / 640, height / 360);
  const y = 0.5 - (100 * scale) / height;
  return visit.pixels([60, 100].map((x) => ({ x: 0.5 + ((x - 320) * scale) / width, y })));
}

/**
 * Holds a file back until the function that it gives is called.
 * @type {(visit: Visit, file: string) => Promise<() => void>}
 */
async function holdBack(visit, file) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  await visit.page.route(`**/${file}`, (route) => released.then(() => route.continue()).catch(() => undefined));
  return release;
}

test('a slow image shows a progress bar, and the game is ready once it is in', () =>
  visiting(SMALL, async (visit) => {
    const release = await holdBack(visit, 'swatch.png');
    const asked = visit.page.waitForRequest('**/swatch.png');
    await visit.go('probe/');
    await asked;
    await visit.frames();
    assert.equal((await visit.status()).loading.pending, 1);
    assert.ok(await visit.page.isVisible('#progress'));
    assert.equal(await visit.page.evaluate(() => Promise.race([game.ready, 'waiting'])), 'waiting');
    await visit.keepPicture('loading');
    release();
    await visit.page.evaluate(() => game.ready);
    await visit.until((_, step) => step > 1);
    assertColours(await swatch(visit), SWATCH);
    assert.ok(await visit.page.isHidden('#progress'));
    assert.equal(await visit.page.title(), 'Probe <b>');
    assert.equal(await visit.page.textContent('footer'), 'Space fires & <C> crashes');
  }));

test('a missing, refused or damaged image is named, and the game goes on', () =>
  visiting(SMALL, async (visit) => {
    /** @type {[{status?: number, body?: string}, RegExp][]} */
    const cases = [
      [{ status: 404 }, /swatch\.png: no such file/],
      [{ status: 503 }, /swatch\.png: the server answered 503/],
      [{ body: '<html>' }, /swatch\.png: this is a web page/],
    ];
    for (const [response, message] of cases) {
      await visit.page.route('**/swatch.png', (route) => route.fulfill(response));
      await visit.play('probe/');
      assert.match((await visit.page.textContent('#notice')) ?? '', message);
      assert.equal((await visit.status()).loading.failed, 1);
      await visit.until((_, step) => step > 5);
      assertColours(await swatch(visit), [BACKGROUND, BACKGROUND]);
    }
    await visit.keepPicture('missing-image');
  }));

test('images load in a privacy mode, where reading a canvas gives noise', () =>
  visiting(SMALL, async (visit) => {
    await visit.page.addInitScript(() => {
      /** @type {any} */ (CanvasRenderingContext2D.prototype).getImageData = () => {
        throw new Error('a canvas was read');
      };
      WebGL2RenderingContext.prototype.readPixels = CanvasRenderingContext2D.prototype.getImageData;
    });
    await visit.play('probe/');
    await visit.until((_, step) => step > 1);
    assertColours(await swatch(visit), SWATCH);
  }));

test('a JPEG is shown as it is stored, as on the desktop, whichever way its Exif data turns it', () =>
  visiting(SMALL, async (visit) => {
    const plain = fs.readFileSync(new URL('probe/dark-then-light.jpg', import.meta.url));
    for (const orientation of [3, 6]) {
      // A segment of 34 bytes with one big-endian entry: tag 0112, one 16-bit value.
      const exif = `ffe10022457869660000 4d4d002a00000008 0001 011200030000000100 0${orientation} 0000 00000000`;
      const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex');
      const body = Buffer.concat([plain.subarray(0, 2), segment, plain.subarray(2)]);
      await visit.page.route('**/swatch.png', (route) => route.fulfill({ body }));
      await visit.play('probe/');
      await visit.until((_, step) => step > 1);
      assertColours(await swatch(visit), [0x404040, 0xe0e0e0]);
    }
  }));

test('in a frame that is denied pads, full screen, the layout and storage, the game plays', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.usePlainHttp();
    const allow = ['gamepad', 'fullscreen', 'keyboard-map', 'autoplay'].map((name) => `${name} 'none'`).join(';');
    const body = `<iframe src="probe/" width="700" height="450" sandbox="allow-scripts" allow="${allow}"></iframe>`;
    await page.route('**/framed.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await visit.go('framed.html');
    const [frame] = page.mainFrame().childFrames();
    await frame.evaluate(() => game.ready);
    await assert.rejects(frame.evaluate(() => navigator.getGamepads()), /SecurityError/);
    await assert.rejects(frame.evaluate(() => localStorage.length), /SecurityError/);
    await frame.focus('canvas');
    await page.keyboard.press('F11');
    await page.keyboard.press('Space');
    await frame.waitForFunction(() => game.state().game.lifetime === 1);
    assert.ok(await frame.isHidden('#full'));
    assert.ok(await frame.isHidden('#failure'));
  }));

test('Open replay with a wrong file gives a message, and the game goes on', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('probe/');
    await page.keyboard.press('Space');
    await visit.until(({ releases }) => releases === 1);
    const replay = await page.evaluate(() => game.replay());
    const wrong = {
      'empty.json': '',
      'photo.jpg': fs.readFileSync(new URL('probe/dark-then-light.jpg', import.meta.url)),
      'Zoë <i>.json': replay.slice(0, 99),
      'other.json': replay.replace('"probe"', '"other"'),
    };
    for (const [name, contents] of Object.entries(wrong)) {
      await page.setInputFiles('#file', { name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
      await page.locator('#notice', { hasText: `cannot be played. /${name}` }).waitFor();
      assert.ok(await page.isHidden('#failure'));
      assert.equal(await page.locator('canvas').count(), 1);
    }
    await visit.keepPicture('wrong-replay');
    await visit.untilPaused(true);
    await page.keyboard.press('Escape');
    await visit.untilPaused(false);
    await visit.frames();
    await page.keyboard.press('Space');
    await visit.until(({ presses }) => presses === 2);
  }));

test('an asset is found whatever its name, and however it is reached', () =>
  visiting(SMALL, async (visit) => {
    await visit.play(`probe/?read=${encodeURIComponent('./Zoë/../Zoë/地図 #1.txt')}`);
    await visit.untilLogged(/read hello/);
    await visit.go('probe/?read=swatch.png');
    assert.match(await visit.failure(), /swatch\.png:1/);
  }));

test('a failed start or a crash shows its cause on the red screen, as text', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.go(`probe/?read=${encodeURIComponent('<i>none</i>')}`);
    assert.match(await visit.failure(), /<i>none<\/i>: no such file/);
    const style = await page.$eval('#failure', (element) => ({ ...getComputedStyle(element) }));
    assert.deepEqual([style.backgroundColor, style.fontFamily], ['rgb(122, 16, 22)', 'monospace']);
    await visit.keepPicture('red-screen');

    await visit.go('probe/?seed=many');
    assert.match(await visit.failure(), /--seed/);

    await visit.play('probe/');
    await page.keyboard.press('c');
    assert.match(await visit.failure(), /unreachable/);
    await page.click('#restart');
    await page.evaluate(() => game.ready);
    assert.ok(await page.isHidden('#failure'));

    await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await visit.go('probe/');
    assert.match(await visit.failure(), /\.wasm: no such file/);
  }));

test('a lost context comes back with the same picture, and nothing is loaded again', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    await visit.until((_, step) => step > 1);
    const before = await visit.pixels();
    const requests = visit.requests.length;
    for (let loss = 0; loss < 2; loss++) {
      await visit.page.$eval('canvas', async (canvas) => {
        const context = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
        /** @param {string} type */
        const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
        context?.loseContext();
        await event('webglcontextlost');
        await new Promise(requestAnimationFrame);
        context?.restoreContext();
        await event('webglcontextrestored');
      });
      await visit.frames();
      assertColours(await swatch(visit), SWATCH);
    }
    // A busy machine may have lowered the render scale meanwhile, which moves edges.
    const changed = (await visit.pixels()).filter((colour, index) => colour !== before[index]);
    assert.ok(changed.length < before.length / 50, `${changed.length} points changed`);
    assert.equal(visit.requests.length, requests);
  }));

test('what is kept survives a reload, damaged storage is set aside, and none is needed', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await visit.play('probe/');
    await page.keyboard.press('Space');
    await visit.until(({ lifetime }) => lifetime === 1);
    await page.waitForFunction(() => localStorage.length > 0);
    await visit.play('probe/');
    await visit.until(({ lifetime, presses }) => lifetime === 1 && presses === 0);

    const key = 'coyote/probe/settings/settings.json';
    await page.evaluate((name) => localStorage.setItem(name, '{"broken'), key);
    await visit.play('probe/');
    assert.equal(await page.evaluate((name) => localStorage.getItem(`${name}.damaged-1`), key), '{"broken');
    await visit.untilLogged(/damaged-1/);

    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('storage is denied') });
    });
    await visit.play('probe/');
    await page.keyboard.press('Space');
    await visit.until(({ lifetime }) => lifetime === 1);
  }));

test('a change outlives a reload in the next frame, and a second tab undoes nothing', () =>
  visiting(SMALL, async (visit) => {
    const other = new Visit(await visit.page.context().newPage(), visit.devtools);
    await other.play('probe/');
    await visit.page.bringToFront();
    await visit.play('probe/');
    for (let presses = 1; presses <= 3; presses++) {
      await visit.page.keyboard.press('Space');
      await visit.until(`({ lifetime }) => lifetime === ${presses}`);
    }
    await visit.play('probe/');
    await visit.until(({ lifetime }) => lifetime === 3);

    await other.page.bringToFront();
    await other.page.keyboard.press('Space');
    await other.until(({ presses }) => presses === 1);
    await other.play('probe/');
    await other.until(({ lifetime, presses }) => lifetime === 3 && presses === 0);
  }));

test("what other sites add to a page's address is passed over, and its own flags are used", () =>
  visiting(SMALL, async (visit) => {
    await visit.play('prism-raid/?utm_source=news&fbclid=I%20x&play&=&ref');
    await visit.until(({ scene }) => scene === 'mission');
  }));

test('the full screen button fills the display, and the setting follows', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('probe/');
    await visit.page.click('#full');
    await visit.page.waitForFunction(() => document.fullscreenElement?.id === 'stage');
    await visit.frames();
    assert.equal((await visit.canvas()).y, 0);
    assert.equal((await visit.status()).paused, false);
    await visit.page.keyboard.press('F11');
    await visit.page.waitForFunction(() => !document.fullscreenElement);
  }));

/**
 * What a game could leave behind on the page's long-lived objects.
 * @param {Visit} visit
 */
async function listeners(visit) {
  const types = [];
  for (const expression of ['window', 'document']) {
    const { result } = await visit.devtools.send('Runtime.evaluate', { expression });
    const found = await visit.devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId ?? '' });
    types.push(...found.listeners.map(({ type }) => type));
  }
  return types.sort();
}

test('a disposed game leaves no canvas, listener, timer, download or sound, even in mid-load', () =>
  visiting(SMALL, async (visit) => {
    const { page } = visit;
    await page.addInitScript(() => {
      /** @type {any} */
      const scope = window;
      scope.scheduled = 0;
      scope.contexts = [];
      for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
        const schedule = (scope[`real_${name}`] = scope[name].bind(window));
        scope[name] = (/** @type {Function} */ call, /** @type {number} */ delay) =>
          schedule((/** @type {number} */ time) => call(time, scope.scheduled++), delay);
      }
      scope.AudioContext = class extends AudioContext {
        constructor(/** @type {AudioContextOptions} */ options) {
          super(options);
          scope.contexts.push(this);
        }
      };
    });
    await page.route('**/page.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await visit.go('probe/');
    const start = `import('./coyote.js').then(({ start }) => void (game = start(document.querySelector('#stage'))))`;
    await page.$eval('main', () => 0); // Playwright's own listeners come with its first query.
    const before = await listeners(visit);

    await page.evaluate(start);
    await page.evaluate(() => game.ready);
    assert.ok((await listeners(visit)).length > before.length);
    await page.evaluate(() => [game.dispose(), game.dispose(), game.ended].at(-1));

    for (const file of ['swatch.png', 'game.wasm']) {
      await holdBack(visit, file);
      const asked = page.waitForRequest(`**/${file}`);
      await page.evaluate(start);
      const request = await asked;
      const stopped = page.waitForEvent('requestfailed', (failed) => failed === request);
      await page.evaluate(() => [game.dispose(), game.ready].at(-1));
      await stopped;
    }
    assert.equal(await page.evaluate('scheduled = 0, new Promise((r) => real_setTimeout(() => r(scheduled), 300))'), 0);
    await page.waitForFunction(`contexts.length === 2 && contexts.every(({ state }) => state === 'closed')`);
    assert.deepEqual(await listeners(visit), before);
    assert.equal(await page.evaluate(() => document.querySelector('canvas')), null);
    await assert.rejects(visit.state(), /not running/);
  }));

test('after Save replay, by the mouse or the keys, the game has the keyboard and has not paused', () =>
  visiting(SMALL, async (visit) => {
    await visit.play('example-character/');
    await Promise.all([visit.page.waitForEvent('download'), visit.page.click('#save')]);
    const before = await visit.page.evaluate(() => game.replay());
    await visit.page.keyboard.down('d');
    await visit.steps(5);
    const after = await visit.page.evaluate(() => game.replay());
    assert.ok(JSON.parse(after).input.length > JSON.parse(before).input.length);
    await visit.page.focus('#save');
    await Promise.all([visit.page.waitForEvent('download'), visit.page.keyboard.press('Enter')]);
    assert.equal(await visit.page.evaluate(() => document.activeElement.tagName), 'CANVAS');
  }));

test('a double click on a binding waits for an input, and the line under the game shows the new one', () =>
  visiting({ viewport: { width: 900, height: 800 } }, async (visit) => {
    const { page } = visit;
    await visit.play('platformer/');
    await page.waitForSelector('footer:has-text("Jump: Space")');
    await visit.choose('Settings');
    await visit.choose('Controls');
    // Time stands still for the game, so the clicks are close together however slow the machine is.
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      const now = performance.now();
      window.requestAnimationFrame = (draw) => request(() => draw(now));
    });
    await visit.choose('Jump 1');
    await page.mouse.down();
    await page.mouse.up();
    await visit.frames();
    await page.keyboard.press('q');
    await page.waitForSelector('footer:has-text("Jump: Q")');
  }));

test('a paused replay offers only what a replay can do, and the tools leave the game in view', () =>
  visiting({ viewport: { width: 1280, height: 720 } }, async (visit) => {
    const { page } = visit;
    await visit.play('platformer/?play');
    await page.keyboard.press('F1');
    await page.keyboard.press('F2');
    await page.waitForFunction(() => game.status().view.x > 280);
    await visit.frames(12);
    const { view, widgets } = await visit.status();
    const isClear = ({ x, y, width }) => x + width < view.x || x > view.x + view.width || y > view.y + view.height;
    assert.deepEqual([widgets.length > 5, widgets.filter((widget) => !isClear(widget))], [true, []]);
    await visit.keepPicture('tools-aside');

    await page.setInputFiles('#file', new URL('../../games/platformer/tests/win.replay', import.meta.url).pathname);
    await page.waitForFunction(() => game.status().replaying && game.state().step > 0);
    await page.keyboard.press('p');
    await visit.untilPaused(true);
    await visit.frames();
    const names = (await visit.status()).widgets.map(({ name }) => name);
    assert.deepEqual([names.includes('Resume'), names.includes('Quit to Title')], [true, false]);
  }));
