import { TOPICS } from "../../dist/figures/claims.js";
import { judge, written } from "../../dist/figures/verdict.js";
import { load } from "../../dist/hangtime.js";
import { expect, test } from "../support/page.js";

const CLAIMS = TOPICS.flatMap(({ claims }) => claims);

/** The claims that the game contradicts, with its value. Every other one must hold. */
const CONTRADICTED = {
  "steps-to-stop": ["Only without rounding", "44 steps"],
};

test("each claim gets its verdict, on the page as in Node", async ({ page, site }) => {
  const hangtime = await load();
  await page.goto(`${site.url}figures.html#apex`);
  await expect(page.getByRole("status")).toContainText(`Of ${CLAIMS.length} claims`);
  await expect(page.locator("#apex")).toBeInViewport();

  const contradicted = {};
  for (const claim of CLAIMS) {
    const { unrounded, real, verdict } = judge(hangtime, claim);
    if (verdict !== "Holds") contradicted[claim.id] = [verdict, written(real, claim)];
    await expect(page.locator(`#${claim.id} dd`)).toContainText([
      written(claim.quoted, claim),
      written(unrounded, claim),
      written(real, claim),
      verdict,
    ]);
    await expect(page.locator(`#${claim.id} a`).first()).toHaveAttribute("href", `./?${claim.link}`);
    expect(hangtime.computeFigure(claim.link).notes.join(), claim.id).not.toMatch(
      /not a setting|not apply|no effect|no step/,
    );
  }
  expect(contradicted).toEqual(CONTRADICTED);
  const anchors = [...TOPICS, ...CLAIMS].map(({ id }) => id);
  expect(new Set(anchors).size).toBe(anchors.length);
});
