// Plays a replay in an unpacked page, inside a frame and below a sub-path, as itch.io shows it.
// Usage: node tests/web/shipped.js FOLDER REPLAY
import assert from 'node:assert/strict';
import fs from 'node:fs';

import { launchChromium } from '../../web/browser.js';
import { serve } from '../../web/serve.js';

const [folder, replay] = process.argv.slice(2);
fs.writeFileSync(`${folder}/frame.html`, '<iframe src="index.html" width="640" height="420"></iframe>');
const { server, url } = await serve(folder, 0, '/html/1234/');
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${url}frame.html`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => globalThis.game?.ready.then(() => true));
  assert.equal(await frame.getAttribute('link[rel=icon]', 'href'), 'icon.png');
  assert.ok((await page.request.get(`${url}icon.png`)).ok());
  await frame.setInputFiles('#file', replay);
  await frame.waitForFunction(() => game.status().replaying);
  assert.equal(await frame.evaluate(() => game.status().tools), undefined);
  const { steps } = JSON.parse(fs.readFileSync(replay, 'utf8'));
  await frame.waitForFunction((last) => game.state().step === last, steps, { timeout: 120000 });
  assert.equal(await frame.evaluate(() => game.state().game.winner), 0);
  assert.equal(await frame.locator('#failure:visible, #notice:visible').count(), 0);
} finally {
  await browser.close();
  server.close();
}
