import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/hangtime.js";
import { cli, ROOT } from "../support/tools.js";
import { VIEWS } from "../support/views.js";

const RECORDINGS = join(ROOT, "crates/suite/recordings");

for (const game of readdirSync(RECORDINGS)) {
  test(`every ${game} recording replays bit for bit in wasm`, async () => {
    const hangtime = await load();
    const files = readdirSync(join(RECORDINGS, game));
    expect(files.length).toBeGreaterThan(4);
    for (const file of files) {
      const recording = JSON.parse(readFileSync(join(RECORDINGS, game, file), "utf8"));
      const player = hangtime.createSimulation(recording);
      const damage = [];
      const differs = recording.commands.findIndex((command, step) => {
        const { origin, velocity, onGround } = player.step(command);
        if (player.damage > 0) damage.push([step + 1, player.damage]);
        return [...origin, ...velocity, Number(onGround)].some(
          (value, column) => value !== Math.fround(recording.states[step][column]),
        );
      });
      expect(differs, file).toBe(-1);
      expect(damage, file).toEqual(recording.damage ?? []);
    }
  });
}

test("wasm and native give the same table and picture for seeded random links", async () => {
  const hangtime = await load();
  let seed = 1;
  const pick = (...choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  const narrow = { sweep: "min=60&max=90", gain: "min=300&max=340", hops: "hops=3" };
  for (let round = 0; round < 132; round++) {
    const view = VIEWS[round % VIEWS.length];
    const link = [
      `view=${view}&${narrow[view] ?? ""}`,
      `game=${pick("quake3", "quake3", "quake", "quakeworld", "quake2", "trepidation", "cpm", "cpma", "quakelive", "openarena", "et", "etlegacy", "rtcw")}`,
      `fps=${pick(30, 60, 77.7, 125, 144, 333)}&clock=${pick("cap", "display", "ideal", "live")}`,
      pick("", "", "client=ioquake3", "client=q2pro", "client=ezquake", "client=ironwail", "since_jump_ms=120"),
      pick(
        "",
        "jitter=1.5",
        "snap=none",
        "snap=truncate",
        "heading=33.3",
        "keys=diagonal",
        "keys=forward",
        "slope=12",
        "circle=1",
        "gravity=612.5",
      ),
      pick("", "pilot=best", "pilot=turn", "sprint=0", "hold_jump=1", "late=1", "floor=-512"),
    ].join("&");
    const figure = hangtime.computeFigure(link);
    expect(figure.table("csv"), link).toBe(cli("table", link, "--format", "csv"));
    expect(figure.svg() === cli("chart", link, "-o", "-"), link).toBe(true);
  }
});

test("bad input throws an Error that says what is allowed", async () => {
  const hangtime = await load();
  const player = hangtime.createSimulation();
  const scene = hangtime.computeFigure("").recording();
  const freed = (object) => {
    object.free();
    object.free();
    return object;
  };
  for (const [action, message] of [
    [() => hangtime.computeFigure("fps=abc"), 'fps can\'t be "abc": it must be a number from 0 to 10000.'],
    [() => hangtime.computeFigure(125), "link must be a string"],
    [() => hangtime.computeFigure("").table("xml"), "one of text, csv"],
    [() => hangtime.computeFigure("").inspect(91), "has 90 steps"],
    [() => hangtime.computeFigure("clock=ideal&fps=144").recording(), "No engine could make this run"],
    [() => hangtime.createSimulation({ game: "doom" }), 'game is "doom"'],
    [() => hangtime.checkRecording('{\n"game": 3}'), "line 2"],
    [() => hangtime.createSimulation({ ...scene, rules: { gravity: Number.NaN } }), "gravity must be finite, not NaN."],
    [() => hangtime.checkRecording(scene, { tolerance: "lots" }), 'tolerance must be a number, 0 or more, not "lots".'],
    [() => freed(hangtime.createSimulation()).step({ ms: 8 }), "This simulation can't be used after free()."],
    [() => freed(hangtime.computeFigure("")).svg(), "This figure can't be used after free()."],
    [() => player.step({ ms: 8.5 }), "ms is 8.5, but must be a whole number"],
    [() => player.step({ ms: 8, forward: 200 }), "from -128 to 127"],
    [() => player.step({ ms: 8, fwd: 1 }), "keys are ms, forward"],
    [() => player.step({ ms: 8, jump: true }), "no jump button"],
    [() => player.step({ ms: 8, sprint: true }), "no sprint button"],
  ]) {
    expect(action).toThrow(Error);
    expect(action).toThrow(message);
  }
  expect(player.state.origin).toEqual([0, 0, 24.125]);
});

test("a simulation says what its link has that is not used", async () => {
  const { createSimulation } = await load();
  expect(createSimulation("gravity=100").notes).toEqual([]);
  expect(createSimulation("gravty=100").notes).toEqual([expect.stringContaining("The nearest is gravity")]);
});

test("a check takes an ArrayBuffer, and names the step where the states run short", async () => {
  const hangtime = await load();
  const recording = hangtime.computeFigure("").recording();
  recording.states.length = 40;
  const buffer = await new Blob([JSON.stringify(recording)]).arrayBuffer();
  expect(hangtime.checkRecording(buffer)).toMatchObject({ matches: false, step: 41 });
});

test("the Wolfenstein games sprint by a button of their own", async () => {
  const { createSimulation } = await load();
  const speeds = [false, true].map((sprint) => {
    const player = createSimulation("game=et&start_speed=0");
    for (let step = 0; step < 40; step++) player.step({ ms: 8, forward: 127, sprint });
    return player.state.velocity[0];
  });
  expect(speeds).toEqual([256, 352]);
});

test("the ideal clock takes a step of fractional length", async () => {
  const player = (await load()).createSimulation("clock=ideal&snap=none");
  expect(player.step({ ms: 12.5, up: 127 }).velocity[2]).toBeCloseTo(260, 4);
});

test("a recording of a run checks out, and an edited one does not", async () => {
  const hangtime = await load();
  const recording = hangtime.computeFigure("view=hops&hops=2&game=quake").recording();
  expect(hangtime.checkRecording(recording).matches).toBe(true);
  recording.states[9][3] += 0.001;
  expect(hangtime.checkRecording(recording)).toMatchObject({ matches: false, step: 10 });
  expect(hangtime.checkRecording(recording, { tolerance: 0.01 }).matches).toBe(true);
});

test("the README's example prints what it says", () => {
  const example = readFileSync(join(ROOT, "README.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", example], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(printed.trim()).toBe("48.528 units after 90 steps");
  expect(example).toContain("// 48.528 units after 90 steps");
});

test("readDemo gives the command line's tables, sentence and pictures", async () => {
  const hangtime = await load();
  const paths = ["q3-125fps-events.dm_68", "oa-125fps-pmove-float.dm_71"].map((name) =>
    join(ROOT, "tests/demos", name),
  );
  const demos = paths.map((path) => hangtime.readDemo(readFileSync(path), path));
  for (const [index, demo] of demos.entries()) {
    const rows = (table) => JSON.parse(cli("demo", paths[index], "--table", table, "--format", "json"));
    expect([[demo.summary], demo.jumps, demo.snapshots]).toEqual(["summary", "jumps", "snapshots"].map(rows));
    expect(cli("demo", paths[index])).toContain(demo.sentence);
    for (const view of ["overview", "jump", "losses", "moments", "replay"])
      expect(demo.figure(`view=${view}`).svg()).toBe(cli("demo", paths[index], "--figure", `view=${view}`, "-o", "-"));
  }
  expect(demos[0].figure("", demos[1]).svg()).toBe(cli("demo", ...paths, "-o", "-"));
});

test("readDemo reads what it can, and names what it can't", async () => {
  const { readDemo } = await load();
  const bytes = readFileSync(join(ROOT, "tests/demos/q3-125fps.dm_68"));
  const cut = readDemo(new Uint8Array(bytes.subarray(0, 5000)).buffer);
  expect([cut.summary.ending, cut.notes.length]).toEqual(["truncated", 1]);
  expect(() => readDemo(bytes, "old.dm3")).toThrow("Quake III before 1.29");
  expect(() => readDemo("run.dm_68")).toThrow("bytes must be an ArrayBuffer");
  expect(() => readDemo(new Blob([bytes]))).toThrow("must be read first");
  expect(() => cut.figure("", {})).toThrow("rival must be a demo");
  cut.free();
  expect(() => cut.figure()).toThrow("after free()");
});
