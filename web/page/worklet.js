// The audio thread. It holds a second instance of the game's module and calls only the mixer, which uses no
// import and no heap, so the imports are stubs and its memory is simply added at the end.

/**
 * @typedef {object} Setup
 * @property {Bytes} wasm
 * @property {number} receive cy_mixer_receive, as an index into the module's table
 * @property {number} render cy_mixer_render, likewise
 * @property {number} mixerSize
 */

const PAGE_BYTES = 65536;
const SCRATCH_BYTES = 32768; // for one message, or one buffer of sound

class Mixer extends AudioWorkletProcessor {
  #free = 0;

  /** @param {{processorOptions: Setup}} options */
  constructor({ processorOptions: setup }) {
    super();
    const module = new WebAssembly.Module(setup.wasm);
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const wanted of WebAssembly.Module.imports(module)) {
      (imports[wanted.module] ??= {})[wanted.name] = () => 0;
    }
    // The exports' names are minified.
    const exports = Object.values(new WebAssembly.Instance(module, imports).exports);
    const table = /** @type {WebAssembly.Table} */ (exports.find((one) => one instanceof WebAssembly.Table));
    this.memory = /** @type {WebAssembly.Memory} */ (exports.find((one) => one instanceof WebAssembly.Memory));
    this.#free = this.memory.buffer.byteLength;
    this.mixer = this.#reserve(setup.mixerSize);
    this.scratch = this.#reserve(SCRATCH_BYTES);
    this.samples = new Float32Array(0);
    this.render = table.get(setup.render);
    const receive = table.get(setup.receive);
    this.port.onmessage = ({ data: [message, clip] }) => {
      const address = this.#reserve(clip.length);
      const bytes = new Uint8Array(this.memory.buffer);
      bytes.set(clip, address);
      bytes.set(message, this.scratch);
      receive(this.mixer, this.scratch, clip.length ? address : 0);
    };
  }

  /**
   * Zeroed memory that is never freed: a browser sends each clip once.
   * @param {number} size
   */
  #reserve(size) {
    const address = this.#free;
    this.#free += Math.ceil(size / 16) * 16;
    const lacking = this.#free - this.memory.buffer.byteLength;
    if (lacking > 0) {
      this.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    }
    return address;
  }

  /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
  process(_inputs, outputs) {
    const left = outputs[0][0];
    const right = outputs[0][1];
    // Growing the memory empties the view.
    if (this.samples.length === 0) {
      this.samples = new Float32Array(this.memory.buffer, this.scratch, SCRATCH_BYTES / 4);
    }
    this.render(this.mixer, this.scratch, left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = this.samples[2 * frame];
      right[frame] = this.samples[2 * frame + 1];
    }
    return true;
  }
}

registerProcessor('coyote', Mixer);

export {};
