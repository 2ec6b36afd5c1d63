// The mixer on the browser's audio thread.
import { Mixer, stubImports } from './mixer.js';

class Processor extends AudioWorkletProcessor {
  /** @param {{processorOptions: import('./mixer.js').Setup}} options */
  constructor({ processorOptions: setup }) {
    super();
    const module = new WebAssembly.Module(setup.wasm);
    this.mixer = new Mixer(new WebAssembly.Instance(module, stubImports(module)), setup);
    this.port.onmessage = ({ data }) => this.mixer.receive(data);
  }

  /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
  process(_inputs, [channels]) {
    this.mixer.render(channels[0], channels[1]);
    return true;
  }
}

registerProcessor('coyote', Processor);
