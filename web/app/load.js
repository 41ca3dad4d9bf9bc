// Runs the module that a page preloads as #script. It imports nothing up front, so that it can still
// say so when a download fails.

const { href } = /** @type {HTMLLinkElement} */ (document.getElementById("script"));

import(href).catch((error) => {
  const message =
    document.getElementById("status") ?? document.querySelector("main")?.appendChild(document.createElement("p"));
  message?.setAttribute("role", "alert");
  message?.classList.add("error");
  message?.replaceChildren(`Part of Hangtime could not be loaded, so reload to try again. ${error.message}`);
});

export {};
