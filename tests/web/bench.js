// Times the title and a frame in a headless browser. Each figure is the median of 5 runs.
import fs from "node:fs";
import path from "node:path";
import { isFirefox, launch, ledgehop, Player, root, scratch, serve } from "./support.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Runs the work with what a test's `t` would give it, and cleans up. */
async function alone(work) {
  const endings = [];
  try {
    return await work({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings) await ending();
  }
}

async function report(name, unit, measure) {
  const runs = [];
  for (let run = 0; run < 5; ++run) runs.push([await alone(measure)].flat());
  console.log(
    `${name}: ${runs[0].map((_, at) => median(runs.map((run) => run[at])).toFixed(2)).join(", ")} ${unit}`,
  );
}

const startTime = (player) =>
  player.page.evaluate(() => performance.getEntriesByName("started")[0].startTime / 1000);

async function timeToTitle(t, megabits) {
  const { url } = await serve(t);
  const browser = await launch(t);
  const network = megabits && { download: (megabits * 1e6) / 8, upload: 1e6, latency: 40 };
  const first = await Player.open(browser, url, { network });
  const cold = await startTime(first);
  if (megabits) return cold;
  await first.sees("offline: ready");
  await first.page.close();
  return [cold, await startTime(await Player.open(browser, url))];
}

/** Runs in the page. Notes the start and the length of each frame's script. */
function timeFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.push([start, performance.now() - start]);
    });
}

async function costOfAFrame(t, stage, webgl) {
  const { url } = await serve(t);
  const link = ledgehop(
    scratch(),
    "share",
    path.join(root, "maps/adventure", stage),
    "--site",
    url,
  );
  const player = await Player.open(await launch(t, { webgl }), link, { webgl, before: timeFrames });
  await player.sees("offline: ready");
  await player.page.keyboard.down("ArrowRight");
  const times = await player.page.evaluate(async () => {
    window.frameTimes = [];
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return window.frameTimes;
  });
  return [
    median(times.map(([, length]) => length)),
    ((times.length - 1) * 1000) / (times.at(-1)[0] - times[0][0]),
  ];
}

async function costOfATick(t) {
  const player = await Player.open(await launch(t), (await serve(t)).url, { stepped: true });
  await player.sees("offline: ready");
  const names = ["meadow-2b", "marsh-3", "cave-4", "peak-5", "tower-7"];
  const ticks = names
    .flatMap((name) =>
      fs
        .readFileSync(path.join(root, `maps/adventure/replays/${name}.replay`), "utf8")
        .match(/^\d+/gm),
    )
    .reduce((sum, count) => sum + Number(count), 0);
  const milliseconds = await player.page.evaluate((stages) => {
    const folder = "/game/share/ledgehop/maps/adventure";
    const start = performance.now();
    for (const name of stages)
      window.ledgehop.checkRecording(`${folder}/${name}.txt`, `${folder}/replays/${name}.replay`);
    return performance.now() - start;
  }, names);
  return (milliseconds * 1000) / ticks;
}

async function editorsAnswer(t) {
  const player = await Player.open(await launch(t), (await serve(t)).url);
  await player.sees("offline: ready");
  await player.press("ArrowLeft", "ArrowLeft", "Enter");
  await player.click(290, 20);
  await player.sees("verdict: Can be won");
  await player.frames(120);
  await player.page.mouse.click(...(await player.placeOf(500, 385)));
  const start = performance.now();
  await player.sees("verdict: Still");
  await player.sees("verdict: Can be won");
  return (performance.now() - start) / 1000;
}

await report("time_to_title (first visit, next visit)", "s", (t) => timeToTitle(t));
if (!isFirefox) await report("time_to_title at 10 Mbit/s", "s", (t) => timeToTitle(t, 10));
for (const stage of ["meadow-1b.txt", "cave-1.txt"])
  for (const webgl of isFirefox ? [false] : [false, true])
    await report(
      `frame of ${stage}, ${webgl ? "WebGL" : "processor"}`,
      "(ms of script, frames a second)",
      (t) => costOfAFrame(t, stage, webgl),
    );
await report("tick of a stored route, with loading", "µs", costOfATick);
await report("editors_answer", "s", editorsAnswer);
