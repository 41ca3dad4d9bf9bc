// A figure's motion as a GIF. It is drawn a frame at a time, so that the page stays responsive.

/** @import { Figure } from "../../wasm/tools.js" */
import { discard } from "../../lib/engine/errors.js";
import { loadTools } from "../../lib/engine/tools.js";
import { make, nextTask } from "../../lib/page/dom.js";

/**
 * @param {Figure} shared It may be freed or laid out afresh once this has begun.
 * @param {(share: number) => void} onProgress
 */
export async function gifOf(shared, onProgress) {
  const figure = shared.movingPart();
  try {
    const { GifWriter } = await loadTools();
    const shots = figure.shots();
    const [backdrop, canvas] = [make("canvas"), make("canvas")];
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    figure.layOut(canvas, figure.gifWidth(), 1, figure.words().dark, true);
    figure.paintBackdrop(backdrop);
    const writer = new GifWriter(figure, backdrop.width, backdrop.height);
    for (const [index, { seconds, centiseconds }] of shots.entries()) {
      if (seconds === null) figure.paint(canvas);
      else {
        context.resetTransform();
        context.drawImage(backdrop, 0, 0);
        figure.paintMotion(canvas, seconds);
      }
      writer.add(new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer), centiseconds);
      onProgress(index / shots.length);
      await nextTask();
    }
    return new Blob([writer.finish()], { type: "image/gif" });
  } finally {
    discard(figure);
  }
}
