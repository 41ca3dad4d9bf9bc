/**
 * Takes files that are dropped anywhere on the page.
 * @param {(files: File[], folders: FileSystemEntry[]) => void} onFiles A folder is among the files too.
 */
export function onDrop(onFiles) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const files = [...event.dataTransfer.files];
      if (type !== "drop" || files.length === 0) return;
      const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      onFiles(
        files,
        entries.filter((entry) => entry.isDirectory),
      );
    });
  }
}
