// Renews the gallery's pictures from build/site: node web/gallery/photograph.js [NAME...]
/* global game */
import { fileURLToPath } from 'node:url';

import { launchChromium } from '../browser.js';
import { serve } from '../serve.js';
import { examples, games } from './entries.js';

/** @type {Record<string, {query: string, step: number}>} */
const SCENES = {
  platformer: { query: '?autopilot', step: 640 },
  'prism-raid': { query: '?autopilot', step: 1990 },
};
const USUAL_SCENE = { query: '?play', step: 90 };
const CANVAS_ALONE = 'header, footer { display: none }';

const names = process.argv.length > 2 ? process.argv.slice(2) : [...games, ...examples].map(({ name }) => name);
const { server, url } = await serve(fileURLToPath(new URL('../../build/site', import.meta.url)), 0);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
for (const name of names) {
  const { query, step } = SCENES[name] ?? USUAL_SCENE;
  await page.goto(`${url}${name}/${query}`);
  await page.addStyleTag({ content: CANVAS_ALONE });
  await page.evaluate(() => game.ready);
  await page.waitForFunction((wanted) => game.state().step >= wanted, step, { timeout: 120000 });
  await page.screenshot({ path: fileURLToPath(new URL(`pictures/${name}.jpg`, import.meta.url)), quality: 82 });
}
await browser.close();
server.close();
