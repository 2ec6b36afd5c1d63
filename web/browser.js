// Starts Chromium, for the tests and for the gallery's pictures. CHROMIUM names another build of it.
import { chromium } from 'playwright-core';

/** @param {string[]} flags */
export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--enable-unsafe-swiftshader', // WebGL where there is no GPU
      ...flags,
    ],
  });
}
