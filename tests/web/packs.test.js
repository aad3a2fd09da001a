import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, ledgehop, makePack, Player, root, scratch, serve, writeFiles } from "./support.js";

/** A pack whose first stage has one body of a module's kind, with this `update`. */
function packWithModule(name, update) {
  const pack = writeFiles(makePack(name), {
    "a.txt": "P.x..#.G\n########\n",
    "a.legend.toml": "helper = ['x']\n",
    "plugins/helper.cpp": `#include <ledgehop/enemy.hpp>
      using namespace ledgehop;
      struct Helper {
        static constexpr Kind kind{.name = "helper", .hitbox = {28, 28}, .harmful = false, .changes_tiles = true};
        void update(Body& body, Tick& tick) { ${update} }
      };
      LEDGEHOP_EXPORT(Helper)`,
  });
  ledgehop(pack, "plugin", "build", "plugins/helper.cpp", "plugins/helper.wasm");
  execFileSync("zip", ["-qr", `../${name}.zip`, "."], { cwd: pack });
  return pack;
}

test("a dropped pack is kept, and plays with its module, also in the editor's solver", async (t) => {
  // Holding right wins only if the module takes the wall away.
  const pack = packWithModule("diggers", "tick.set_tile({170, 10}, Tile::air);");
  const player = await Player.open(await launch(t), (await serve(t)).url, { stepped: true });
  await player.drop(`${pack}.zip`);
  await player.sees("Installed 'diggers'");
  await player.sees("screen: stage select");
  await player.reload();

  await player.click(820, 513);
  await player.sees("screen: packs");
  await player.frames(30);
  await player.screenshot("packs");
  await player.click(600, 120);
  await player.sees("screen: stage select");
  await player.press("Enter");
  await player.holdUntil("ArrowRight", "screen: stage clear");

  await player.press("Escape", "Escape");
  await player.click(670, 513);
  await player.sees("screen: make");
  await player.choose(() => player.click(470, 20), `${pack}.zip`);
  await player.sees("verdict: Can be won");
  assert.deepEqual(player.problems, []);
});

test("a module's endless loop runs out of fuel, and the stage plays on", async (t) => {
  const pack = packWithModule(
    "stuck",
    "for (volatile int turn = 0; body.box.w > 5;) turn = turn + 1;",
  );
  const player = await Player.open(await launch(t), (await serve(t)).url, { stepped: true });
  await player.drop(`${pack}.zip`);
  await player.sees("screen: stage select");
  await player.press("Enter");
  await player.sees("ran out of fuel");
  await player.page.keyboard.down("ArrowRight");
  await player.frames(60);
  await player.holdUntil("z", "screen: stage clear");
});

test("the example pack is chosen from a file, and a file that is no pack says so", async (t) => {
  const player = await Player.open(await launch(t), (await serve(t)).url, { stepped: true });
  await player.press("ArrowLeft", "Enter");
  await player.choose(
    () => player.click(300, 20),
    path.join(writeFiles(scratch(), { "a.zip": "hello" }), "a.zip"),
  );
  await player.sees("a.zip: ");
  await player.choose(
    () => player.click(300, 20),
    path.join(root, "build/release/share/ledgehop/packs/burrs.zip"),
  );
  await player.sees("Installed '");
});

async function expectPlayableSite(t, zip, title) {
  const folder = scratch();
  execFileSync("unzip", ["-q", zip, "-d", folder]);
  const player = await Player.open(
    await launch(t),
    (await serve(t, { "/html/1234/": folder })).url,
    { stepped: true, start: "screen: stage select" },
  );
  assert.equal(await player.page.title(), title);
  await player.screenshot("published", true);
  await player.press("Enter");
  await player.holdUntil("ArrowRight", "screen: stage clear");
  assert.deepEqual(player.problems, []);
}

test("a published zip opens straight on its pack", async (t) => {
  const title = '</title><script>document.title = "hacked"</script> & 蛙';
  const pack = makePack("odd", title);
  ledgehop(pack, "pack", "publish", ".", "../odd-web.zip");
  await expectPlayableSite(t, path.join(pack, "../odd-web.zip"), title);
});

test("LONG the editor in the browser makes a pack, exports it and publishes it", async (t) => {
  const browser = await launch(t);
  const player = await Player.open(browser, (await serve(t)).url, { stepped: true });
  await player.press("ArrowLeft", "ArrowLeft", "Enter");
  await player.click(380, 20);
  await player.type("Frogs");
  await player.sees("screen: editor");
  await player.press("p");
  await player.screenshot("pack", true);
  await player.click(350, 54);
  await player.sees("screen: exported");
  assert.match(ledgehop(scratch(), "check", await browser.downloaded("frogs.zip")), /Frogs/);
  await player.press("Escape");
  await player.click(420, 54);
  await player.sees("screen: exported");
  const zip = await browser.downloaded("frogs-web.zip");
  assert.ok(fs.statSync(zip).size > 1e7);
  await expectPlayableSite(t, zip, "Frogs");
});
