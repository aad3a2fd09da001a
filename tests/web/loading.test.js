// What is fetched, and when.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, Player, serve, stageLink, until } from "./support.js";

const flat = "P....G\n######\n";

test("the title needs under 5 MB even in Japanese, and all from the site's own folder", async (t) => {
  const server = await serve(t);
  const before = () => Object.defineProperty(navigator, "languages", { value: ["ja"] });
  const player = await Player.open(await launch(t), server.url, { before });
  const { started, fetched } = await player.page.evaluate(() => ({
    started: performance.getEntriesByName("started")[0].startTime,
    fetched: performance.getEntriesByType("resource").map((entry) => entry.toJSON()),
  }));
  assert.deepEqual(
    fetched.filter(({ name }) => !name.startsWith(server.url)),
    [],
  );
  const early = fetched.filter(
    ({ startTime, name }) => startTime < started || name.includes("/font-"),
  );
  const needed = server.requests.filter((request) =>
    early.some(({ name }) => name.endsWith(request.name)),
  );
  const sizes = new Map(needed.map(({ name, size }) => [name, size]));
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  assert.ok(total > 1e6 && total <= 5e6, `${total} bytes`);
  assert.deepEqual(
    [...sizes.keys()].filter((name) => /theme|ambience|title/.test(name)),
    [],
  );
});

test("a bar shows the progress, and a failed download says so", async (t) => {
  const server = await serve(t);
  server.holds = (name) => name.includes("program-") && new Promise(() => {});
  const player = await Player.open(await launch(t), server.url, { start: "" });
  const share = await until(
    () => "progress",
    () => player.page.$eval("progress", (bar) => bar.position > 0.1 && bar.position),
  );
  assert.ok(share < 0.5);
  await player.screenshot("loading");
  server.stop();
  await player.page.waitForSelector("#failure", { visible: true });
});

test("a later world's pictures come when a stage needs them first", async (t) => {
  const server = await serve(t);
  server.holds = (name) => name.includes("effects-") && new Promise(() => {}); // All else waits behind it.
  const link = stageLink(server.url, flat, "map.theme = 'tower'");
  const player = await Player.open(await launch(t), link, { start: "screen: play" });
  await player.holdUntil("ArrowRight", "screen: stage clear");
  assert.deepEqual(
    server.requests
      .filter(({ name }) => name.includes("-theme"))
      .map(({ name }) => name.match(/\w+-theme/)[0]),
    ["tower-theme"],
  );
  assert.deepEqual(player.problems, []);
});

test("once visited, the game and its editor work offline", async (t) => {
  const server = await serve(t);
  const browser = await launch(t);
  const first = await Player.open(browser, server.url, { stepped: true });
  await first.sees("offline: ready");
  await first.page.close();
  server.stop();

  const link = stageLink(server.url, flat, "map.theme = 'glacier'\nmap.title = '氷'");
  const player = await Player.open(browser, link, { start: "screen: play" });
  await player.press("Escape", "ArrowDown", "ArrowDown", "Enter");
  await player.sees("verdict: Can be won");
  assert.deepEqual(player.problems, []);
});
