// Running the games outside the browser.
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = path.resolve(ROOT, process.env.COYOTE_SITE ?? 'build/site');
const NATIVE = path.resolve(ROOT, process.env.COYOTE_NATIVE ?? 'build/bin');

export const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), 'coyote-web-'));
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true }));

/** @type {(program: string, flags: string[]) => import('node:child_process').SpawnSyncReturns<string>} */
function run(program, flags) {
  return spawnSync(program, flags, { cwd: SCRATCH, encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** @type {(name: string, ...flags: string[]) => ReturnType<run>} */
export function runWasm(name, ...flags) {
  return run(path.join(ROOT, 'scripts/run-wasm'), [path.join(SITE, name), ...flags]);
}

/** @type {typeof runWasm} */
export function runNative(name, ...flags) {
  return run(path.join(NATIVE, name), flags);
}

/** @type {(name: string, ...flags: string[]) => import('node:child_process').ChildProcessWithoutNullStreams} */
export function startNative(name, ...flags) {
  return spawn(path.join(NATIVE, name), flags, { cwd: SCRATCH });
}

/** @type {typeof runWasm} */
export function runAarch64(name, ...flags) {
  return run('qemu-aarch64', [path.join(ROOT, 'build/aarch64/bin', name), ...flags]);
}

/** @type {(replay: string, play: (...flags: string[]) => ReturnType<run>) => any} */
function finalState(replay, play) {
  fs.writeFileSync(path.join(SCRATCH, 'run.json'), replay);
  const { status, stdout, stderr, error } = play('--headless', '--replay', 'run.json', '--state', '-');
  if (status !== 0) {
    throw new Error(`the replay does not verify: ${error ?? stderr}`);
  }
  return JSON.parse(stdout);
}

/** @type {(name: string, replay: string) => any} */
export function replayUnderNode(name, replay) {
  return finalState(replay, (...flags) => runWasm(name, ...flags));
}

/** @type {(name: string, replay: string) => any} */
export function replayOnDesktop(name, replay) {
  return finalState(replay, (...flags) => runNative(name, ...flags));
}
