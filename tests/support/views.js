import { internal } from "./tools.js";

const { loadTools } = await internal("lib/engine/tools.js");

/** Every view's name, as the built site has them. */
export const VIEWS = (await loadTools()).controls("").tabs.map(({ view }) => view);
