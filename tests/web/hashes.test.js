// The browser plays just as the desktop does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { launch, ledgehop, Player, root, scratch, serve, writeFiles } from "./support.js";

const inProject = (name) => path.join(root, name);
const replaysIn = (folder) =>
  fs
    .readdirSync(inProject(folder))
    .filter((name) => name.endsWith(".replay"))
    .map((name) => inProject(`${folder}/${name}`));
const bundled = (name) => `/game/share/ledgehop/${name}`;

async function open(t) {
  const player = await Player.open(await launch(t), (await serve(t)).url, { stepped: true });
  return {
    /** Returns the folder's path in the page. */
    async upload(folder) {
      const files = fs
        .readdirSync(folder, { recursive: true })
        .filter((name) => fs.statSync(path.join(folder, name)).isFile())
        .map((name) => [
          path.join("/test", folder, name),
          fs.readFileSync(path.join(folder, name), "base64"),
        ]);
      await player.page.evaluate((all) => {
        for (const [name, base64] of all) {
          window.ledgehop.FS.mkdirTree(name.replace(/\/[^/]*$/, ""));
          window.ledgehop.FS.writeFile(
            name,
            Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
          );
        }
      }, files);
      return path.join("/test", folder);
    },
    check: (map, text) =>
      player.page.evaluate(
        (mapFile, recording) => {
          window.ledgehop.FS.writeFile("/tmp/run.replay", recording);
          return window.ledgehop.checkRecording(mapFile, "/tmp/run.replay");
        },
        map,
        text,
      ),
    async expectMatch(map, file) {
      const text = fs.readFileSync(file, "utf8");
      assert.equal(
        await this.check(map, text),
        `matches ${text.match(/^hash /gm).length} hashes`,
        file,
      );
    },
  };
}

const mapOf = (file) => path.basename(fs.readFileSync(file, "utf8").match(/^map \w+ (.*)$/m)[1]);

const withEndlessLives = (keys) =>
  `version 1\nmap ${"0".repeat(16)}\ntuning ${"0".repeat(16)}\nassist endless_lives\n${keys}\nend\n`;

/** Lines of keys that are the same for a seed. */
function restlessKeys(seed, count) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const choices = ["right", "right jump", "right action", "left", "left jump", "up", "down", ""];
  return Array.from({ length: count }, () => `${1 + below(30)} ${choices[below(choices.length)]}`);
}

test("every recording gives the same hashes", async (t) => {
  const game = await open(t);
  const home = scratch();
  /** The desktop gives a typed replay its hashes. */
  const recorded = (map, replay, ...more) => {
    ledgehop(home, "sim", map, "--replay", replay, "--record", "run.replay", ...more);
    return path.join(home, "run.replay");
  };

  await t.test("the stored routes, and the ghosts of a game that 2.0.0 finished", async () => {
    const folders = [
      ["maps/adventure/replays", "maps/adventure"],
      ["maps/campaign/replays", "maps/campaign"],
      ["tests/frozen/v2/finished/ghosts", "maps/adventure"],
    ];
    for (const [replays, maps] of folders) {
      assert.ok(replaysIn(replays).length >= 12);
      for (const file of replaysIn(replays))
        await game.expectMatch(bundled(`${maps}/${mapOf(file)}`), file);
    }
  });

  await t.test("the ghost and the long runs of 1.0.0, and the example", async () => {
    const [ghost] = replaysIn("tests/frozen/v1/ghosts");
    await game.expectMatch(
      bundled("maps/campaign/1-1.txt"),
      recorded(inProject("maps/campaign/1-1.txt"), ghost),
    );
    const runs = await game.upload(inProject("tests/frozen/v1/runs"));
    for (const file of replaysIn("tests/frozen/v1/runs")) {
      const map = file.replace(/replay$/, "csv");
      writeFiles(home, { "endless.replay": withEndlessLives(fs.readFileSync(file)) });
      await game.expectMatch(`${runs}/${path.basename(map)}`, recorded(map, "endless.replay"));
    }
    const examples = await game.upload(inProject("maps/examples"));
    await game.expectMatch(
      `${examples}/missed-jump.txt`,
      recorded(
        inProject("maps/examples/missed-jump.txt"),
        inProject("maps/examples/missed-jump.replay"),
      ),
    );
  });

  await t.test(
    "the recordings of each release that need a plugin, which is a module here",
    async () => {
      for (const release of ["tests/frozen/v2", "tests/frozen/v3"]) {
        const folder = await game.upload(inProject(release));
        await game.expectMatch(`${folder}/pack/one.txt`, inProject(`${release}/run.replay`));
      }

      const pack = writeFiles(scratch(), {
        "pack.toml": "version = 1\n[[stage]]\nfile = 'map.csv'\n",
        "map.csv": fs.readFileSync(inProject("tests/frozen/v1/map.csv")),
        "plugins/.keep": "",
      });
      ledgehop(
        pack,
        "plugin",
        "build",
        inProject("tests/frozen/v1/veteran.c"),
        "plugins/veteran.wasm",
      );
      await game.expectMatch(
        `${await game.upload(pack)}/map.csv`,
        inProject("tests/frozen/v1/run.replay"),
      );
    },
  );

  await t.test(
    "runs that stray from the adventure's routes, and from each example's start",
    async () => {
      for (const [index, file] of replaysIn("maps/adventure/replays").entries()) {
        const route = fs.readFileSync(file, "utf8").match(/^\d.*/gm);
        const keys = [
          ...route.slice(0, (route.length * (4 + (index % 6))) / 10),
          ...restlessKeys(index + 1, 150),
        ];
        writeFiles(home, { "stray.replay": withEndlessLives(keys.join("\n")) });
        const map = `maps/adventure/${mapOf(file)}`;
        await game.expectMatch(bundled(map), recorded(inProject(map), "stray.replay"));
      }
      const examples = await game.upload(inProject("maps/examples"));
      writeFiles(home, { "stray.replay": withEndlessLives(restlessKeys(7, 300).join("\n")) });
      for (const name of fs
        .readdirSync(inProject("maps/examples"))
        .filter((each) => each.endsWith(".txt")))
        await game.expectMatch(
          `${examples}/${name}`,
          recorded(inProject(`maps/examples/${name}`), "stray.replay"),
        );
    },
  );

  await t.test("a changed key is noticed", async () => {
    const text = fs.readFileSync(inProject("maps/campaign/replays/1-1.replay"), "utf8");
    const result = await game.check(
      bundled("maps/campaign/1-1.txt"),
      text.replace(/^(\d+) right$/m, "$1 left"),
    );
    assert.match(result, /differs from the recording/);
  });
});
