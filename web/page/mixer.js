// The engine's mixer, in a second instance of the game's module. Only the mixer is called there, and it uses no
// import and no heap, so the imports are stubs and its memory is simply added at the end.

/**
 * @typedef {object} Setup
 * @property {Bytes} wasm
 * @property {number} receive cy_mixer_receive, as an index into the module's table
 * @property {number} render cy_mixer_render, likewise
 * @property {number} mixerSize
 */

/** @typedef {[message: Bytes, clip: Bytes]} Parcel */

const PAGE_BYTES = 65536;
const SCRATCH_BYTES = 32768; // for one message, or one buffer of sound

/** @param {WebAssembly.Module} module */
export function stubImports(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const wanted of WebAssembly.Module.imports(module)) {
    (imports[wanted.module] ??= {})[wanted.name] = () => 0;
  }
  return imports;
}

export class Mixer {
  #free = 0;
  #samples = new Float32Array(0);
  #memory;
  #mixer;
  #scratch;
  #receive;
  #render;

  /**
   * @param {WebAssembly.Instance} instance
   * @param {Setup} setup
   */
  constructor(instance, setup) {
    // The exports' names are minified.
    const exports = Object.values(instance.exports);
    const table = /** @type {WebAssembly.Table} */ (exports.find((one) => one instanceof WebAssembly.Table));
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.find((one) => one instanceof WebAssembly.Memory));
    this.#free = this.#memory.buffer.byteLength;
    this.#mixer = this.#reserve(setup.mixerSize);
    this.#scratch = this.#reserve(SCRATCH_BYTES);
    this.#receive = table.get(setup.receive);
    this.#render = table.get(setup.render);
  }

  /**
   * Zeroed memory that is never freed: a mixer gets each clip once.
   * @param {number} size
   */
  #reserve(size) {
    const address = this.#free;
    this.#free += Math.ceil(size / 16) * 16;
    const lacking = this.#free - this.#memory.buffer.byteLength;
    if (lacking > 0) {
      this.#memory.grow(Math.ceil(lacking / PAGE_BYTES));
    }
    return address;
  }

  /** @param {Parcel} parcel */
  receive([message, clip]) {
    const address = this.#reserve(clip.length);
    const bytes = new Uint8Array(this.#memory.buffer);
    bytes.set(clip, address);
    bytes.set(message, this.#scratch);
    this.#receive(this.#mixer, this.#scratch, clip.length ? address : 0);
  }

  /** @type {(left: Float32Array, right: Float32Array) => void} */
  render(left, right) {
    // Growing the memory empties the view.
    if (this.#samples.length === 0) {
      this.#samples = new Float32Array(this.#memory.buffer, this.#scratch, SCRATCH_BYTES / 4);
    }
    this.#render(this.#mixer, this.#scratch, left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = this.#samples[2 * frame];
      right[frame] = this.#samples[2 * frame + 1];
    }
  }
}
