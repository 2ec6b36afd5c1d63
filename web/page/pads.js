// The gamepads whose buttons are where the engine expects them.

const BUTTONS = 17; // these two are the standard mapping's, as in cy_page_pad
const AXES = 4;
// By cy_pad_family, from 1. An id has the maker's name or its USB number.
const FAMILIES = [/054c|playstation|dual(shock|sense)/i, /057e|nintendo|joy-con/i];

export class Pads {
  /** @type {(Gamepad | null)[]} */
  #pads = [];
  /** @type {Set<string>} */
  #refused = new Set();
  #isDenied = false;
  #log;

  /** @param {(line: string) => void} log */
  constructor(log) {
    this.#log = log;
  }

  /** Looks at them all, once in a frame. */
  sample() {
    try {
      this.#pads = this.#isDenied ? [] : [...navigator.getGamepads()].map((pad) => this.#accept(pad));
    } catch {
      // A frame may be denied them, and some browsers keep them from a page on plain HTTP.
      this.#isDenied = true;
      this.#pads = [];
    }
  }

  /**
   * Any other mapping may have a pedal where the standard has a stick, and says nothing of what is where.
   * @param {Gamepad | null} pad
   */
  #accept(pad) {
    if (pad && pad.mapping !== 'standard' && !this.#refused.has(pad.id)) {
      this.#refused.add(pad.id);
      this.#log(`warning: "${pad.id}" is not used, as this browser does not know where its buttons are`);
    }
    return pad?.connected && pad.mapping === 'standard' ? pad : null;
  }

  /**
   * A cy_page_pad, if one is in that place.
   * @param {number} index
   */
  read(index) {
    const pad = this.#pads[index];
    if (!pad) {
      return undefined;
    }
    const buttons = Array.from({ length: BUTTONS }, (_, button) => pad.buttons[button]);
    return [
      ...buttons.map((button) => Number(button?.pressed ?? 0)),
      ...buttons.map((button) => button?.value ?? 0),
      ...Array.from({ length: AXES }, (_, axis) => pad.axes[axis] ?? 0),
      FAMILIES.findIndex((family) => family.test(pad.id)) + 1,
    ];
  }

  /** @type {(index: number, strength: number, seconds: number) => void} */
  rumble(index, strength, seconds) {
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
    this.#pads[index]?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
  }
}
