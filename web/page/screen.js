// A game's canvas: its size, focus and full screen, and the labels of the keyboard.
import { Typing } from './typing.js';

/** @param {HTMLCanvasElement} canvas a page may hold only a few contexts, so this gives its own back at once */
function dropWebGl(canvas) {
  const context = canvas.getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(context);
}

export function hasWebGl() {
  return dropWebGl(document.createElement('canvas'));
}

export class Screen {
  title = '';
  canvas = document.createElement('canvas');
  #asksFullScreen = false;
  /** @type {Map<string, string> | undefined} */
  #layout;
  #parent;
  #fingers = matchMedia('(pointer: coarse)');

  /**
   * @param {HTMLElement} parent
   * @param {AbortSignal} signal
   */
  constructor(parent, signal) {
    this.#parent = parent;
    this.canvas.tabIndex = 0;
    this.canvas.style.cssText = 'display:block;width:100%;height:100%;outline:0;touch-action:none;contain:size';
    this.canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    parent.addEventListener('fullscreenchange', () => this.#avoidNotches(), { signal });
    parent.append(this.canvas);
    this.typing = new Typing(this.canvas, signal);
    // A page inside a frame may be refused the layout. Keys then get their labels as they are typed.
    navigator.keyboard?.getLayoutMap().then(
      (layout) => (this.#layout = layout),
      () => undefined,
    );
  }

  /** Outside full screen, that is the page's job. */
  #avoidNotches() {
    const isFull = document.fullscreenElement === this.#parent;
    const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`);
    Object.assign(this.canvas.style, {
      margin: isFull ? `${top} 0 0 ${left}` : '',
      width: isFull ? `calc(100% - ${left} - ${right})` : '100%',
      height: isFull ? `calc(100% - ${top} - ${bottom})` : '100%',
    });
  }

  /** Gives the canvas one pixel for each of the display's, and returns a cy_page_view. */
  measure() {
    const { canvas } = this;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    const isFullScreen = this.#asksFullScreen || document.fullscreenElement === this.#parent;
    return [x, y, width || 1, height || 1, across, down, Number(isFullScreen), Number(this.#fingers.matches)];
  }

  /** @type {(pixels: Uint8ClampedArray<ArrayBuffer>, width: number) => void} */
  put(pixels, width) {
    this.canvas.getContext('2d', { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
  }

  focus() {
    this.typing.focus();
  }

  /**
   * A browser grants it only soon after a key or tap. The game learns of a refusal from `measure`.
   * @param {boolean} on
   */
  async setFullScreen(on) {
    if (on === (document.fullscreenElement === this.#parent)) {
      return;
    }
    this.#asksFullScreen = on;
    try {
      await (on ? this.#parent.requestFullscreen() : document.exitFullscreen());
    } catch (error) {
      console.warn(`No full screen: ${error}`);
    }
    this.#asksFullScreen = false;
  }

  /** @param {string} name a key's code, without "Key" or "Digit" */
  keyCharacter(name) {
    const layout = this.#layout;
    const label = layout?.get(`Key${name}`) ?? layout?.get(`Digit${name}`) ?? layout?.get(name);
    return label?.codePointAt(0) ?? 0;
  }

  close() {
    dropWebGl(this.canvas);
    this.canvas.remove();
  }
}
