// The types that the page, the Node runner and the linked library share.

type Bytes = Uint8Array<ArrayBuffer>;

/** A game's files. `place` is a cy_place. A failure is thrown, and a missing file is null. */
interface GameFiles {
  storage: string;
  read(place: number, path: string): Uint8Array | null;
  write(place: number, path: string, bytes: Bytes): void;
  setAside(place: number, path: string): string | null;
  locate(place: number, path: string): string;
  download(job: number, path: string): void;
  /** The job that was finished first, or 0. */
  firstDownloaded(): number;
  takeDownload(job: number): Uint8Array | null;
  cancel(job: number): void;
  /** Only where saved worlds are read before the start, and written in the background. */
  openWorlds?(): Promise<void>;
  takeLateFailure?(): string | null;
}

/** What a game's module calls. Under Node there are only the files. */
interface GameHost {
  files: GameFiles;
  screen: import('./page/screen.js').Screen;
  pads: import('./page/pads.js').Pads;
  sound: import('./page/sound.js').Sound;
  socket: import('./page/socket.js').Socket;
  /** The module sets these five. `window` is the address of a cy_window that wants frames. */
  window?: number;
  /** The address of a host that waits for the saved worlds. */
  waiting?: number;
  report?: string;
  asksForSoftware?: boolean;
  stopListening?: () => void;
}

interface GameModule {
  callMain(flags: string[]): number;
  _cy_web_resume(host: number): number;
  _cy_web_frame(window: number, milliseconds: number): number;
  _cy_web_idle(window: number, milliseconds: number): void;
  _cy_web_finish(window: number): number;
  _cy_web_report(window: number, kind: number): number;
}

/** game.json, which the build writes: the size of each module and asset, in bytes. */
interface Manifest {
  modules: Record<string, number>;
  assets: Record<string, number>;
}

// Emscripten's own, for library.js.
declare const HEAPU8: Bytes;
declare const HEAPF32: Float32Array;
declare const JSEvents: { removeAllEventListeners(): void };
declare const LibraryManager: { library: Record<string, unknown> };
declare const Module: { host: GameHost };
declare const specialHTMLTargets: Record<string, EventTarget>;
declare function mergeInto(library: object, additions: object): void;
declare const pageBridge: {
  answer: Uint8Array;
  text(address: number, length?: number): string;
  bytes(address: number, size: number): Bytes;
  ask(work: () => Uint8Array | string | null): number;
};

// What browsers have and TypeScript's DOM library lacks.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

/** The page's running game, for the console and for tests. */
declare var game: import('./page/coyote.js').Game;
