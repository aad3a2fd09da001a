import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, makePack, Player, publish, root, scratch, serve, site, until } from "./support.js";

const progressOf = (player) => player.read("/browser/progress.toml");
const hasCleared = async (player, stage = "a.txt") =>
  new RegExp(`"${stage}"[^[]*best_ticks`).test(await progressOf(player));
const caves = publish(makePack("caves"));

/** Returns on the very frame that earns the progress. */
async function clearStage(player) {
  await player.page.bringToFront();
  await player.press("Enter");
  await player.page.keyboard.down("ArrowRight");
  await player.page.evaluate(() => {
    const { FS } = window.ledgehop;
    for (
      let frames = 0;
      frames < 600 &&
      !FS.readFile("/browser/progress.toml", { encoding: "utf8" }).includes("best_ticks");
      ++frames
    )
      window.runFrames(1);
  });
}

const open = (browser, url, options) => Player.open(browser, url, { stepped: true, ...options });

test("a clear and its ghost outlast closing the tab at once, a reload and the browser", async (t) => {
  const { url } = await serve(t, { "/": caves });
  const profile = scratch();
  const browser = await launch(t, { profile });
  const first = await open(browser, url);
  await clearStage(first);
  await first.page.close();

  const second = await open(browser, url);
  assert.ok(await hasCleared(second));
  await second.reload();
  assert.ok(await hasCleared(second));
  await browser.close();

  const third = await open(await launch(t, { profile }), url);
  assert.ok(await hasCleared(third));
  const ghosts = await third.page.evaluate(() => window.ledgehop.FS.readdir("/browser/ghosts"));
  assert.equal(ghosts.filter((name) => name.endsWith(".replay")).length, 1);
});

test("games on one host keep their saves apart, and a game that moves keeps its own", async (t) => {
  const hills = publish(makePack("hills"));
  const { origin } = await serve(t, {
    "/1/": caves,
    "/2/": hills,
    "/3/": site,
    "/4/": caves,
    "/5/": site,
  });
  const browser = await launch(t);
  await clearStage(await open(browser, `${origin}/1/`));
  assert.equal(await hasCleared(await open(browser, `${origin}/2/`)), false);
  assert.ok(await hasCleared(await open(browser, `${origin}/4/index.html`)));

  const plain = await open(browser, `${origin}/3/`);
  assert.equal(await progressOf(plain), "");
  await plain.drop(path.join(root, "tests/frozen/v2/finished/progress.toml"));
  await plain.sees("Added the progress");
  assert.equal(await progressOf(await open(browser, `${origin}/5/`)), "");
});

test("two tabs of one game lose none of each other's progress", async (t) => {
  const { url } = await serve(t, { "/": caves });
  const browser = await launch(t);
  const [first, second] = [await open(browser, url), await open(browser, url)];
  await clearStage(first);
  await second.page.bringToFront();
  await until(
    () => "the other tab's save",
    () => hasCleared(second),
  );
  await second.drop(path.join(root, "tests/frozen/v2/finished/progress.toml"));
  await second.sees("Added the progress");
  const third = await open(browser, url);
  assert.ok((await hasCleared(third)) && (await hasCleared(third, "tower-6.txt")));
});

test("a file that is removed and written again at once is stored", async (t) => {
  const player = await open(await launch(t), (await serve(t)).url);
  await player.page.evaluate(async () => {
    const { FS } = window.ledgehop;
    FS.writeFile("/browser/a", "old");
    await null; // The page stores its changes between two such steps.
    FS.rename("/browser/a", "/browser/b");
    await null;
    FS.writeFile("/browser/a", "new");
  });
  await player.sees("offline: ready");
  await player.reload();
  assert.deepEqual(
    [await player.read("/browser/a"), await player.read("/browser/b")],
    ["new", "old"],
  );
});

const refusals = {
  "has no storage": () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  "is full": () =>
    void (IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    }),
};
for (const [trouble, before] of Object.entries(refusals)) {
  test(`if the browser ${trouble}, the game says so once and plays on`, async (t) => {
    const player = await open(await launch(t), (await serve(t, { "/": caves })).url, { before });
    await player.screenshot("refused", true);
    await clearStage(player);
    await player.sees("screen: stage clear");
    assert.ok(await hasCleared(player));
    assert.equal(player.problems.length, 1, player.problems.join());
    assert.match(player.problems[0], /refuses to store/);
  });
}

test("the desktop's progress is loaded from a file, and saved to one", async (t) => {
  const browser = await launch(t);
  const player = await open(browser, (await serve(t)).url);
  await player.press(
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "ArrowUp",
    "ArrowUp",
    "Enter",
    "ArrowDown",
  );
  await player.choose(
    () => player.press("Enter"),
    path.join(root, "tests/frozen/v2/finished/progress.toml"),
  );
  await player.sees("Added the progress");
  await player.press("ArrowUp", "Enter");
  const saved = fs.readFileSync(await browser.downloaded("progress.toml"), "utf8");
  assert.equal(saved, await progressOf(player));
  assert.equal(saved.match(/^best_ticks/gm).length, 30);
});
