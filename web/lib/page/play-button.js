// A button that plays or pauses.

import { drawing, iconButton } from "./dom.js";

const PLAY = "M4 2.5v11l9-5.5z";
const PAUSE = "M5 3v10M11 3v10";

/** @param {() => void} onClick */
export function playButton(onClick) {
  const element = iconButton("Play", PLAY, onClick);
  /** @param {boolean} isPlaying */
  const show = (isPlaying) => {
    element.replaceChildren(drawing(16, { d: isPlaying ? PAUSE : PLAY }));
    element.title = element.ariaLabel = isPlaying ? "Pause" : "Play";
  };
  return { element, show };
}
