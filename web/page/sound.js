// A game's sound device. It is started by a gesture, rests while the tab is hidden, and is replaced if it is lost.
import { Mixer, stubImports } from './mixer.js';

/** @typedef {import('./mixer.js').Setup} Setup */
/** @typedef {import('./mixer.js').Parcel} Parcel */
/** @typedef {{node: AudioNode, deliver: (parcel: Parcel) => void}} Output */

const RATE = 48000; // CY_AUDIO_RATE
const PAGE_BUFFER_FRAMES = 2048; // 43 ms, which outlasts a slow frame
const OCCASIONS = ['keydown', 'pointerdown', 'touchend', 'visibilitychange'];

/** @type {(context: AudioContext, setup: Setup) => Promise<Output>} */
async function mixInWorklet(context, setup) {
  await context.audioWorklet.addModule(new URL('worklet.js', import.meta.url));
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: setup };
  const node = new AudioWorkletNode(context, 'coyote', options);
  return { node, deliver: (parcel) => node.port.postMessage(parcel) };
}

/**
 * For a page that gets no AudioWorklet, as on plain HTTP.
 * @type {typeof mixInWorklet}
 */
async function mixInPage(context, setup) {
  const module = await WebAssembly.compile(setup.wasm);
  const mixer = new Mixer(await WebAssembly.instantiate(module, stubImports(module)), setup);
  const node = context.createScriptProcessor(PAGE_BUFFER_FRAMES, 0, 2);
  node.onaudioprocess = ({ outputBuffer: buffer }) => mixer.render(buffer.getChannelData(0), buffer.getChannelData(1));
  return { node, deliver: (parcel) => mixer.receive(parcel) };
}

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Output | undefined} */
  #output;
  /**
   * The clips and volumes, which a new mixer must be given again.
   * @type {Map<number, Parcel>}
   */
  #lasting = new Map();
  #hadBreak = false;
  #wasm;
  #signal;
  #log;

  /**
   * @param {Bytes} wasm the game's module
   * @param {AbortSignal} signal
   * @param {(line: string) => void} log
   */
  constructor(wasm, signal, log) {
    this.#wasm = wasm;
    this.#signal = signal;
    this.#log = log;
  }

  /** @type {(receive: number, render: number, mixerSize: number) => void} */
  open(receive, render, mixerSize) {
    const setup = { wasm: this.#wasm, receive, render, mixerSize };
    this.#start(setup);
    for (const type of OCCASIONS) {
      document.addEventListener(type, () => this.#revive(setup), { signal: this.#signal, capture: true });
    }
  }

  /** @param {Setup} setup */
  #start(setup) {
    const context = (this.#context = new AudioContext({ sampleRate: RATE }));
    this.#output = undefined;
    // Someone who plays with a pad makes no gesture. A context that never played waits for one, so this cannot loop.
    const onChange = () => this.#output && context === this.#context && context.currentTime > 0 && this.#revive(setup);
    context.addEventListener('statechange', onChange, { signal: this.#signal });
    this.#connect(context, setup).catch((error) => {
      if (context.state !== 'closed' && !this.#signal.aborted) {
        this.#log(`warning: playing without sound: ${error.message}`);
      }
    });
  }

  /** @type {(context: AudioContext, setup: Setup) => Promise<void>} */
  async #connect(context, setup) {
    const output = await mixInWorklet(context, setup).catch(() => mixInPage(context, setup));
    if (context === this.#context) {
      this.#lasting.forEach((parcel) => output.deliver(parcel));
      output.node.connect(context.destination);
      this.#output = output;
    }
  }

  /**
   * The system may suspend, interrupt or close a context at any time, as for a telephone call.
   * @param {Setup} setup
   */
  #revive(setup) {
    if (this.#context?.state === 'closed') {
      this.#hadBreak = true;
      this.#start(setup);
    }
    (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(() => undefined);
  }

  /**
   * @param {Parcel} parcel
   * @param {number} subject what it sets for good, or -1 for one that only matters now
   */
  send(parcel, subject) {
    if (subject >= 0) {
      this.#lasting.set(subject, parcel);
    }
    this.#output?.deliver(parcel);
  }

  /** False at least once after a new context, which has the engine start its music again. */
  isRunning() {
    const isRunning = Boolean(this.#output) && this.#context?.state === 'running' && !this.#hadBreak;
    this.#hadBreak = false;
    return isRunning;
  }

  close() {
    this.#context?.close().catch(() => undefined);
    this.#context = this.#output = undefined;
    this.#lasting.clear();
  }
}
