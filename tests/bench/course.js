// Dragging a point of a course, as its figure plays.

import { median, ms, visitor } from "./visitor.js";

const COURSES = [
  ["a ledge", "ground=-64:0_256:0_256:64_448:64&jump_at=136"],
  ["a ramp and 2,048 units of floor", "ground=-64:0_256:0_456:240_2048:240&jump_at=0&start_speed=800"],
];
const MOVES = 21;

/** Runs in the page: notes the time from each move of the pointer to the first chart after it. */
function timeMoves() {
  window.waits = [];
  let move;
  addEventListener("pointermove", () => (move = { at: performance.now(), from: window.drawn.length }), true);
  window.onChange = () => {
    if (!move || window.drawn.length === move.from) return;
    window.waits.push(window.drawn[move.from] - move.at);
    move = undefined;
  };
}

export async function* course(browser, site) {
  for (const [name, place] of COURSES) {
    const page = await visitor(browser, site).open(`view=course&fps=60,125,333&${place}`);
    const point = await page.waitForSelector('[aria-label^="Point 3,"]');
    const { x, y, width, height } = await point.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.evaluate(timeMoves);
    for (let move = 1; move <= MOVES; move++) {
      // Each is a whole square of the grid from the last, and comes while its take-offs may still be sought.
      await page.mouse.move(x + width / 2 + 16 * (1 + (move % 3)), y + height / 2);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const waits = await page.evaluate(() => window.waits);
    await page.browserContext().close();
    yield [`dragging a point to its painted chart, at 60, 125 and 333 fps: ${name}`, ms(median(waits)), "16 ms"];
  }
}
