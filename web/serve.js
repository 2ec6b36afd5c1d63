// A static server on loopback: node web/serve.js FOLDER [PORT]
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const TYPES = new Map([
  ['.css', 'text/css'],
  ['.html', 'text/html; charset=utf-8'],
  ['.jpg', 'image/jpeg'],
  ['.js', 'text/javascript'],
  ['.json', 'application/json'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.wasm', 'application/wasm'],
]);

/**
 * The file or folder that an address names below `root`, if there is one.
 * @type {(root: string, name: string) => {file: string, isFolder: boolean} | undefined}
 */
function find(root, name) {
  try {
    const file = path.join(root, path.posix.join('/', decodeURIComponent(name).replaceAll('\\', '/')));
    return { file, isFolder: fs.statSync(file).isDirectory() };
  } catch {
    return undefined;
  }
}

/**
 * Serves `root` under the path `base`, and resolves once it listens. Port 0 takes any that is free.
 * @type {(root: string, port: number, base?: string) => Promise<{server: http.Server, url: string}>}
 */
export function serve(root, port, base = '/') {
  const server = http.createServer((request, response) => {
    const [name, query] = (request.url ?? '').split(/(?=\?)/);
    const wanted = name.slice(base.length) + (name.endsWith('/') ? 'index.html' : '');
    const found = name.startsWith(base) ? find(root, wanted) : undefined;
    if (!found) {
      response.writeHead(404).end('Not found\n');
    } else if (found.isFolder) {
      response.writeHead(301, { location: `./${path.posix.basename(name)}/${query ?? ''}` }).end();
    } else {
      const type = TYPES.get(path.extname(found.file)) ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' });
      fs.createReadStream(found.file).on('error', () => response.destroy()).pipe(response);
    }
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${address.port}${base}` });
    });
  });
}

if (fs.realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const [root, port = '8000'] = process.argv.slice(2);
  try {
    const { url } = await serve(root, Number(port));
    console.log(`Serving ${root} at ${url} until Ctrl+C`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
