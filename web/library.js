// The functions of src/host/web/page.h, which Emscripten links into a game's module. Most turn addresses into
// values and hand over to `Module.host`. Emscripten 3.1 parses this file, so it keeps to ES2017.

const bridge = {
  /** @type {Uint8Array} */
  answer: /** @type {never} */ (null),

  /** @type {(address: number, length?: number) => string} */
  text: function (address, length) {
    const end = length === undefined ? HEAPU8.indexOf(0, address) : address + length;
    return new TextDecoder().decode(HEAPU8.slice(address, end));
  },

  /** @type {(address: number, size: number) => Bytes} */
  bytes: function (address, size) {
    return HEAPU8.slice(address, address + size);
  },

  /**
   * Keeps what `work` gives or throws as the answer, and gives the cy_page_status.
   * @param {() => Uint8Array | string | null} work null is "missing"
   */
  ask: function (work) {
    let answer;
    let status;
    try {
      answer = work();
      status = answer === null ? 1 : 0;
    } catch (error) {
      answer = /** @type {Error} */ (error).message;
      status = 2;
    }
    pageBridge.answer = answer instanceof Uint8Array ? answer : new TextEncoder().encode(answer || '');
    return status;
  },
};

/** @type {Record<string, (...values: number[]) => number | boolean | void>} */
const calls = {
  cy_page_answer_size: function () {
    return pageBridge.answer.length;
  },
  cy_page_copy_answer: function (destination) {
    HEAPU8.set(pageBridge.answer, destination);
  },
  cy_page_report: function (text, length) {
    Module['host'].report = pageBridge.text(text, length);
  },
  cy_page_name_storage: function (name) {
    Module['host'].files.storage = pageBridge.text(name);
  },
  cy_page_read: function (place, path) {
    return pageBridge.ask(() => Module['host'].files.read(place, pageBridge.text(path)));
  },
  cy_page_write: function (place, path, bytes, size) {
    return pageBridge.ask(() => {
      Module['host'].files.write(place, pageBridge.text(path), pageBridge.bytes(bytes, size));
      return '';
    });
  },
  cy_page_set_aside: function (place, path) {
    return pageBridge.ask(() => Module['host'].files.setAside(place, pageBridge.text(path)));
  },
  cy_page_locate: function (place, path) {
    return pageBridge.ask(() => Module['host'].files.locate(place, pageBridge.text(path)));
  },
  cy_page_await_worlds: function (host) {
    Module['host'].waiting = host;
    return Boolean(Module['host'].files.openWorlds);
  },
  cy_page_late_failure: function () {
    const files = Module['host'].files;
    return pageBridge.ask(() => (files.takeLateFailure ? files.takeLateFailure() : null));
  },
  cy_page_download: function (job, path) {
    Module['host'].files.download(job, pageBridge.text(path));
  },
  cy_page_first_downloaded: function () {
    return Module['host'].files.firstDownloaded();
  },
  cy_page_take_download: function (job) {
    return pageBridge.ask(() => Module['host'].files.takeDownload(job));
  },
  cy_page_cancel: function (job) {
    Module['host'].files.cancel(job);
  },
  cy_page_open: function (title) {
    const screen = Module['host'].screen;
    if (!screen) {
      return false;
    }
    specialHTMLTargets['!canvas'] = screen.canvas;
    screen.title = pageBridge.text(title);
    Module['host'].stopListening = () => JSEvents.removeAllEventListeners();
    return true;
  },
  cy_page_run: function (window) {
    Module['host'].window = window;
  },
  cy_page_measure: function (view) {
    HEAPF32.set(Module['host'].screen.measure(), view >> 2);
  },
  cy_page_put_picture: function (pixels, width, height) {
    Module['host'].screen.put(new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4), width);
  },
  cy_page_ask_for_software: function () {
    Module['host'].asksForSoftware = true;
  },
  cy_page_focus: function () {
    Module['host'].screen.focus();
  },
  cy_page_set_full_screen: function (on) {
    Module['host'].screen.setFullScreen(on !== 0);
  },
  cy_page_key_character: function (name, length) {
    return Module['host'].screen.keyCharacter(pageBridge.text(name, length));
  },
  cy_page_copy: function (text) {
    if (navigator.clipboard) {
      navigator.clipboard.writeText(pageBridge.text(text)).catch(console.warn);
    }
    return Boolean(navigator.clipboard);
  },
  cy_page_set_typing: function (place) {
    Module['host'].screen.typing.place(place ? Array.from(HEAPF32.subarray(place >> 2, (place >> 2) + 4)) : undefined);
  },
  cy_page_take_typed: function () {
    return pageBridge.ask(() => Module['host'].screen.typing.take());
  },
  cy_page_language: function () {
    return pageBridge.ask(() => navigator.language);
  },
  cy_page_socket_aim: function (address) {
    return pageBridge.ask(() => {
      if (!Module['host'].socket) {
        throw new Error('a WebAssembly build has no ENet, so it plays online only in a page');
      }
      return Module['host'].socket.aim(pageBridge.text(address));
    });
  },
  cy_page_socket_connect: function (shard) {
    Module['host'].socket.connect(shard);
  },
  cy_page_socket_send: function (bytes, size, reliable) {
    Module['host'].socket.send(pageBridge.bytes(bytes, size), reliable !== 0);
  },
  cy_page_socket_receive: function (bytes, capacity) {
    const message = (Module['host'].socket.take() || new Uint8Array()).subarray(0, capacity);
    HEAPU8.set(message, bytes);
    return message.length;
  },
  cy_page_socket_close: function () {
    Module['host'].socket.close();
  },
  cy_page_link: function (room) {
    return pageBridge.ask(() => Module['host'].socket.link(pageBridge.text(room)));
  },
  cy_page_sample_pads: function () {
    Module['host'].pads.sample();
  },
  cy_page_rumble: function (index, strength, seconds) {
    Module['host'].pads.rumble(index, strength, seconds);
  },
  cy_page_read_pad: function (index, pad) {
    const values = Module['host'].pads.read(index);
    HEAPF32.set(values || [], pad >> 2);
    return Boolean(values);
  },
  cy_page_open_sound: function (receive, render, mixerSize) {
    return pageBridge.ask(() => {
      Module['host'].sound.open(receive, render, mixerSize);
      return '';
    });
  },
  cy_page_send_sound: function (message, size, clip, clipSize, subject) {
    Module['host'].sound.send([pageBridge.bytes(message, size), pageBridge.bytes(clip, clipSize)], subject);
  },
  cy_page_sound_is_running: function () {
    return Module['host'].sound.isRunning();
  },
};

mergeInto(LibraryManager.library, calls);
mergeInto(LibraryManager.library, { $pageBridge: bridge });
for (const name of Object.keys(calls)) {
  LibraryManager.library[name + '__deps'] = ['$pageBridge', '$specialHTMLTargets', '$JSEvents'];
}
