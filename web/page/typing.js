// Text entry. Input methods and a phone's keyboard serve only a real field, so an unseen one takes the focus while a
// game's own has it, and hands on what is typed.

// A phone's keyboard deletes nothing from an empty field, and reports no key for trying.
const PADDING = ' ';

export class Typing {
  isOn = false;
  /** @type {{text: string, isComposing: boolean}[]} */
  #news = [];
  #field = document.createElement('input');
  #canvas;

  /** @type {(canvas: HTMLCanvasElement, signal: AbortSignal) => void} */
  #listen(canvas, signal) {
    const field = this.#field;
    /** @param {KeyboardEvent} event */
    const forward = (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      const isTyped = [...event.key].length === 1 && !(isShortcut && /^[acx]$/i.test(event.key));
      const isInUse = event.isComposing || event.keyCode === 229 || event.key === 'Dead';
      if (event.type === 'keyup' || !(isTyped || isInUse)) {
        // A phone's keys have no code.
        const { key, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
        const init = { key, code: event.code || key, repeat, shiftKey, ctrlKey, altKey, metaKey, cancelable: true };
        if (!canvas.dispatchEvent(new KeyboardEvent(event.type, init)) || (isShortcut && /^[acx]$/i.test(key))) {
          event.preventDefault();
        }
      }
    };
    field.addEventListener('keydown', forward, { signal });
    field.addEventListener('keyup', forward, { signal });
    field.addEventListener('input', (event) => this.#read(/** @type {InputEvent} */ (event).isComposing), { signal });
    field.addEventListener('compositionend', () => this.#read(false), { signal });
    // A phone shows its keyboard only for a focus that comes from a tap.
    canvas.addEventListener('touchend', () => this.isOn && this.focus(true), { signal });
    signal.addEventListener('abort', () => field.remove());
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AbortSignal} signal
   */
  constructor(canvas, signal) {
    this.#canvas = canvas;
    Object.assign(this.#field, { tabIndex: -1, autocomplete: 'off', autocapitalize: 'off', spellcheck: false });
    this.#field.ariaLabel = 'Text';
    // Below 16 pixels, a phone zooms in on it.
    this.#field.style.cssText = 'position:fixed;opacity:0;pointer-events:none;font-size:16px;box-sizing:border-box';
    this.#listen(canvas, signal);
  }

  /** @param {boolean} isComposing */
  #read(isComposing) {
    const { value } = this.#field;
    const isPadded = value.startsWith(PADDING);
    const text = isPadded ? value.slice(PADDING.length) : value;
    this.#news.push({ text: isComposing ? text : '', isComposing: true });
    if (!isComposing) {
      this.#news.push({ text: isPadded || text ? text : '\b', isComposing });
      this.#field.value = PADDING;
    }
  }

  /** @param {boolean} [again] as if it did not have it */
  focus(again = false) {
    if (again) {
      this.#field.blur();
    }
    (this.isOn ? this.#field : this.#canvas).focus({ preventScroll: true });
  }

  /**
   * Lays the field over the game's, so that an input method's window opens there.
   * @param {number[]} [place] x, y, width and height on the canvas; none to stop
   */
  place(place) {
    const field = this.#field;
    const wasOn = this.isOn;
    const hasFocus = document.activeElement === (wasOn ? field : this.#canvas);
    this.isOn = Boolean(place);
    if (place) {
      const { x, y } = this.#canvas.getBoundingClientRect();
      const [left, top, width, height] = [x + place[0], y + place[1], place[2], place[3]].map((side) => `${side}px`);
      Object.assign(field.style, { left, top, width, height });
    }
    if (place && !wasOn) {
      field.value = PADDING;
      this.#canvas.after(field);
    }
    if (hasFocus) {
      this.focus();
    }
    if (!place) {
      field.remove();
    }
  }

  /** The oldest news, after "1" if it is still being composed and else "0". Null if there is none. */
  take() {
    const news = this.#news.shift();
    return news ? `${Number(news.isComposing)}${news.text}` : null;
  }
}
