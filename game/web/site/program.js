// Starts the program, on the page or in a worker.
import { GameFiles } from "./files.js";
import createProgram from "./ledgehop.js";

/** @typedef {{code: WebAssembly.Module, index: import("./files.js").Index, first: Uint8Array}} Loaded */

/** @param {Loaded} loaded @param {object} page What C++ reaches as `os::page()`. */
export async function instantiate({ code, index, first }, page) {
  /** @type {Program} */
  const program = await new Promise((resolve, reject) => {
    createProgram({
      page,
      printErr: (line) => console.log(line),
      instantiateWasm: (imports, receive) =>
        void WebAssembly.instantiate(code, imports).then(receive, reject),
    }).then(resolve, reject);
  });
  return { program, files: new GameFiles(program.FS, index, first) };
}
