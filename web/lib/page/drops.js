/**
 * Takes a file that is dropped anywhere on the page.
 * @param {(file: File) => void} onFile
 */
export function onDrop(onFile) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) onFile(file);
    });
  }
}
