// The way to a relay. A hidden tab gets no frames, so each message and a slow timer offer the game a turn.

const USUAL_PORT = 7777;
const MOST_WAITING = 4096; // messages
const CROWDED_BYTES = 128 * 1024; // unsent, past which those that need not arrive are dropped

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #arrived = [];
  #address = '';
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #offerTurn;
  #onRoom;

  /**
   * @param {() => void} offerTurn
   * @param {(link: string) => void} [onRoom]
   */
  constructor(offerTurn, onRoom) {
    this.#offerTurn = offerTurn;
    this.#onRoom = onRoom;
  }

  /** @param {string} address empty for the page's own host */
  aim(address) {
    this.#address = !address || address.includes(':') ? address : `${address}:${USUAL_PORT}`;
    return '';
  }

  /** @param {number} shard */
  connect(shard) {
    this.close();
    this.#timer = setInterval(this.#offerTurn, 250);
    const scheme = location.protocol === 'https:' || this.#address.endsWith(':443') ? 'wss' : 'ws';
    const socket = new WebSocket(`${scheme}://${this.#address || location.host}/relay?shard=${shard}`, 'coyote');
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer && data.byteLength && this.#arrived.length < MOST_WAITING) {
        this.#arrived.push(new Uint8Array(data));
      }
      this.#offerTurn();
    };
    this.#socket = socket;
  }

  /** @type {(bytes: Bytes, isReliable: boolean) => void} */
  send(bytes, isReliable) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.OPEN && (isReliable || socket.bufferedAmount < CROWDED_BYTES)) {
      socket.send(bytes);
    }
  }

  take() {
    return this.#arrived.shift();
  }

  /**
   * The page's own address, which leads to the room, or with no code to none.
   * @param {string} room
   */
  link(room) {
    const link = new URL(location.href);
    for (const own of ['name', 'watch', 'local', 'autopilot', 'net-delay', 'net-loss', 'room', 'online']) {
      link.searchParams.delete(own);
    }
    if (room && this.#address) {
      link.searchParams.set('online', this.#address);
    }
    if (room) {
      link.searchParams.set('room', room);
    }
    this.#onRoom?.(link.href);
    return link.href;
  }

  close() {
    clearInterval(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#arrived = [];
  }
}
