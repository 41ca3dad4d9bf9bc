export const systemDark = matchMedia("(prefers-color-scheme: dark)");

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
