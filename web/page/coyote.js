// Runs the game that lies beside this file inside any element of any page.
//
//     const game = start(element, { flags: ['--seed', '7'] });
//     await game.ready;
//     game.dispose();
import { Files, save } from './files.js';
import { Pads } from './pads.js';
import { hasWebGl, Screen } from './screen.js';
import { Socket } from './socket.js';
import { Sound } from './sound.js';

export { save };

const LONGEST_FRAME = 100; // milliseconds, after which an online match goes on without frames

/**
 * @typedef {object} Options
 * @property {string[]} [flags] as on the command line
 * @property {Record<string, string | Uint8Array>} [files] those that the flags name, such as a replay
 * @property {(fraction: number) => void} [onProgress] of the downloads; 1 when none is left
 * @property {(line: string) => void} [onLog] the game's messages; the console gets them by default
 * @property {(link: string) => void} [onRoom] the page's address, when it comes to lead to an online room or to none
 */

/**
 * @typedef {{name: string, x: number, y: number, width: number, height: number}} Place in the canvas, in CSS pixels
 *
 * @typedef {object} Status
 * @property {boolean} paused
 * @property {boolean} replaying
 * @property {{images: number, pending: number, failed: number}} loading
 * @property {{label: string, input: string}[]} controls the first player's, for the device in use
 * @property {boolean} rebound whether the player has changed any
 * @property {Place} view
 * @property {Place[]} touch the touch controls that are shown
 * @property {Place[]} widgets those of the menus that can be used
 */

/**
 * Compiles a game and gives its module, with `main` not yet called.
 * @param {{default: (settings: object) => Promise<GameModule>}} script
 * @param {BufferSource} wasm
 * @param {object} settings of the Emscripten module
 * @returns {Promise<GameModule>}
 */
export async function instantiate(script, wasm, settings) {
  const compiled = await WebAssembly.compile(wasm);
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: Function) => object} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(compiled, imports).then((instance) => done(instance, compiled), reject);
      return {};
    };
    script.default({ ...settings, instantiateWasm, locateFile: String }).then(resolve, reject);
  });
}

export class Game {
  #stop = new AbortController();
  /** @type {string[]} */
  #errors = [];
  #frame = 0;
  #drawnAt = 0;
  /** @type {GameModule | undefined} */
  #module;
  /** @type {Partial<GameHost>} */
  #host;
  /** @type {(error?: unknown) => void} */
  #settle = () => undefined;
  /** @type {() => void} */
  #becomeReady = () => undefined;
  #screen;
  #options;

