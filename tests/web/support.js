// A static server on the loopback address, a headless browser, and a player of the game in it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = path.join(root, "build/web/site");
export const isFirefox = process.env.LEDGEHOP_BROWSER === "firefox";
export const chromiumOnly = { skip: isFirefox };
export const phone = {
  width: 844,
  height: 390,
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: !isFirefox,
};

const scratchFolders = fs.mkdtempSync(path.join(os.tmpdir(), "ledgehop-test-"));
process.once("exit", () => fs.rmSync(scratchFolders, { recursive: true, force: true }));

/** A new folder, which is removed at the end. */
export function scratch() {
  return fs.mkdtempSync(path.join(scratchFolders, "t"));
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Runs the desktop game with a home of its own, and returns its output. */
export function ledgehop(home, ...words) {
  const env = { PATH: process.env.PATH, HOME: home };
  const program = path.join(root, "build/release/bin/ledgehop");
  return execFileSync(program, words, { env, cwd: home, stdio: "pipe" }).toString().trim();
}

/** The desktop's link to a stage. */
export function stageLink(url, map, legend = "") {
  const home = writeFiles(scratch(), { "map.txt": map, "map.legend.toml": legend });
  return ledgehop(home, "share", "map.txt", "--site", url);
}

/** Two stages that holding right will clear. */
export function makePack(id, title = id) {
  const stages = "[[stage]]\nfile = 'a.txt'\n[[stage]]\nfile = 'b.txt'\n";
  return writeFiles(path.join(scratch(), id), {
    "pack.toml": `version = 1\nid = '${id}'\ntitle = '${title}'\n${stages}`,
    "a.txt": "P.o..G\n######\n",
    "b.txt": "P..G\n####\n",
  });
}

export function publish(pack) {
  ledgehop(pack, "pack", "publish", ".", `${pack}-web`);
  return `${pack}-web`;
}

/** Polls until the condition gives something, and returns that. */
export async function until(what, condition) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(20)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what()}`);
}

/** `folders` maps the start of a path to a folder. The server sends no header but a file's type. */
export async function serve(t, folders = { "/games/frog/": site }) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const served = { requests: [], holds: () => undefined };
  const server = http.createServer(async (request, response) => {
    const name = new URL(request.url, "http://x").pathname.replace(/\/$/, "/index.html");
    const start = Object.keys(folders).find((each) => name.startsWith(each));
    const file = start && path.join(folders[start], name.slice(start.length));
    if (!file || !fs.existsSync(file)) return response.writeHead(404).end();
    const bytes = fs.readFileSync(file);
    served.requests.push({ name, size: bytes.length });
    await served.holds(name);
    response.writeHead(200, {
      "Content-Type": types[path.extname(file)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  served.origin = `http://127.0.0.1:${server.address().port}`;
  served.url = served.origin + Object.keys(folders)[0];
  served.stop = () => (server.close(), server.closeAllConnections());
  t.after(served.stop);
  return served;
}

/** A browser with a fresh profile, unless it is given one. */
export async function launch(t, { profile, downloads = scratch(), webgl = false } = {}) {
  const names = isFirefox ? ["firefox", "firefox-esr"] : ["chromium", "google-chrome"];
  const executablePath = process.env.PATH.split(":")
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find(fs.existsSync);
  const args = ["--disable-quic", "--disable-component-update"];
  args.push(
    ...(webgl ? ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] : ["--disable-gpu"]),
  );
  if (process.getuid() === 0) args.push("--no-sandbox");
  const browser = await puppeteer.launch({
    executablePath,
    userDataDir: profile,
    ...(isFirefox
      ? {
          browser: "firefox",
          extraPrefsFirefox: {
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
          },
        }
      : { args, downloadBehavior: { policy: "allow", downloadPath: downloads } }),
  });
  t.after(() => browser.connected && browser.close());
  const downloaded = (name) => {
    const file = path.join(downloads, name);
    return until(
      () => file,
      () => fs.statSync(file, { throwIfNoEntry: false })?.size > 0 && file,
    );
  };
  return Object.assign(browser, { downloaded });
}

/** Runs in the page. Frames then come only when the test asks, and may hold five ticks. */
function takeOverFrames() {
  const due = [];
  let time = 0.5;
  window.requestAnimationFrame = (callback) => due.push(callback);
  window.runFrames = (ticks) => {
    for (; ticks > 0; ticks -= 5) {
      // A power of two keeps the sum exact, and the excess adds a tick only after days.
      time += (Math.min(ticks, 5) * Math.ceil((1000 / 60) * 2 ** 20)) / 2 ** 20;
      for (const callback of due.splice(0)) callback(time);
    }
  };
}

