/**
 * Takes files that are dropped anywhere on the page.
 * @param {(files: File[]) => void} onFiles
 */
export function onDrop(onFiles) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const files = [...event.dataTransfer.files];
      if (type === "drop" && files.length) onFiles(files);
    });
  }
}
