// A game's sound device: an AudioWorklet that is started by a gesture and rests while the tab is hidden.

const RATE = 48000; // CY_AUDIO_RATE
const GESTURES = ['keydown', 'pointerdown', 'touchend'];

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioWorkletNode | undefined} */
  #node;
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
    if (!globalThis.AudioWorkletNode) {
      throw new Error('browsers give an AudioWorklet only to pages on HTTPS or localhost');
    }
    const context = (this.#context = new AudioContext({ sampleRate: RATE }));
    const signal = this.#signal;
    const follow = () => (document.hidden ? context.suspend() : context.resume()).catch(() => undefined);
    for (const type of [...GESTURES, 'visibilitychange']) {
      document.addEventListener(type, follow, { signal, capture: true });
    }
    this.#connect(context, { wasm: this.#wasm, receive, render, mixerSize }).catch((error) => {
      if (!signal.aborted) {
        this.#log(`warning: playing without sound: ${error.message}`);
      }
    });
  }

  /** @type {(context: AudioContext, setup: import('./worklet.js').Setup) => Promise<void>} */
  async #connect(context, setup) {
    await context.audioWorklet.addModule(new URL('worklet.js', import.meta.url));
    this.#signal.throwIfAborted();
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: setup };
    this.#node = new AudioWorkletNode(context, 'coyote', options);
    this.#node.connect(context.destination);
  }

  /** @type {(message: Bytes, clip: Bytes) => boolean} */
  send(message, clip) {
    this.#node?.port.postMessage([message, clip], [clip.buffer]);
    return Boolean(this.#node);
  }

  isRunning() {
    return Boolean(this.#node) && this.#context?.state === 'running';
  }

  close() {
    this.#node?.port.close();
    this.#context?.close();
  }
}