/** Runs in the page. The game then takes WebGL in software for a graphics card. */
function disguiseSoftwareWebgl() {
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A graphics card" : getParameter.call(this, name);
  };
}

export class Player {
  log = [];
  #seen = 0;

  /** `before` runs in the page before its own scripts. */
  static async open(
    browser,
    url,
    { viewport, stepped = false, webgl = false, network, before, start = "screen: " } = {},
  ) {
    const player = new Player();
    const page = await browser.newPage();
    Object.assign(player, { page, frame: page, stepped });
    page.on("console", (message) => player.log.push(message.text()));
    page.on("pageerror", (error) => player.log.push(`page error: ${error.message}`));
    await page.setViewport(viewport ?? { width: 960, height: 540 });
    if (stepped) await page.evaluateOnNewDocument(takeOverFrames);
    if (network) await page.emulateNetworkConditions(network);
    if (webgl) await page.evaluateOnNewDocument(disguiseSoftwareWebgl);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(url.replace(/(#|$)/, "?log-level=debug$1"));
    if (start) await player.started(start);
    return player;
  }

  async started(line = "screen: ") {
    await this.sees(line);
    await this.frames(2);
  }

  async reload() {
    this.#seen = this.log.length;
    await this.page.reload();
    await this.started("renderer: ");
  }

  /** Waits for a line of the log that came after the last one waited for, and returns it. */
  async sees(text) {
    const find = () =>
      this.log.findIndex((line, index) => index >= this.#seen && line.includes(text)) + 1;
    this.#seen = await until(
      () => `"${text}" in:\n${this.log.join("\n")}`,
      async () => find() || (this.stepped && (await this.frames(5))),
    );
    return this.log[this.#seen - 1];
  }

  get problems() {
    return this.log.filter((line) => /^(warning|error|page error)/.test(line));
  }

  async frames(count) {
    await this.frame.evaluate(async (left) => {
      if (window.runFrames) return window.runFrames(left);
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** Holds a key until the log says the text. */
  async holdUntil(key, text) {
    await this.page.keyboard.down(key);
    await this.sees(text);
    await this.page.keyboard.up(key);
  }

  /** Where a px of the game's screen is on the page. */
  async placeOf(x, y) {
    const box = await (await this.frame.$("#screen")).boundingBox();
    return [box.x + (x * box.width) / 960, box.y + (y * box.height) / 540];
  }

  async click(x, y, options) {
    await this.page.mouse.click(...(await this.placeOf(x, y)), options);
    await this.frames(2);
  }

  async drag([fromX, fromY], [toX, toY]) {
    await this.page.mouse.move(...(await this.placeOf(fromX, fromY)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.placeOf(toX, toY)), { steps: 8 });
    await this.page.mouse.up();
    await this.frames(2);
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(...(await this.placeOf(x, y)));
    await this.frames(2);
  }

  /** Answers the open dialog. */
  async type(text) {
    await this.frame.waitForSelector("dialog[open]");
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  /** The link that the dialog offers. */
  async offeredLink() {
    await until(
      () => "a dialog",
      () => this.frame.$("dialog[open]"),
    );
    return this.frame.$eval("#text", (field) => field.value);
  }

  /** Gives the file to the chooser that `open` makes the game open. */
  async choose(open, file) {
    const [chooser] = await Promise.all([
      this.page.waitForFileChooser(),
      this.frames(1).then(open),
    ]);
    await chooser.accept([file]);
  }

  async drop(file) {
    await this.frame.evaluate(
      (name, base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
        );
        const event = new Event("drop", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
      },
      path.basename(file),
      fs.readFileSync(file, "base64"),
    );
  }

  /** A file as the game has it, or "". */
  read(file) {
    return this.frame.evaluate((name) => {
      const { FS } = window.ledgehop;
      return FS.analyzePath(name).exists ? FS.readFile(name, { encoding: "utf8" }) : "";
    }, file);
  }

  /** With LEDGEHOP_SCREENSHOTS set to a folder, saves what the page shows there. */
  async screenshot(name, isWiped = false) {
    const folder = process.env.LEDGEHOP_SCREENSHOTS;
    if (!folder) return;
    if (isWiped) await this.frames(20);
    await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }
}
