// This file imports nothing up front, so that it can still say so when a download fails.

/** The script is `async`, so as not to wait for the style sheets before it starts the engine. */
const styled = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(undefined);
  else addEventListener("load", resolve);
});

/** A canvas' first text costs as much as a whole chart, and can be paid for during the download. */
function warmUpText() {
  const context = document.createElement("canvas").getContext("2d");
  for (const weight of ["normal", "bold"]) {
    if (context) context.font = `${weight} 192px system-ui, sans-serif`;
    context?.fillText("0", 0, 0);
  }
}

try {
  // The Worker and the WebAssembly start while the page's own code is still arriving.
  const connecting = import("../lib/engine/client.js").then(({ connect }) => connect());
  warmUpText();
  const [explorer] = await Promise.all([import("./explorer.js"), connecting, styled]);
  await explorer.start();
} catch (error) {
  await styled;
  const message = document.createElement("p");
  message.className = "error";
  message.setAttribute("role", "alert");
  message.textContent = `The explorer failed to load, so reload to try again. ${error instanceof Error ? error.message : error}`;
  document.getElementById("loading")?.replaceWith(message);
}

export {};
