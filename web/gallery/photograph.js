// Renews the gallery's pictures from build/site: node web/gallery/photograph.js [NAME...]
/* global game */
import { fileURLToPath } from 'node:url';

import { launchChromium } from '../browser.js';
import { serve } from '../serve.js';
import { examples, games } from './entries.js';

/** @type {Record<string, {query: string, step: number, height?: number, top?: number}>} */
const SCENES = {
  platformer: { query: '?autopilot', step: 640 },
  'mossy-hollow': { query: '?autopilot', step: 120 },
  'crate-brawl': { query: '?autopilot&seed=1', step: 230 },
  'prism-raid': { query: '', step: 60, height: 1130, top: 110 },
};
const USUAL_SCENE = { query: '?play', step: 90 };
const [WIDTH, HEIGHT] = [640, 360];
const CANVAS_ALONE = 'header, footer { display: none }';

const names = process.argv.length > 2 ? process.argv.slice(2) : [...games, ...examples].map(({ name }) => name);
const { server, url } = await serve(fileURLToPath(new URL('../../build/site', import.meta.url)), 0);
const browser = await launchChromium();
const page = await browser.newPage();
for (const name of names) {
  const { query, step, height = HEIGHT, top = 0 } = SCENES[name] ?? USUAL_SCENE;
  await page.setViewportSize({ width: WIDTH, height });
  await page.goto(`${url}${name}/${query}`);
  await page.addStyleTag({ content: CANVAS_ALONE });
  await page.evaluate(() => game.ready);
  await page.waitForFunction((wanted) => game.state().step >= wanted, step, { timeout: 120000 });
  const path = fileURLToPath(new URL(`pictures/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 82, clip: { x: 0, y: top, width: WIDTH, height: HEIGHT } });
}
await browser.close();
server.close();
