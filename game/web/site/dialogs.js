// Text and files, into the game and out of it.
import { entriesIn, watch, write } from "./files.js";

/** @typedef {Record<"heading" | "hint" | "text" | "accept" | "cancel", string>} Texts */

const largestFile = 64 << 20;
const chosenFolder = "/tmp/chosen";
/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class Dialogs {
  // The program sets these three.
  /** @type {(textOrFile: string) => void} */
  onAnswer = () => {};
  /** @type {(file: string) => void} */
  onDrop = () => {};
  /** @type {(name: string) => void} */
  onRefusal = () => {};
  #dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
  #field = /** @type {HTMLInputElement} */ (element("text"));
  #fs;

  /** @param {Files} fs */
  constructor(fs) {
    this.#fs = fs;
    element("cancel").onclick = () => this.#dialog.close();
    this.#dialog.addEventListener("submit", (event) => this.#accept(event));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      event.preventDefault();
      this.#dialog.close();
      for (const path of await this.#copyIn([...(event.dataTransfer?.files ?? [])], chosenFolder))
        this.onDrop(path);
    });
    fs.mkdirTree("/downloads");
    fs.mkdirTree(chosenFolder);
    watch(fs, () => this.#handOutDownloads());
  }

  /** @param {Texts} texts */
  ask({ text, ...labels }, readOnly = false) {
    for (const [id, label] of Object.entries(labels)) element(id).textContent = label;
    Object.assign(this.#field, { value: text, readOnly });
    this.#dialog.showModal();
    this.#field.select();
    this.#field.scrollLeft = 0;
  }

  /** @param {Texts} texts */
  offerText(texts) {
    this.ask(texts, true);
  }

  /**
   * @param {string[]} extensions The earlier are preferred.
   * @param {string} keptIn If not "", the user may choose the files that go with it too.
   */
  chooseFile(extensions, keptIn) {
    const input = document.createElement("input");
    Object.assign(input, {
      type: "file",
      multiple: !!keptIn,
      accept: keptIn ? "" : extensions.join(),
    });
    input.onchange = async () => {
      const paths = await this.#copyIn([...(input.files ?? [])], keptIn || chosenFolder);
      const fitting = extensions.flatMap((end) =>
        paths.filter((path) => path.toLowerCase().endsWith(end)),
      );
      if (paths.length > 0) this.onAnswer(fitting[0] ?? paths[0]);
    };
    input.click();
  }

  /** @param {Event} event */
  #accept(event) {
    event.preventDefault();
    this.#field.select();
    // Unlike the newer clipboard API, this needs no permission from a page that frames ours.
    if (this.#field.readOnly && !document.execCommand("copy")) return;
    this.#dialog.close();
    this.onAnswer(this.#field.value);
  }

  /** @param {File[]} files @param {string} folder */
  async #copyIn(files, folder) {
    for (const [path] of [...entriesIn(this.#fs, chosenFolder)]) this.#fs.unlink(path);
    const paths = [];
    for (const file of files) {
      const bytes = file.size <= largestFile && (await file.arrayBuffer().catch(() => undefined));
      if (bytes) {
        write(this.#fs, `${folder}/${file.name}`, new Uint8Array(bytes));
        paths.push(`${folder}/${file.name}`);
      } else {
        this.onRefusal(file.name);
      }
    }
    return paths;
  }

  #handOutDownloads() {
    for (const [path, node] of [...entriesIn(this.#fs, "/downloads")]) {
      const href = URL.createObjectURL(new Blob([this.#fs.readFile(path)]));
      Object.assign(document.createElement("a"), { href, download: node.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.#fs.unlink(path);
    }
  }
}
