import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import {
  isFirefox,
  launch,
  ledgehop,
  Player,
  scratch,
  serve,
  stageLink,
  until,
  writeFiles,
} from "./support.js";

async function openNewStage(player) {
  await player.press("ArrowLeft", "ArrowLeft", "Enter");
  await player.click(290, 20);
  await player.sees("verdict: Can be won");
}

test("a stage is drawn, solved, shared, and raced in a fresh profile", async (t) => {
  const { url } = await serve(t);
  const maker = await Player.open(await launch(t), url, { stepped: true });
  await openNewStage(maker);
  assert.ok(maker.page.workers().length > 0 || isFirefox);
  await maker.drag([500, 385], [500, 62]); // A wall up to the sky.
  await maker.sees("verdict: Not sure");
  await maker.click(500, 385, { button: "right" });
  await maker.sees("verdict: Can be won");
  await maker.screenshot("editor");
  await maker.press("F5");
  await maker.holdUntil("ArrowRight", "screen: editor");
  await maker.press("l", "Enter");
  const link = await maker.offeredLink();
  await maker.screenshot("share");
  assert.ok(link.startsWith(`${url}#stage=1.`));
  const unpacked = inflateSync(Buffer.from(link.split("=1.")[1], "base64url")).toString();
  assert.match(unpacked, /\0g(\d+\n)?\d+ right\n/); // A ghost that did not clear would be a problem.
  assert.equal(await maker.page.evaluate(() => location.hash), new URL(link).hash);

  const friend = await Player.open(await launch(t), link, {
    stepped: true,
    start: "screen: play",
  });
  await friend.frames(20);
  await friend.page.keyboard.down("ArrowRight");
  await friend.frames(50);
  await friend.screenshot("race");
  await friend.sees("screen: stage clear");
  const mapOf = async (player) => (await player.read("/browser/last.replay")).match(/^map \w+/m)[0];
  assert.equal(await mapOf(friend), await mapOf(maker));
  assert.deepEqual([...maker.problems, ...friend.problems], []);
});

test("the browser makes the very link that the desktop makes", async (t) => {
  const { url } = await serve(t);
  const home = writeFiles(scratch(), {
    "map.txt": "P.o.w....G\n##########\n",
    "map.legend.toml": "map.title = 'Ponds'\nmap.theme = 'marsh'",
  });
  const link = ledgehop(home, "share", "map.txt", "--site", url);
  const player = await Player.open(await launch(t), link, { stepped: true, start: "screen: play" });
  await player.press("Escape", "ArrowDown", "ArrowDown", "Enter");
  await player.sees("screen: editor");
  await player.press("l");
  assert.equal(await player.offeredLink(), link);
});

test("a damaged link leads to the title and a message, and a link's text stays text", async (t) => {
  const { url } = await serve(t);
  const link = stageLink(
    url,
    "P..G\n####\n",
    `map.title = '<img src=x onerror="document.title=1">'`,
  );
  const player = await Player.open(await launch(t), link.slice(0, -6), { stepped: true });
  await player.sees("damaged or cut off");
  await player.screenshot("damaged", true);
  await player.page.evaluate((hash) => void (location.hash = hash), new URL(link).hash);
  await player.sees("screen: play");
  await player.holdUntil("ArrowRight", "screen: stage clear");
  await player.frames(100);
  await player.press("ArrowDown", "Enter");
  await player.offeredLink();
  assert.deepEqual(await player.page.evaluate(() => [document.title, document.images.length]), [
    "Ledgehop",
    1,
  ]);
});

test("unsaved work outlasts the tab, and a stage is saved under a Japanese name", async (t) => {
  const { url } = await serve(t);
  const browser = await launch(t);
  const first = await Player.open(browser, url, { stepped: true });
  await first.sees("offline: ready"); // Firefox reports a download that the reload cuts off.
  await openNewStage(first);
  await first.drag([500, 385], [500, 62]);
  await first.reload();

  await first.press("ArrowLeft", "ArrowLeft", "Enter");
  await first.sees("screen: recovery");
  await first.press("Enter");
  await first.sees("verdict: Not sure");
  await first.page.keyboard.down("Control");
  await first.press("s");
  await first.page.keyboard.up("Control");
  await first.type("壁");
  await first.sees("Saved /browser/maps/壁.tmj");

  assert.deepEqual(first.problems, []);

  const second = await Player.open(browser, url, { stepped: true });
  await until(
    () => "the stage",
    () => second.read("/browser/maps/壁.tmj"),
  );
  assert.equal(await second.read("/browser/drafts/1/stage.tmj"), "");
});