  /**
   * @param {HTMLElement} parent
   * @param {Options} options
   */
  constructor(parent, options) {
    this.#options = options;
    this.#screen = new Screen(parent, this.#stop.signal);
    this.#host = { screen: this.#screen, socket: new Socket(this.#idle, options.onRoom) };
    addEventListener('pagehide', () => this.#host.socket?.close(), { signal: this.#stop.signal });
    /**
     * Resolves when the game quits or is disposed, and rejects with the cause when it fails.
     * @type {Promise<void>}
     */
    this.ended = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    /**
     * Resolves when the game has drawn a frame and has no image on its way, or else settles as `ended` does.
     * @type {Promise<void>}
     */
    this.ready = new Promise((resolve, reject) => {
      this.#becomeReady = resolve;
      this.ended.then(resolve, reject);
    });
    this.ready.catch(() => undefined);
    const files = new Files(new URL('.', import.meta.url), this.#stop.signal, options);
    this.#start(files, hasWebGl() ? 'game' : 'software').catch((error) => this.#crash(error));
  }

  /** The game's title, once it has started. */
  get title() {
    return this.#screen.title;
  }

  /** What `--state` would write now: `step`, `hash`, `game` and the actors. */
  state() {
    return JSON.parse(this.#report(0));
  }

  /** @returns {Status} */
  status() {
    return JSON.parse(this.#report(1));
  }

  /** The run so far, as the text of a replay file. */
  replay() {
    return this.#report(2);
  }

  focus() {
    this.#screen.focus();
  }

  /** @param {boolean} on */
  setFullScreen(on) {
    this.#screen.setFullScreen(on);
    this.#screen.focus();
  }

  /** Ends the game, also while it loads, and takes its canvas, listeners, downloads and sound with it. */
  dispose() {
    const { window } = this.#host;
    this.#guard(() => this.#exit(window ? (this.#module?._cy_web_finish(window) ?? 0) : 0));
  }

  /** @param {number} kind a cy_report */
  #report(kind) {
    if (!this.#host.window || !this.#module) {
      throw new Error('The game is not running.');
    }
    if (!this.#module._cy_web_report(this.#host.window, kind)) {
      throw new Error(this.#host.report);
    }
    return this.#host.report ?? '';
  }

  #idle = () => {
    const { window } = this.#host;
    if (window && performance.now() - this.#drawnAt > LONGEST_FRAME) {
      this.#guard(() => this.#module?._cy_web_idle(window, performance.now()));
    }
  };

  /** @param {string} line */
  #log = (line) => {
    if (this.#host.asksForSoftware) {
      return;
    }
    if (line.startsWith('error: ')) {
      this.#errors = [...this.#errors.slice(-4), line.slice('error: '.length)];
    }
    // Not from inside the module, as the listener may dispose of the game.
    queueMicrotask(() => (this.#options.onLog ?? console.warn)(line));
  };

  /** @type {(files: Files, name: string) => Promise<void>} */
  async #start(files, name) {
    const { signal } = this.#stop;
    const { wasm, script } = await files.preload(name);
    const devices = { pads: new Pads(this.#log), sound: new Sound(wasm, signal, this.#log) };
    const host = Object.assign(this.#host, { files, ...devices });
    const module = await instantiate(script, wasm, { host, printErr: this.#log });
    signal.throwIfAborted();
    this.#module = module;
    let status = module.callMain([...(this.#options.flags ?? [])]);
    const { waiting } = host;
    if (waiting) {
      host.waiting = 0;
      await files.openWorlds();
      signal.throwIfAborted();
      status = module._cy_web_resume(waiting);
    }
    const { window } = host;
    if (host.asksForSoftware) {
      host.asksForSoftware = false;
      await this.#start(files, 'software');
      return;
    }
    if (!window) {
      this.#exit(status);
      return;
    }
    this.#screen.canvas.ariaLabel = this.title;
    this.#loop(module, window);
  }

  /** @type {(module: GameModule, window: number) => void} */
  #loop(module, window) {
    let isReady = false;
    /** @param {number} milliseconds */
    const draw = (milliseconds) => {
      this.#frame = requestAnimationFrame((next) => this.#guard(draw, next));
      const status = module._cy_web_frame(window, milliseconds);
      this.#drawnAt = performance.now();
      if (status >= 0) {
        this.#exit(status);
      } else if (!isReady && this.status().loading.pending === 0) {
        isReady = true;
        this.#becomeReady();
      }
    };
    this.#frame = requestAnimationFrame((first) => this.#guard(draw, first));
  }

  /**
   * After a crash the module's memory cannot be trusted, so it is never called again.
   * @type {(call: (value: number) => void, value?: number) => void}
   */
  #guard(call, value = 0) {
    try {
      call(value);
    } catch (error) {
      this.#crash(error);
    }
  }

  /** @param {unknown} error */
  #crash(error) {
    if (!this.#stop.signal.aborted) {
      this.#log(`error: ${error instanceof Error ? error.message : error}`);
      this.#close(error);
    }
  }

  /** @param {number} status */
  #exit(status) {
    this.#close(status ? new Error(this.#errors.join('\n') || `The game ended with status ${status}.`) : undefined);
  }

  /** @param {unknown} error */
  #close(error) {
    if (this.#stop.signal.aborted) {
      return;
    }
    this.#stop.abort();
    cancelAnimationFrame(this.#frame);
    this.#host.stopListening?.();
    this.#host.sound?.close();
    this.#host.socket?.close();
    this.#screen.close();
    this.#host = {};
    this.#module = undefined;
    this.#settle(error);
  }
}

/**
 * Starts the game on a new canvas that fills `parent` and takes the focus.
 * @param {HTMLElement} parent
 * @param {Options} [options]
 */
export function start(parent, options = {}) {
  return new Game(parent, options);
}
