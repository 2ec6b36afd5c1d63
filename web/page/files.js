// A game's files in a browser: assets from the server, saved worlds in a database, and the rest in local storage.
import { Worlds } from './worlds.js';

const ASSETS = 0; // these four are cy_places
const USER = 1;
const SETTINGS = 2;
const SAVES = 3;

// Pixels and recordings load in the background. All else can affect play, so it is in before the start.
const BACKGROUND = /\.(png|jpe?g|bmp|wav|ogg)$/i;

/** @type {(place: number, path: string) => boolean} */
const isWorld = (place, path) => place === SAVES && /\.world($|\.)/.test(path);

/**
 * Offers a file as a download.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function save(name, contents) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * For an image or recording that a game reads while it loads. It blocks the page, but is seldom needed.
 * @param {URL} url
 */
function readAtOnce(url) {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) {
    throw new Error(`the server answered ${request.status}`);
  }
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** @implements {GameFiles} */
export class Files {
  storage = '';
  /** @type {Map<string, number>} */
  #sizes = new Map();
  /** @type {Map<string, Uint8Array>} */
  #assets = new Map();
  /** @type {Map<number, AbortController>} */
  #downloading = new Map();
  /**
   * Each gives its job's bytes, or throws its failure.
   * @type {Map<number, () => Uint8Array | null>}
   */
  #downloaded = new Map();
  #worlds = new Worlds();
  #wanted = 0;
  #received = 0;
  #folder;
  #signal;
  #options;

