// Saved worlds in a browser. They can be far larger than local storage allows, so they go in IndexedDB.
//
// A game reads and writes without waiting. So its worlds are read before it starts and kept in memory, a write that
// fails is undone and reported later, and other tabs say when they have written.

const DATABASE = 'coyote';
const STORE = 'worlds';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function causeOf(error) {
  const { name, message } = /** @type {Error} */ (error);
  return name === 'QuotaExceededError' ? 'the browser has no room left for this site' : message || name;
}

export class Worlds {
  /** @type {Map<string, Bytes>} */
  #files = new Map();
  /** @type {string[]} */
  #failures = [];
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #news;
  #unavailable = '';
  #prefix = '';

  /**
   * Never rejects: where the browser refuses, each later read and write says so.
   * @type {(prefix: string, signal: AbortSignal) => Promise<void>}
   */
  async open(prefix, signal) {
    if (this.#prefix) {
      return;
    }
    this.#prefix = prefix;
    try {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      const database = (this.#database = await outcome(request));
      const news = (this.#news = new BroadcastChannel(prefix));
      news.onmessage = () => this.#readAll().catch(() => undefined);
      signal.addEventListener('abort', () => {
        news.close();
        database.close(); // once what is being written is in
        this.#news = undefined;
      });
      await this.#readAll();
    } catch (error) {
      this.#unavailable = `the browser keeps no saved games here: ${causeOf(error)}`;
    }
  }

  /** @param {IDBTransactionMode} mode */
  #store(mode) {
    if (!this.#database || this.#unavailable) {
      throw new Error(this.#unavailable);
    }
    return this.#database.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE);
  }

  /** Resolves when the memory agrees with the database. It tries again if the game has written meanwhile. */
  async #readAll() {
    for (let before; before !== this.#files; ) {
      before = this.#files;
      const store = this.#store('readonly');
      const range = IDBKeyRange.bound(this.#prefix, `${this.#prefix}\uffff`);
      const [keys, values] = await Promise.all([outcome(store.getAllKeys(range)), outcome(store.getAll(range))]);
      if (before === this.#files) {
        before = this.#files = new Map(keys.map((key, index) => [String(key), values[index]]));
      }
    }
  }

  /** @param {string} key */
  read(key) {
    return this.#files.get(key) ?? null;
  }

  /**
   * Makes all of the changes or none. Null removes a file.
   * @param {[string, Bytes | null][]} changes
   */
  change(changes) {
    const store = this.#store('readwrite');
    const files = new Map(this.#files);
    for (const [key, bytes] of changes) {
      if (bytes) {
        store.put(bytes, key);
        files.set(key, bytes);
      } else {
        store.delete(key);
        files.delete(key);
      }
    }
    this.#files = files;
    const { transaction } = store;
    transaction.oncomplete = () => this.#news?.postMessage(null);
    transaction.onabort = async () => {
      await this.#readAll().catch(() => undefined);
      this.#failures.push(causeOf(transaction.error ?? new Error('the browser gave up')));
    };
    transaction.commit(); // or else it would be lost if the page closed now
  }

  takeFailure() {
    return this.#failures.shift() ?? null;
  }
}
