// A lean module travels with the bytes of its code sorted by what they mean: opcodes together, then the numbers
// of locals, and so on. Nothing is compressed here; a server's gzip just does better on the result.
//
// The packed file is itself a module, so that servers treat it as one: the magic number and version, and then a
// single custom section. That holds 32-bit words, and then the bytes of each stream in turn. The words are where
// the code starts in the real module, and the length of each stream. The last stream is all that is not code.

/** The header of a module, and of a custom section with a size of five bytes and the name "_". */
export const HEADER_BYTES = 16;

const OPCODES = 0;
const BRANCHES = 1;
const INTEGERS = 2;
const CALLS = 3;
const FLOATS = 4;
const LOCALS = 5;
const SIZES = 6;
const LONG_NUMBERS = 7;
const LOADS = 8;
const HIGH_OFFSETS = 9;
const STORES = 10;
export const OTHER = 11;
export const WORDS = OTHER + 2;

/**
 * Goes through the contents of a code section, for packing and unpacking alike. So an instruction that it
 * does not know is sorted badly, but still comes back whole.
 * @param {number} length
 * @param {(stream: number) => number} move takes the next byte into that stream, or out of it, and gives it
 */
export function walk(length, move) {
  let moved = 0;
  /** @param {number} stream */
  const byte = (stream) => (moved++ < length ? move(stream) : 0);
  /** @type {(stream: number, rest?: number) => number} */
  const number = (stream, rest = stream) => {
    let last = byte(stream);
    let value = last & 127;
    for (let shift = 7; last > 127; shift += 7) {
      last = byte(rest);
      value |= (last & 127) << shift;
    }
    return value;
  };
  /** @type {(count: number, take: (stream: number) => number, stream: number) => void} */
  const several = (count, take, stream) => {
    while (count-- > 0 && moved < length) {
      take(stream);
    }
  };
  const instruction = () => {
    const code = byte(OPCODES);
    if (code >= 0x20 && code <= 0x22) {
      number(LOCALS);
    } else if (code >= 0x28 && code <= 0x3e) {
      byte(OPCODES); // the alignment, which nearly always follows from the opcode
      number(code < 0x36 ? LOADS : STORES, HIGH_OFFSETS);
    } else if (code === 0x41 || code === 0x42) {
      number(code === 0x41 ? INTEGERS : LONG_NUMBERS);
    } else if (code === 0x43 || code === 0x44) {
      several(code === 0x43 ? 4 : 8, byte, code === 0x43 ? FLOATS : LONG_NUMBERS);
    } else if (code === 0x10 || code === 0x11) {
      several(code - 0x0f, number, CALLS);
    } else if (code >= 0x0c && code <= 0x0e) {
      several(code === 0x0e ? number(BRANCHES) + 1 : 1, number, BRANCHES);
    } else if ((code >= 0x02 && code <= 0x04) || code === 0x23 || code === 0x24 || code === 0xfc) {
      byte(OPCODES); // a block's type, a global, or the rest of the opcode
    }
  };
  number(SIZES); // of the list of functions
  while (moved < length) {
    const end = number(SIZES) + moved;
    several(2 * number(OPCODES), number, OPCODES); // its locals, as counts and types
    while (moved < end && moved < length) {
      instruction();
    }
  }
}

/**
 * Gives the real module. One that is not packed is given as it is.
 * @param {Bytes} file
 */
export function unpack(file) {
  if (file[8] !== 0 || file[HEADER_BYTES - 1] !== '_'.charCodeAt(0)) {
    return file;
  }
  const first = HEADER_BYTES + 4 * WORDS;
  const words = new Uint32Array(WORDS);
  new Uint8Array(words.buffer).set(file.subarray(HEADER_BYTES, first));
  const [start, ...lengths] = words;
  let end = first;
  const places = lengths.map((length) => (end += length) - length);
  if (end !== file.length) {
    throw new Error('lean.wasm: the download is cut short or damaged');
  }
  const module = new Uint8Array(end - first);
  const other = file.subarray(places[OTHER]);
  let at = start;
  module.set(other.subarray(0, start));
  walk(module.length - other.length, (stream) => (module[at++] = file[places[stream]++]));
  module.set(other.subarray(start), at);
  return module;
}
