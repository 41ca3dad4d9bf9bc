export const systemDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Keeps a figure in the system's theme, on a page that has no link to choose another.
 * @param {{ setDark(dark: boolean): void }} view
 */
export function followSystemTheme(view) {
  view.setDark(systemDark.matches);
  systemDark.addEventListener("change", () => view.setDark(systemDark.matches));
}

/**
 * Sets an element's theme, and returns whether that is dark.
 * @param {HTMLElement} element
 * @param {string} theme `light`, `dark`, or anything else for the system's.
 */
export function applyTheme(element, theme) {
  const dark = theme === "dark" || (theme !== "light" && systemDark.matches);
  element.dataset.theme = dark ? "dark" : "light";
  return dark;
}
