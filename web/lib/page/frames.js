// Calling something on each of the browser's frames.

/** A hidden tab gets no frames, and the time that it was away must not count. */
const MAX_FRAME_MS = 100;

/**
 * Returns a function that stops it.
 * @param {(ms: number) => void} advance It is given the time since the last frame.
 */
export function onEveryFrame(advance) {
  /** @type {number | undefined} */
  let last;
  /** @param {number} now */
  const tick = (now) => {
    frame = requestAnimationFrame(tick);
    if (!document.hidden) advance(Math.min(now - (last ?? now), MAX_FRAME_MS));
    last = now;
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}
