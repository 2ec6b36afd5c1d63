// For nginx.conf: a desktop's shard is the last byte of the datagram with which ENet connects.

/**
 * @typedef {object} Connection
 * @property {Record<string, string>} variables
 * @property {(event: string, listener: (bytes: Uint8Array) => void) => void} on
 * @property {() => void} done
 */

/** @param {Connection} connection */
function read(connection) {
  connection.on('upstream', (bytes) => {
    connection.variables.shard = String(bytes[bytes.length - 1]);
    connection.done();
  });
}

export default { read };
