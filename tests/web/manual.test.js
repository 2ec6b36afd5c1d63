// The manual and the examples' pages, as the site serves them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { examples, games } from '../../web/gallery/entries.js';
import { SITE } from './programs.js';
import { BASE, DESKTOP, UPRIGHT, visiting } from './visit.js';

const read = (file) => fs.readFileSync(path.join(SITE, file), 'utf8');
const pages = fs
  .readdirSync(SITE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /^(manual\/.*)?index\.html$/.test(file));

test('every link of the gallery and the manual leads to a page, and to a place in it', () => {
  const broken = [];
  const texts = new Map(pages.map((page) => [page, read(page)]));
  for (const [page, text] of texts) {
    for (const [, to, place] of text.matchAll(/<[a-z]+ [^>]*?(?:href|src)="(?!https?:)([^"#]*)(?:#([^"]*))?"/g)) {
      const target = to ? path.join(path.dirname(page), to) : page;
      const file = fs.existsSync(path.join(SITE, target, 'index.html')) ? path.join(target, 'index.html') : target;
      if (!fs.existsSync(path.join(SITE, file)) || (place && !texts.get(file).includes(`id="${place}"`))) {
        broken.push(`${page}: ${to}#${place}`);
      }
    }
  }
  assert.deepEqual(broken, []);
  const docs = fs.readdirSync(new URL('../../docs', import.meta.url)).filter((file) => file.endsWith('.md'));
  assert.deepEqual(docs.filter((file) => !texts.has(`manual/docs/${file.slice(0, -3)}/index.html`)), []);
});

test('no Markdown is left unread', () => {
  for (const page of pages.filter((file) => !file.includes('/source/'))) {
    assert.doesNotMatch(read(page).replace(/<code>.*?<\/code>/gs, ''), /```|\|---|\]\(/, page);
  }
});

test('each page has a title of its own, before and after its game starts', () =>
  visiting(DESKTOP, async (visit) => {
    for (const { name, title } of [...games, ...examples]) {
      assert.ok(read(`${name}/index.html`).includes(`<title>${title} · Coyote</title>`));
    }
    await visit.play('example-two-players/');
    assert.equal(await visit.page.title(), 'Two players · Coyote');
    await visit.page.click('#source');
    await visit.page.waitForURL(`${BASE}manual/examples/two-players/`);
    assert.equal(await visit.page.title(), 'Two players - Coyote');
  }));

test('an example runs beside its source on a desktop, and above it on a phone', async () => {
  const source = fs.readFileSync(new URL('../../examples/runner.c', import.meta.url), 'utf8');
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: UPRIGHT })) {
    await visiting(device, async (visit) => {
      const { page } = visit;
      await visit.go('');
      await page.click('h3:text-is("Runner")');
      const frame = await (await page.waitForSelector('iframe')).contentFrame();
      await frame.waitForFunction(() => globalThis.game?.title && game.ready.then(() => true));
      assert.equal((await page.textContent('.example code')).trim(), source.trim());
      const [shown, code] = await Promise.all(['iframe', '.example pre'].map((one) => page.locator(one).boundingBox()));
      assert.ok(device === DESKTOP ? shown.x + shown.width <= code.x : shown.y + shown.height <= code.y);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
      await frame.click('canvas');
      await frame.waitForFunction(() => game.state().step > 20);
      await visit.keepPicture(`example-page-${name}`);
    });
  }
});

test('the search finds a call in the reference', () =>
  visiting(DESKTOP, async (visit) => {
    const { page } = visit;
    await visit.go('');
    await page.click('nav >> text=Manual');
    await page.click('input[name=query]');
    await page.waitForSelector('text=Type to start searching');
    await page.keyboard.type('cy_runner_arc');
    await page.waitForSelector('.md-search-result__link[href*="docs/reference/"]', { state: 'attached' });
    await visit.keepPicture('manual-search');
  }));
