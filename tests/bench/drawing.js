// Drawing six series, against uPlot with the same data at the same size.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, TARGET } from "../support/tools.js";

async function race([url, encoded, count]) {
  await (await import(`${url}lib/engine/explorer.js`)).loadExplorer();
  const { Figure } = await import(`${url}wasm/explorer.js`);
  const figure = new Figure(Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)));
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const drawFigure = () => {
    const drawing = figure.layOut(canvas, 900, 1, false, false);
    figure.paint(canvas);
    return drawing;
  };
  const { width, height } = drawFigure();

  const xs = Array.from({ length: count }, (_, index) => (10 * index) / count);
  const data = [
    xs,
    ...[0, 1, 2, 3, 4, 5].map((series) => xs.map((x) => 100 * series + 80 * Math.sin(x * (1 + 0.3 * series)))),
  ];
  const series = [{}, ...data.slice(1).map(() => ({ stroke: "#0b62c4", width: 2.25 }))];
  const plot = new uPlot(
    { width, height, series, scales: { x: { time: false } }, legend: { show: false } },
    data,
    document.body,
  );
  await new Promise(requestAnimationFrame);

  // Reading a pixel forces the drawing, most of whose cost is otherwise hidden.
  const rivals = [
    [drawFigure, canvas.getContext("2d")],
    [() => plot.batch(() => plot.setData(data)), plot.ctx],
  ];
  const times = [[], []];
  for (let round = 0; round < 201; round++) {
    for (const [index, [draw, context]] of rivals.entries()) {
      const began = performance.now();
      draw();
      context.getImageData(0, 0, 1, 1);
      times[index].push(performance.now() - began);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[100].toFixed(1));
}

export async function* drawing(browser, site) {
  for (const count of [1000, 20_000]) {
    const page = await browser.newPage();
    await page.goto(`${site.url}examples/`);
    await page.addScriptTag({ path: join(ROOT, "node_modules/uplot/dist/uPlot.iife.min.js") });
    const encoded = execFileSync(join(TARGET, "release/examples/bench_figure"), [`${count}`], {
      maxBuffer: 1 << 26,
    }).toString("base64");
    const [ours, theirs] = await page.evaluate(race, [site.build, encoded, count]);
    yield [`drawing six series of ${count.toLocaleString("en")} points`, `${ours} ms`, `uPlot's ${theirs} ms`];
    await page.close();
  }
}
