// Keeps the user's folder in IndexedDB, a record for each file and folder.
import { entriesIn, site, watch, write } from "./files.js";

const folder = "/browser";

/**
 * @typedef {{path: string, time?: number, bytes?: Uint8Array}} Change
 *   A folder has no bytes, and a removal has no time either.
 */

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Each folder of a host has its own saves. A published pack keeps those of the folder where this
 * browser first saw it, since some hosts move a game with each update.
 * @param {string} game
 */
function databaseName(game) {
  const own = `ledgehop:${site.pathname}`;
  return game ? (localStorage[`ledgehop:game:${game}`] ??= own) : own;
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} The game's other tabs, whose saves then merge with ours. */
  #tabs;
  /** @type {Map<string, string>} The version of each file that the database has. */
  #stored = new Map();
  /** @type {(error: unknown) => void} */
  #refuse = () => {};
  /** Settles at the first refusal. */
  #refusal = new Promise((resolve) => {
    this.#refuse = resolve;
  });
  #fs;

  /** @param {Files} fs */
  constructor(fs) {
    this.#fs = fs;
  }

  /** @param {(error: unknown) => void} listener */
  whenRefused(listener) {
    this.#refusal.then(listener);
  }

  /** @param {string} game Identifies a published pack, or is "". */
  async open(game) {
    this.#fs.mkdirTree(folder);
    try {
      const name = databaseName(game);
      this.#tabs = new BroadcastChannel(name);
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files", { keyPath: "path" });
      this.#database = await resultOf(opening);
      const files = this.#database.transaction("files").objectStore("files");
      for (const file of await resultOf(files.getAll())) this.#apply(file);
      this.#tabs.onmessage = ({ data }) => this.#apply(data);
      watch(this.#fs, () => this.#storeChanges());
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {FileNode} node */
  #versionOf(node) {
    return this.#fs.isDir(node.mode) ? "folder" : `${node.id} ${node.mtime} ${node.usedBytes}`;
  }

  /** @param {Change} change */
  #apply({ path, time, bytes }) {
    const version = this.#stored.get(path);
    if (time === undefined) {
      if (version) this.#fs[version === "folder" ? "rmdir" : "unlink"](path);
      this.#stored.delete(path);
      return;
    }
    if (bytes) write(this.#fs, path, bytes);
    else this.#fs.mkdirTree(path);
    const { node } = this.#fs.lookupPath(path);
    node.ctime = time;
    this.#stored.set(path, this.#versionOf(node));
  }

  /** A file that has moved is removed only once its new place is stored. */
  async #storeChanges() {
    const files = new Map(entriesIn(this.#fs, folder));
    const removed = [...this.#stored.keys()]
      .filter((path) => !files.has(path))
      .sort()
      .reverse();
    for (const path of removed) this.#stored.delete(path);
    const writes = [];
    for (const [path, node] of files) {
      if (this.#stored.get(path) === this.#versionOf(node)) continue;
      this.#stored.set(path, this.#versionOf(node));
      const bytes = this.#fs.isDir(node.mode) ? undefined : this.#fs.readFile(path);
      writes.push(this.#commit({ path, time: node.ctime, bytes }));
    }
    try {
      if (writes.length > 0) await Promise.all(writes);
      const stillGone = removed.filter((path) => !this.#stored.has(path));
      await Promise.all(stillGone.map((path) => this.#commit({ path })));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /**
   * A transaction for each file, so that a pack that does not fit takes no progress with it.
   * @param {Change} change
   */
  #commit(change) {
    return new Promise((resolve, reject) => {
      this.#tabs?.postMessage(change);
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(
        "files",
        "readwrite",
      );
      const files = transaction.objectStore("files");
      if (change.time === undefined) files.delete(change.path);
      else files.put(change);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit(); // Now it goes through even if the tab closes.
    });
  }
}
