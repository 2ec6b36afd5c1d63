// The page around a game: its buttons, the progress bar and the red screen.
import { save, start } from './coyote.js';

/** @param {string} id */
function part(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

const CONTROLS_INTERVAL = 250; // milliseconds
const makersControls = part('controls').textContent;

/** `?play&seed=7` is `--play --seed 7`. With `-?` for the dashes, the game passes over words that are not its own. */
function optionsOfAddress() {
  const query = new URLSearchParams(location.search);
  return { flags: [...query].map(([name, value]) => `-?${name}=${value}`) };
}

/** @type {(id: string, text: string) => void} */
function show(id, text) {
  part(id).textContent = text;
  part(id).hidden = !text;
}

/** @param {string} line */
function log(line) {
  console.warn(line);
  if (line.startsWith('error: ')) {
    show('notice', line);
  }
}

/** @param {number} fraction */
function showProgress(fraction) {
  part('progress').value = String(fraction);
  part('progress').hidden = fraction === 1;
  showTitle();
}

function showTitle() {
  if (globalThis.game?.title && !('titled' in document.body.dataset)) {
    document.title = part('title').textContent = game.title;
  }
}

/**
 * The maker's own line holds until the player rebinds something.
 * @param {import('./coyote.js').Game} current
 */
function showControls(current) {
  const { controls, rebound } = current.status();
  const bound = controls.filter(({ input }) => input).map(({ label, input }) => `${label}: ${input}`);
  const line = makersControls && !rebound ? makersControls : bound.join(' · ');
  if (part('controls').textContent !== line) {
    part('controls').textContent = line;
  }
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Reloading the page then comes back to the room.
 * @param {string} link
 */
function showRoom(link) {
  const address = new URL(location.href);
  for (const name of ['online', 'room']) {
    const value = new URL(link).searchParams.get(name);
    address.searchParams.delete(name);
    if (value) {
      address.searchParams.set(name, value);
    }
  }
  history.replaceState(null, '', address);
}

/** @param {import('./coyote.js').Options} options */
function begin(options) {
  return start(part('stage'), { ...options, onLog: log, onProgress: showProgress, onRoom: showRoom });
}

/**
 * Makes it the page's game in place of the one before, and shows how it ends.
 * @param {import('./coyote.js').Game} current
 */
async function follow(current) {
  globalThis.game?.dispose();
  globalThis.game = current;
  show('failure', '');
  let failure = '';
  try {
    await current.ready;
    showTitle();
    const timer = setInterval(showControls, CONTROLS_INTERVAL, current);
    await current.ended.finally(() => clearInterval(timer));
  } catch (error) {
    failure = `The game cannot run.\n\n${causeOf(error)}`;
  }
  if (current === game) {
    part('progress').hidden = true;
    show('notice', failure ? '' : 'The game has ended. Restart plays it again.');
    show('failure', failure);
  }
}

function restart() {
  show('notice', '');
  follow(begin(optionsOfAddress()));
}

function saveReplay() {
  try {
    save(`${document.body.dataset.game}.replay.json`, game.replay());
  } catch (error) {
    log(`error: ${causeOf(error)}`);
  }
}

/** The running game gives way only once the replay has started, so a wrong file costs nothing. */
async function openReplay() {
  const file = part('file').files?.[0];
  if (!file) {
    return;
  }
  show('notice', '');
  try {
    const files = { [file.name]: new Uint8Array(await file.arrayBuffer()) };
    const replay = begin({ flags: ['--replay', `/${file.name}`], files });
    await replay.ready;
    follow(replay);
  } catch (error) {
    show('notice', `That file cannot be played. ${causeOf(error)}`);
    game.focus();
  }
  part('file').value = '';
}

for (const link of document.querySelectorAll('a')) {
  link.hidden ||= window !== top; // the page around the frame has its own
}
part('restart').onclick = restart;
part('save').onclick = saveReplay;
part('open').onclick = () => part('file').click();
part('file').onchange = openReplay;
part('notice').onclick = () => show('notice', '');
part('full').hidden = !document.fullscreenEnabled;
part('full').onclick = () => game.setFullScreen(true);
for (const button of document.querySelectorAll('button')) {
  // Taking the focus would pause the game.
  button.onmousedown = (event) => event.preventDefault();
  button.addEventListener('click', () => game.focus());
}
restart();
