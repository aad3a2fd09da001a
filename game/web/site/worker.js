// Runs one job of the editor's, such as the solver. The first message brings the program.
import { write } from "./files.js";
import { instantiate } from "./program.js";

self.onmessage = ({ data: { loaded, languages, parameters } }) => {
  /** @type {Message[]} */
  const inbox = [];
  /** @param {Uint8Array} bytes @param {number} type */
  const post = (bytes, type) => self.postMessage({ bytes, type });
  const ready = instantiate(loaded, { languages, parent: { inbox, post } });
  self.onmessage = async ({ data: message }) => {
    try {
      const { program } = await ready;
      for (const [path, bytes] of message.files) write(program.FS, path, bytes);
      inbox.push(message);
      program.callMain(parameters);
    } catch (error) {
      reportError(error); // Unlike a rejected promise, this reaches the page.
    }
  };
};