  /**
   * @param {URL} folder
   * @param {AbortSignal} signal
   * @param {import('./coyote.js').Options} options
   */
  constructor(folder, signal, options) {
    this.#folder = folder;
    this.#signal = signal;
    this.#options = options;
    // A game that crashed cannot cancel its downloads.
    signal.addEventListener('abort', () => this.#downloading.forEach((stop) => stop.abort()));
  }

  /**
   * Downloads all that the start needs, and gives the module's bytes and its script.
   * @param {string} module 'game', or 'software' for the one that also has the software renderer
   */
  async preload(module) {
    /** @type {Manifest} */
    const manifest = JSON.parse(new TextDecoder().decode(await this.#need('game.json', 0)));
    this.#sizes = new Map(Object.entries(manifest.assets));
    const assets = [...this.#sizes].filter(([path]) => !BACKGROUND.test(path) && !this.#assets.has(path));
    const [wasm, script] = await Promise.all([
      this.#need(`${module}.wasm`, manifest.modules[module]),
      import(this.#url(`${module}.js`).href),
      ...assets.map(async ([path, size]) => this.#assets.set(path, await this.#need(`assets/${path}`, size))),
    ]);
    return { wasm, script };
  }

  openWorlds() {
    return this.#worlds.open(this.locate(SAVES, ''), this.#signal);
  }

  takeLateFailure() {
    return this.#worlds.takeFailure();
  }

  /** @param {string} path */
  #url(path) {
    return new URL(path.split('/').map(encodeURIComponent).join('/'), this.#folder);
  }

  /** @type {(wanted: number, received: number) => void} */
  #count(wanted, received) {
    this.#wanted += wanted;
    this.#received += received;
    if (wanted + received > 0 && !this.#signal.aborted) {
      const fraction = this.#received / this.#wanted;
      queueMicrotask(() => this.#options.onProgress?.(fraction));
    }
    if (this.#received === this.#wanted) {
      this.#wanted = this.#received = 0;
    }
  }

  /** @type {(path: string, size: number, signal: AbortSignal) => Promise<Bytes | null>} */
  async #fetch(path, size, signal) {
    let left = size;
    this.#count(size, 0);
    try {
      const response = await fetch(this.#url(path), { signal });
      if (response.status === 404) {
        return null;
      }
      if (!response.ok || !response.body) {
        throw new Error(`the server answered ${response.status}`);
      }
      const reader = response.body.getReader();
      const chunks = [];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        const counted = Math.min(read.value.length, left);
        left -= counted;
        this.#count(0, counted);
        chunks.push(read.value);
      }
      return new Uint8Array(await new Blob(chunks).arrayBuffer());
    } finally {
      this.#count(0, left);
    }
  }

  /** @type {(path: string, size: number) => Promise<Bytes>} */
  async #need(path, size) {
    const bytes = await this.#fetch(path, size, this.#signal).catch((error) => {
      throw new Error(`${path}: ${error.message}`);
    });
    if (!bytes) {
      throw new Error(`${path}: no such file`);
    }
    return bytes;
  }

  /** @type {GameFiles['locate']} */
  locate(place, path) {
    if (place === ASSETS) {
      return path;
    }
    if (place === USER) {
      return path.startsWith('/') ? path : `/${path}`;
    }
    return `coyote/${this.storage}/${place === SETTINGS ? 'settings' : 'saves'}/${path}`;
  }

  /** @type {GameFiles['read']} */
  read(place, path) {
    if (place === USER || path.startsWith('/')) {
      const given = new Map(Object.entries(this.#options.files ?? {})).get(path.replace(/^\//, ''));
      return typeof given === 'string' ? new TextEncoder().encode(given) : (given ?? null);
    }
    if (place === ASSETS) {
      const clean = decodeURIComponent(this.#url(path).href.slice(this.#folder.href.length));
      return this.#assets.get(clean) ?? (this.#sizes.has(clean) ? readAtOnce(this.#url(`assets/${clean}`)) : null);
    }
    if (isWorld(place, path)) {
      return this.#worlds.read(this.locate(place, path));
    }
    const text = localStorage.getItem(this.locate(place, path));
    return text === null ? null : new TextEncoder().encode(text);
  }

  /** @type {GameFiles['write']} */
  write(place, path, bytes) {
    if (isWorld(place, path)) {
      this.#worlds.change([[this.locate(place, path), bytes]]);
    } else if (place !== USER) {
      localStorage.setItem(this.locate(place, path), new TextDecoder().decode(bytes));
    } else if (path === '-') {
      console.log(new TextDecoder().decode(bytes));
    } else {
      save(path.replace(/.*\//, ''), bytes);
    }
  }

  /** @type {GameFiles['setAside']} */
  setAside(place, path) {
    const key = this.locate(place, path);
    const bytes = this.read(place, path);
    let number = 1;
    while (this.read(place, `${path}.damaged-${number}`)) {
      number++;
    }
    const name = `${key}.damaged-${number}`;
    if (bytes && isWorld(place, path)) {
      this.#worlds.change([
        [name, bytes.slice()],
        [key, null],
      ]);
    } else if (bytes) {
      localStorage.setItem(name, localStorage.getItem(key) ?? '');
      localStorage.removeItem(key);
    }
    return bytes && name;
  }

  /** @type {GameFiles['download']} */
  download(job, path) {
    const stop = new AbortController();
    this.#downloading.set(job, stop);
    /** @param {() => Uint8Array | null} outcome */
    const finish = (outcome) => {
      if (!stop.signal.aborted) {
        this.#downloading.delete(job);
        this.#downloaded.set(job, outcome);
      }
    };
    const work = this.#assets.get(path) ?? this.#fetch(`assets/${path}`, this.#sizes.get(path) ?? 0, stop.signal);
    Promise.resolve(work).then(
      (bytes) => finish(() => bytes),
      (error) =>
        finish(() => {
          throw error;
        }),
    );
  }

  firstDownloaded() {
    return this.#downloaded.keys().next().value ?? 0;
  }

  /** @type {GameFiles['takeDownload']} */
  takeDownload(job) {
    const outcome = this.#downloaded.get(job);
    this.#downloaded.delete(job);
    return outcome?.() ?? null;
  }

  /** @type {GameFiles['cancel']} */
  cancel(job) {
    this.#downloading.get(job)?.abort();
    this.#downloading.delete(job);
    this.#downloaded.delete(job);
  }
}
