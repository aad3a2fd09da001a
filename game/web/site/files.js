// The game's own files. The first part holds what the title needs, and the others come later.

/**
 * @typedef {{url: string, size: number, files: [path: string, size: number][]}} Part
 *   The files of a part lie one after another.
 * @typedef {{program: Part, first: Part, later: Part[], loops: Part[], code: string[]}} Index
 */

export const site = new URL("../../", import.meta.url);
const codeFolder = new URL(".", import.meta.url).href.slice(site.href.length);
const page = "index.html";
const serviceWorker = "service-worker.js";

/** Some browsers refuse a cache, and any does on plain HTTP. */
const cache = Promise.resolve()
  .then(() => caches.open(`ledgehop:${site.pathname}`))
  .catch(() => undefined);

/**
 * Any file but the page keeps its name only as long as its bytes, so a cached copy is never stale.
 * @param {string} name
 */
export async function download(name) {
  const url = new URL(name, site);
  const cached = await (await cache)?.match(url);
  if (cached) return cached;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  // Some hosts answer for a missing file with a page, which must not be cached in its place.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`${url}: 404`);
  (await cache)?.put(url, response.clone()).catch(() => {}); // A full disk must not stop play.
  return response;
}

/** @param {Response} response */
export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/**
 * The program reads files synchronously, so it must wait for one that has not come yet.
 * @param {string} name
 */
function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, site), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // A character for each byte.
  request.send();
  if (request.status !== 200) throw new Error(request.statusText);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** @param {Files} fs @param {string} path @param {Uint8Array} bytes */
export function write(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes, { canOwn: true });
}

/**
 * The files and folders, each folder before its contents.
 * @param {Files} fs @param {string} folder
 * @returns {Generator<[path: string, node: FileNode]>}
 */
export function* entriesIn(fs, folder) {
  for (const [name, node] of Object.entries(fs.lookupPath(folder).node.contents)) {
    yield [`${folder}/${name}`, node];
    if (fs.isDir(node.mode)) yield* entriesIn(fs, `${folder}/${name}`);
  }
}

/**
 * Calls `onChange` once the program has returned, whenever it may have changed a file.
 * @param {Files} fs @param {() => void} onChange
 */
export function watch(fs, onChange) {
  let isDue = false;
  for (const name of /** @type {const} */ (["close", "rename", "unlink", "mkdir", "rmdir"])) {
    const original = fs[name];
    fs[name] = (...parameters) => {
      if (!isDue)
        queueMicrotask(() => {
          onChange();
          isDue = false;
        });
      isDue = true;
      return original(...parameters);
    };
  }
}

export class GameFiles {
  /** @type {Map<string, Part>} The part of each file that has not come yet. */
  #missing = new Map();
  #fs;
  #index;

  /** @param {Files} fs @param {Index} index @param {Uint8Array} first */
  constructor(fs, index, first) {
    this.#fs = fs;
    this.#index = index;
    this.#unpack(index.first, first);
    for (const part of [...index.later, ...index.loops]) this.#expect(part);
  }

  /** Offline, Chromium does not let `downloadNow` reach the cache. So what is there is taken first. */
  async unpackCached() {
    for (const part of this.#index.later) {
      const cached = await (await cache)?.match(new URL(part.url, site));
      if (cached) this.#unpack(part, await bytesOf(cached));
    }
  }

  /** Lets the editor publish a pack, which takes a copy of this site. */
  addSite() {
    for (const url of this.#siteFiles())
      this.#expect({ url, size: 0, files: [[`/game/share/ledgehop/web/${url}`, Infinity]] });
  }

  /** A loop is a part by itself, and too large to keep in memory. @param {string} path */
  async read(path) {
    const part = this.#missing.get(path);
    if (part && this.#index.loops.includes(part)) return bytesOf(await download(part.url));
    if (part) this.#unpack(part, await bytesOf(await download(part.url)));
    return this.#fs.readFile(path);
  }

  /**
   * Fetches all but the loops before it is needed, and keeps the whole site for playing offline.
   * @param {string} pack The published pack's file, or "".
   */
  async fetchTheRest(pack) {
    const { later, loops } = this.#index;
    for (const part of later) await this.read(part.files[0][0]);
    const kept = await cache;
    if (!kept) return;
    await navigator.serviceWorker.register(new URL(serviceWorker, site));
    for (const name of [serviceWorker, ...this.#code(), ...later.map((part) => part.url)])
      await bytesOf(await download(name));
    await kept.put(new URL(page, site), await fetch(location.href));
    for (const part of loops) await bytesOf(await download(part.url));

    const inUse = [pack, ...this.#siteFiles()];
    for (const { url } of await kept.keys())
      if (!inUse.includes(url.slice(site.href.length))) await kept.delete(url);
    console.debug("offline: ready");
  }

  #siteFiles() {
    const { program, first, later, loops } = this.#index;
    const parts = [program, first, ...later, ...loops].map((part) => part.url);
    return [page, serviceWorker, ...this.#code(), ...parts];
  }

  #code() {
    return this.#index.code.map((name) => codeFolder + name);
  }

  /** @param {Part} part @param {Uint8Array} bytes */
  #unpack(part, bytes) {
    let start = 0;
    for (const [path, size] of part.files) {
      this.#missing.delete(path);
      write(this.#fs, path, bytes.subarray(start, (start += size)));
    }
  }

  /** Makes each of the part's files, to be filled when one of them is opened. @param {Part} part */
  #expect(part) {
    for (const [path] of part.files) {
      write(this.#fs, path, new Uint8Array());
      this.#missing.set(path, part);
      const { node } = this.#fs.lookupPath(path);
      const open = () => {
        try {
          if (this.#missing.has(path)) this.#unpack(part, downloadNow(part.url));
        } catch {
          throw new this.#fs.ErrnoError(38); // ENETDOWN
        }
      };
      node.stream_ops = { ...node.stream_ops, open };
    }
  }
}
