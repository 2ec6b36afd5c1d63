// Runs a game's web build headless under Node: node web/run.js FOLDER FLAGS...
import fs from 'node:fs';
import path from 'node:path';

import { instantiate } from './page/coyote.js';

const ASSETS = 0; // these two are cy_places
const USER = 1;

/**
 * Writes all of it, also into a pipe that is full for now.
 * @type {(descriptor: number, bytes: Uint8Array) => void}
 */
function writeAll(descriptor, bytes) {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') {
        throw error;
      }
    }
  }
}

/** @type {(file: string, bytes: Uint8Array) => void} */
function writeWhole(file, bytes) {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    fs.writeFileSync(file, bytes);
    return;
  }
  const target = existing ? fs.realpathSync(file) : file;
  const draft = `${target}.${process.pid}.draft`;
  try {
    fs.writeFileSync(draft, bytes);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/**
 * A headless run stores files only where `--storage` says.
 * @implements {GameFiles}
 */
class DiskFiles {
  storage = '';
  /** @type {Map<number, string>} */
  #jobs = new Map();

  /** @param {string} assets */
  constructor(assets) {
    this.assets = assets;
  }

  /** @type {GameFiles['locate']} */
  locate(place, name) {
    return path.resolve(place === ASSETS ? this.assets : place === USER ? '.' : this.storage, name);
  }

  /** @type {GameFiles['read']} */
  read(place, name) {
    const file = this.locate(place, name);
    return fs.existsSync(file) ? fs.readFileSync(file) : null;
  }

  /** @type {GameFiles['write']} */
  write(place, name, bytes) {
    if (place !== USER) {
      fs.mkdirSync(this.storage, { recursive: true });
    }
    return name === '-' ? writeAll(1, bytes) : writeWhole(this.locate(place, name), bytes);
  }

  /** @type {GameFiles['setAside']} */
  setAside(place, name) {
    const file = this.locate(place, name);
    let number = 1;
    while (fs.existsSync(`${file}.damaged-${number}`)) {
      number++;
    }
    fs.renameSync(file, `${file}.damaged-${number}`);
    return `${file}.damaged-${number}`;
  }

  /** @type {GameFiles['download']} */
  download(job, name) {
    this.#jobs.set(job, name);
  }

  firstDownloaded() {
    return this.#jobs.keys().next().value ?? 0;
  }

  /** @type {GameFiles['takeDownload']} */
  takeDownload(job) {
    const name = this.#jobs.get(job) ?? '';
    this.#jobs.delete(job);
    return this.read(ASSETS, name);
  }

  /** @type {GameFiles['cancel']} */
  cancel(job) {
    this.#jobs.delete(job);
  }
}

const [folder, ...flags] = process.argv.slice(2);

// The module is built for browsers, and looks at these two as it loads.
Object.assign(globalThis, { window: {}, document: {} });

const name = flags.some((flag) => flag.startsWith('--screenshot')) ? 'software' : 'game';

// Node takes a .js file for a module only below a package.json that says so.
const source = fs.readFileSync(path.join(folder, `${name}.js`), 'base64');
const script = await import(`data:text/javascript;base64,${source}`);
const game = await instantiate(script, fs.readFileSync(path.join(folder, `${name}.wasm`)), {
  host: { files: new DiskFiles(path.join(folder, 'assets')) },
  thisProgram: path.basename(folder),
  print: console.log,
  printErr: console.error,
});
process.exitCode = game.callMain(flags.includes('--headless') ? flags : ['--headless', ...flags]);
