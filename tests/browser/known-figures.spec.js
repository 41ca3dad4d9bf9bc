import { load } from "../../dist/hangtime.js";
import { TOPICS } from "../../web/figures/claims.js";
import { judge, written } from "../../web/figures/verdict.js";
import { expect, test } from "../support/page.js";

const CLAIMS = TOPICS.flatMap(({ claims }) => claims);

/** The claims that the game contradicts, with its value. Every other one must hold. */
const CONTRADICTED = {
  "steps-to-stop": ["Only without rounding", "44 steps"],
  "air-push-step": ["Only without rounding", "3 units/s"],
  "best-angles": ["Only without rounding", "11.35, 37.48, 50.59°"],
  "gain-any-step": ["Only without rounding", "303.61 units/s²"],
  "gain-jump-held": ["Only without rounding", "215.77 units/s²"],
  apex: ["Only without rounding", "48.528 units"],
  "apex-time": ["Only without rounding", "0.36 s"],
  "apex-125": ["Does not hold", "48.19 units"],
  "best-rates": ["Does not hold", "1 of 7"],
  "classic-table": ["Does not hold", "0 of 83"],
};

test("each claim gets its verdict, on the page as in Node", async ({ page, site }) => {
  const hangtime = await load();
  await page.goto(`${site.url}figures.html#apex`);
  await expect(page.getByRole("status")).toContainText(`Of ${CLAIMS.length} claims`);
  await expect(page.locator("#apex")).toBeInViewport();

  const cards = await page.locator(".claim").evaluateAll((all) => {
    const shown = (card) => ({
      values: [...card.querySelectorAll("dd")].map((value) => value.firstChild.data),
      link: card.querySelector("a").getAttribute("href"),
    });
    return Object.fromEntries(all.map((card) => [card.id, shown(card)]));
  });
  const sourceLines = page.locator(".claim", { has: page.locator(".sources a[href*='#L']") });
  await expect(sourceLines).toHaveCount(CLAIMS.length);
  const contradicted = {};
  for (const claim of CLAIMS) {
    const { unrounded, real, verdict } = judge(hangtime, claim);
    if (verdict !== "Holds") contradicted[claim.id] = [verdict, written(real, claim)];
    expect(cards[claim.id], claim.id).toEqual({
      values: [written(claim.quoted, claim), written(unrounded, claim), written(real, claim), verdict],
      link: `./?${claim.link}`,
    });
    const { notes, sentence } = hangtime.computeFigure(claim.link);
    expect(notes.join(), claim.id).not.toMatch(/not a setting|not apply|no effect|no step/);
    expect(sentence, claim.id).not.toMatch(/in 0 s/);
    // Each has an address of its own, so it can't lean on the one before.
    expect(claim.claim).toMatch(/^(?!It |That ).*Quake|^Quake/);
  }
  expect(contradicted).toEqual(CONTRADICTED);
  const anchors = [...TOPICS, ...CLAIMS].map(({ id }) => id);
  expect(new Set(anchors).size).toBe(anchors.length);
});

test("the chart of a claim about strafing says its number, at its speed", async () => {
  const hangtime = await load();
  const SHOWN = {
    "quake-air-push": ["push of 25.6", "push of 2.56"],
    "proper-rule": ["each second under the rule as shipped", "loses"],
    "gain-a-step": ["from 320 to 322.54", "from 500 to 501.63"],
    "gain-a-second": ["at 500 units/s", "gives 204"],
    "gain-any-step": ["at 320 units/s", "gives 316"],
    "gain-jump-held": ["at 320 units/s", "gives 212"],
    "quake-gain": ["at 320 units/s", "adds 101 units/s"],
    "quake-gain-a-frame": ["at 320 units/s", "100 units/s each second at 72 fps and 50 at 36 fps"],
  };
  for (const [id, phrases] of Object.entries(SHOWN)) {
    const { sentence, details } = hangtime.computeFigure(CLAIMS.find((claim) => claim.id === id).link);
    for (const phrase of phrases) expect([sentence, ...details].join(" "), id).toContain(phrase);
  }
});
