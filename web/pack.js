// Packs a module in place, as page/packing.js describes: node web/pack.js FILE
import fs from 'node:fs';

import { HEADER_BYTES, OTHER, unpack, walk, WORDS } from './page/packing.js';

const MODULE_HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const CODE_SECTION = 10;

/**
 * Where the contents of the code section start and end.
 * @param {Uint8Array} module
 */
function findCode(module) {
  for (let at = MODULE_HEADER.length; at < module.length; ) {
    const kind = module[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = module[at] > 127;
      size += (module[at++] & 127) * 2 ** shift;
    }
    if (kind === CODE_SECTION && at + size <= module.length) {
      return [at, at + size];
    }
    at += size;
  }
  throw new Error('this is no WebAssembly module with code');
}

/** @param {Uint8Array} module */
function pack(module) {
  const [start, end] = findCode(module);
  /** @type {number[][]} */
  const streams = Array.from({ length: OTHER }, () => []);
  let at = start;
  walk(end - start, (stream) => {
    streams[stream].push(module[at]);
    return module[at++];
  });
  streams.push([...module.subarray(0, start), ...module.subarray(end)]);

  const name = [1, '_'.charCodeAt(0)];
  const size = name.length + 4 * WORDS + module.length;
  const sizeBytes = [0, 7, 14, 21, 28].map((shift) => ((size >> shift) & 127) | (shift < 28 ? 128 : 0));
  const header = Buffer.alloc(HEADER_BYTES, Uint8Array.from([...MODULE_HEADER, 0, ...sizeBytes, ...name]));
  const words = Uint32Array.from([start, ...streams.map((stream) => stream.length)]);
  return new Uint8Array(Buffer.concat([header, new Uint8Array(words.buffer), Uint8Array.from(streams.flat())]));
}

const file = process.argv[2];
try {
  const module = fs.readFileSync(file);
  const packed = pack(module);
  if (!module.equals(unpack(packed))) {
    throw new Error('it does not unpack to what it was');
  }
  fs.writeFileSync(file, packed);
} catch (error) {
  console.error(`${file}: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
