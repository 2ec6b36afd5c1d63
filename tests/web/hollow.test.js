// Mossy Hollow's page: a typed name, the browser's language, and touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DESKTOP, SIDEWAYS, UPRIGHT, visiting } from './visit.js';

async function askForName(visit) {
  await visit.play('mossy-hollow/');
  await visit.frames();
  await visit.keepPicture('hollow-title');
  await visit.page.keyboard.press('Enter');
  await visit.page.waitForFunction(() => document.activeElement?.tagName === 'INPUT');
}

test('a name is typed with keys and an input method, in a browser that speaks French', () =>
  visiting({ ...DESKTOP, locale: 'fr-CA' }, async (visit) => {
    const { page } = visit;
    await askForName(visit);
    await page.keyboard.type('Zo ax');
    await visit.frames();
    await page.keyboard.press('Backspace');
    await visit.frames();
    const browser = await page.context().newCDPSession(page);
    await browser.send('Input.imeSetComposition', { text: 'e', selectionStart: 1, selectionEnd: 1 });
    await visit.frames();
    await visit.keepPicture('hollow-composing');
    await browser.send('Input.insertText', { text: 'é' });
    await visit.frames();
    await page.keyboard.press('Enter');
    await visit.until(({ name }) => name !== '');
    assert.equal((await visit.state()).game.name, 'Zo aé');
    await page.keyboard.down('ArrowLeft');
    await visit.until(({ heroes }) => heroes[0]?.x < 340);
    await page.keyboard.press('Escape');
    await visit.untilPaused(true);
    await visit.frames();
    await visit.keepPicture('hollow-paused');
    assert.deepEqual(visit.log.filter((line) => /^(error|warning): /.test(line)), []);
  }));

for (const [posture, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`it is played by touch, ${posture}`, () =>
    visiting(device, async (visit) => {
      await askForName(visit);
      await visit.page.keyboard.insertText('Pia');
      await visit.frames();
      await visit.keepPicture(`hollow-name-${posture}`);
      await visit.page.keyboard.press('Enter');
      await visit.until(({ name }) => name === 'Pia');
      await visit.page.touchscreen.tap(200, 200);
      await visit.frames();
      await visit.touch('touchStart', (await visit.thumbs()).right);
      await visit.until(({ heroes }) => heroes[0]?.x > 380);
      await visit.keepPicture(`hollow-${posture}`);
    }));
}
