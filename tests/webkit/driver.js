// WebKitGTK, through its WebDriver and on a display of its own. Playwright can drive only its own build.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { listen } from "../support/server.js";
import { onPath } from "../support/tools.js";

const DRIVER = onPath("WebKitWebDriver");
const DISPLAY = onPath("xvfb-run");
export const hasWebKit = Boolean(DRIVER && DISPLAY);

export async function startWebKit() {
  const { origin, close } = await listen();
  close();
  const driver = spawn(DISPLAY, ["--auto-servernum", DRIVER, `--port=${new URL(origin).port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const post = async (path, body) => {
    const response = await fetch(origin + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post("/session", { capabilities: {} });
    return {
      stop,
      goto: (url) => post(`/session/${sessionId}/url`, { url }),
      /** Runs a function in the page. Any functions among its arguments go as their text. */
      run(action, ...values) {
        const written = values.map((value) => (typeof value === "function" ? value : JSON.stringify(value)));
        return post(`/session/${sessionId}/execute/sync`, { script: `return (${action})(${written})`, args: [] });
      },
    };
  } catch (error) {
    stop();
    throw error;
  }
}
