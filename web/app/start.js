// This file imports nothing up front, so that it can still say so when a download fails.

try {
  await (await import("./explorer.js")).start();
} catch (error) {
  const message = document.createElement("p");
  message.className = "error";
  message.setAttribute("role", "alert");
  message.textContent = `The explorer failed to load. ${error instanceof Error ? error.message : error} Reload to try again.`;
  document.getElementById("loading")?.replaceWith(message);
}

export {};
