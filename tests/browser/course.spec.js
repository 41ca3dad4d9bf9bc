// Drawing a course by the page alone: by mouse, by touch and by keyboard.

import {
  addressOf,
  chartOf,
  column,
  entries,
  expect,
  expectDrawn,
  press,
  query,
  sentence,
  settled,
  test,
  type,
} from "../support/page.js";

const LEDGE = "view=course&fps=60,125&ground=-64:0_256:0_256:64_448:64&jump_at=136";
const PARTED = /finishes at 125 fps, but at 60 fps hits the ledge \d+ units? too low/;

const handle = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name},`) });
const setting = async (page, name) => (await addressOf(page)).searchParams.get(name);
const expectSetting = (page, name, value) => expect.poll(() => setting(page, name)).toBe(value);

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Read off the first two points, which are level and this many units apart. */
async function pixelsAUnit(scope, apart) {
  await settled(scope);
  const [[left], [right]] = await Promise.all(["Point 1", "Point 2"].map((name) => middleOf(handle(scope, name))));
  return (right - left) / apart;
}

async function dragBy(page, element, [right, up]) {
  const [x, y] = await middleOf(element);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y - up, { steps: 5 });
  await page.mouse.up();
}

async function swipeBy(page, element, [right, up]) {
  const [x, y] = await middleOf(element);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const share of [0.3, 0.6, 1]) await touch("touchMove", { x: x + right * share, y: y - up * share });
  await touch("touchEnd");
}

/** From the front page to a ledge that 125 fps makes and 60 doesn't, which is then opened afresh. */
async function drawAJump(page, open, moveBy) {
  await open("");
  await page.getByRole("link", { name: "Level design" }).click();
  await page.getByRole("link", { name: "Course", exact: true }).click();
  await press(page, "Add: Ledge");
  await expect(sentence(page)).toContainText("is stopped by the wall at x = 384");
  await press(page, "Add: Jump");
  await expect(sentence(page)).toContainText("the player finishes, and rises");
  await moveBy(page, handle(page, "Level 3–4"), [0, 16 * (await pixelsAUnit(page, 448))]);
  await expectSetting(page, "ground", "-64:0_384:0_384:64_544:64");
  await expect(sentence(page)).toContainText(/finishes at 125 and 333 fps, but at 60 fps hits the ledge/);

  const tab = await page.context().newPage();
  await tab.goto((await addressOf(page)).href);
  await settled(tab);
  await expect(sentence(tab)).toHaveText(await sentence(page).textContent());
  expect(await column(tab, "finishes")).toEqual(["no", "yes", "yes"]);
}

test("a jump that needs 125 fps is drawn with a mouse, and its link opens it", ({ page, open }) =>
  drawAJump(page, open, dragBy));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the same is drawn with a finger", async ({ page, open }) => {
    await drawAJump(page, open, swipeBy);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a drag is one entry in the history, holds the picture still, and can't pass a neighbour", async ({
  page,
  open,
}) => {
  await open(LEDGE);
  const scale = await pixelsAUnit(page, 320);
  const before = await entries(page);
  const [[x, y], still] = await Promise.all(["Point 3", "Point 1"].map((name) => middleOf(handle(page, name))));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y - 160 * scale, { steps: 8 });
  await expect(sentence(page)).not.toHaveText(PARTED);
  await settled(page);
  expect((await middleOf(handle(page, "Point 1"))).map(Math.round)).toEqual(still.map(Math.round));
  await page.mouse.up();
  await expectSetting(page, "ground", "-64:0_256:0_256:224_448:64");
  expect(await entries(page)).toBe(before + 1);
  await page.goBack();
  await expect(sentence(page)).toHaveText(PARTED);
  await expect(handle(page, "Point 3")).toHaveAccessibleName(/x 256, z 64, 64 high, then 192 long/);
});

test("points are moved, added and removed by keyboard, and typed", async ({ page, open }) => {
  await open(LEDGE);
  await handle(page, "Level 1–2").focus();
  for (const key of ["+", "Shift+ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expectSetting(page, "ground", "-64:0_97:8_256:0_256:64_448:64");
  await expect(page.locator(".course-measure")).toHaveText("161.2 long at 2.8°, then 159.2 long at 2.9°");
  await page.getByRole("spinbutton", { name: "z" }).fill("-12.5");
  await page.keyboard.press("Enter");
  await expectSetting(page, "ground", "-64:0_97:-12.5_256:0_256:64_448:64");
  await handle(page, "Point 2").press("Delete");
  await expect.poll(() => query(page)).toBe(`?${LEDGE}`);
  await expect(handle(page, "Point 1")).toBeFocused();

  await page.getByRole("combobox", { name: "Part to edit" }).selectOption({ label: "Level 3–4" });
  await page.getByRole("combobox", { name: "Surface" }).selectOption("Slick");
  await expectSetting(page, "ground", "-64:0_256:0_256:64_448:64:slick");
});

test("a typed line that runs backward says so, and stays to be mended", async ({ page, open }) => {
  await open(LEDGE);
  await type(page, "Ground", "0:0, 300:0, 200:64");
  await expect(page.getByText("it runs backward from x = 300 to 200 at point 3")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Ground" })).toHaveValue("0:0, 300:0, 200:64");
  expect(await query(page)).toBe(`?${LEDGE}`);
});

test("a jump that is chosen has its take-offs found, and the best can be taken", async ({ page, open }) => {
  await open("view=course&ground=-64:0_400:0_600:0:none_700:0&jump_at=0_250");
  await handle(page, "Jump 2").click();
  await expectSetting(page, "find_jump", "2");
  await press(page, "Jump there");
  await expect(sentence(page)).toContainText("the player finishes");
  expect(await setting(page, "jump_at")).toMatch(/^0_3\d\d$/);
});

test("a typed x that would pass a neighbour is refused, and a piece that is added ends a zoom", async ({
  page,
  open,
}) => {
  await open(`${LEDGE}&min=200&max=300`);
  await handle(page, "Point 3").focus();
  const x = page.getByRole("spinbutton", { name: "x" });
  await x.fill("500");
  await x.press("Enter");
  expect(await x.evaluate((input) => input.validationMessage)).toContain("448");
  await press(page, "Add: Gap");
  await expect.poll(() => query(page)).toBe(`?${LEDGE.replace("448:64", "448:64_640:64:none_800:64")}`);
});

test("series that jump apart are edited apart", async ({ page, open }) => {
  await open("view=course&jump_at=10,20");
  await page.getByRole("radio", { name: "jump at 20" }).check();
  await handle(page, "Jump 1").press("ArrowRight");
  await expectSetting(page, "jump_at", "10,21");
});

test("Reach opens its gap as a course", async ({ page, open }) => {
  await open("view=reach&fps=60,125&gap=272");
  await page.getByRole("link", { name: "Open this gap as a course" }).click();
  await expect(sentence(page)).toContainText("finishes at 125 fps, but at 60 fps");
  await expect(handle(page, "Gap 2–3")).toHaveAccessibleName(/272 long/);
});

test("an embed has only the handles that its author allows", async ({ page, host }) => {
  const chart = (sliders) => `<hangtime-chart link="${LEDGE}" sliders="${sliders}"></hangtime-chart>`;
  await host(`${chart("jump_at")}${chart("fps")}`);
  const [open, shut] = [0, 1].map((index) => page.locator("hangtime-chart").nth(index));
  await expect(sentence(open)).toHaveText(PARTED);
  await expect(open.locator(".course-handle")).toHaveCount(1);
  await dragBy(page, handle(open, "Jump 1"), [-200, 0]);
  await expect(sentence(open)).toContainText(/doesn't finish|no run finishes/);
  await press(open, "Start again");
  await expect(sentence(open)).toHaveText(PARTED);
  await shut.scrollIntoViewIfNeeded();
  await expectDrawn(chartOf(shut));
  await expect(shut.locator(".course-handle, .course-tools")).toHaveCount(0);
});
