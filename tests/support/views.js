import { internal } from "./tools.js";

const { loadTools } = await internal("lib/engine/tools.js");

const { settings } = (await loadTools()).controls("");

/** Every view's name, as the built site has them. */
export const VIEWS = settings.find(({ name }) => name === "view").choices.map(([word]) => word);
