// Loads the game, and gives the program what only a script can do. See game/web/ for the rest.
import { Dialogs } from "./dialogs.js";
import { bytesOf, download, entriesIn, site, write } from "./files.js";
import { instantiate } from "./program.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} name */
const setting = (name) => find(`meta[name=${name}]`).getAttribute("content") ?? "";

const progress = /** @type {HTMLProgressElement} */ (find("progress"));

/** The response's body, which moves the bar as it arrives. @param {Response} response */
function counted({ body }) {
  return body?.pipeThrough(
    new TransformStream({
      transform(chunk, next) {
        progress.value += chunk.length;
        next.enqueue(chunk);
      },
    }),
  );
}

/**
 * The site gzips its two large files itself, since not every host would.
 * @param {import("./files.js").Part} part
 */
async function unpack(part) {
  const body = counted(await download(part.url))?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} name */
async function downloadPack(name) {
  const response = await download(name);
  progress.max += Number(response.headers.get("Content-Length"));
  return bytesOf(new Response(counted(response)));
}

/**
 * Returns a port as os/web/web_worker.cpp uses it.
 * @param {object} start The worker's first message.
 * @param {Files} fs @param {string} sharedFolder
 */
function startWorker(start, fs, sharedFolder) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {(Message | null)[]} Null if the worker has died. */
  const inbox = [];
  worker.onmessage = ({ data }) => inbox.push(data);
  worker.onerror = (event) => {
    event.preventDefault(); // The page lives on.
    inbox.push(null);
  };
  worker.postMessage(start);
  /** @param {Uint8Array} bytes @param {number} type */
  const post = (bytes, type) => {
    const files = [...entriesIn(fs, sharedFolder)].map(([path]) => [path, fs.readFile(path)]);
    worker.postMessage({ bytes, type, files });
  };
  return { inbox, post, close: () => worker.terminate() };
}

const page = {
  address: location.href.split(/[?#]/)[0],
  languages: navigator.languages.join(":"),
  language: "",
  logLevel: new URLSearchParams(location.search).get("log-level") ?? "info",
  hasFailed: false,

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    if (page.hasFailed) return;
    page.hasFailed = true;
    document.body.classList.remove("started");
    progress.hidden = true;
    find("#failure").hidden = false;
    find("#failure pre").textContent = String(error);
  },

  /** A page that frames ours may forbid pads. */
  gamepads() {
    try {
      return navigator.getGamepads().filter(Boolean);
    } catch {
      return [];
    }
  },

  /** A refusal arrives as an event. @param {boolean} isOn */
  setFullScreen(isOn) {
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
      () => {},
    );
  },
};

async function start() {
  /** @type {import("./files.js").Index} */
  const index = await (await download(new URL("files.json", import.meta.url).href)).json();
  progress.max = index.program.size + index.first.size;
  const packName = setting("ledgehop-pack");
  const [code, first, packBytes] = await Promise.all([
    WebAssembly.compileStreaming(unpack(index.program)),
    unpack(index.first).then(bytesOf),
    packName ? downloadPack(packName) : undefined,
  ]);
  const loaded = { code, index, first };
  const { program, files } = await instantiate(loaded, page);
  const fs = program.FS;
  const pack = packBytes ? "/published/pack.zip" : "";
  if (packBytes) write(fs, pack, packBytes);
  const storage = new Storage(fs);
  await storage.open(setting("ledgehop-game"));
  await files.unpackCached();

  Object.assign(page, {
    pack,
    storage,
    sound: new Sound(files),
    dialogs: new Dialogs(fs),
    /** @param {string[]} parameters @param {string} sharedFolder */
    startWorker: (parameters, sharedFolder) =>
      startWorker({ loaded, languages: page.language, parameters }, fs, sharedFolder),
    started() {
      document.body.classList.add("started");
      performance.mark("started");
      files.addSite();
      files.fetchTheRest(packName).catch((error) => console.debug(`offline: ${site}: ${error}`));
    },
  });
  // After a trap the program's memory cannot be trusted.
  addEventListener(
    "error",
    ({ error }) => error instanceof WebAssembly.RuntimeError && page.fail(error),
  );
  Object.assign(window, { ledgehop: program }); // For tests, and for the browser's console.
  program.callMain([]);
}

find("#server-needed").remove();
start().catch(page.fail);
