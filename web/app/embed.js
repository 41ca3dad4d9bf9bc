// embed.html: the element, filling an iframe. `sliders`, `inspector` and `steer` in the address are its attributes.

import "../hangtime-chart.js";
import { linkIn } from "../lib/controls/links.js";

const ATTRIBUTES = ["sliders", "inspector", "steer"];

const chart = document.createElement("hangtime-chart");

/** @param {string} pair */
const nameOf = (pair) => pair.split("=")[0].toLowerCase();

function showAddress() {
  const pairs = linkIn(location).replaceAll("&amp;", "&").split(/[?&#]/).filter(Boolean);
  for (const name of ATTRIBUTES) {
    const own = new URLSearchParams(pairs.filter((pair) => nameOf(pair) === name).join("&"));
    const values = [...own.values()];
    if (values.length === 0 || values[0] === "0") chart.removeAttribute(name);
    else chart.setAttribute(name, values.join(","));
  }
  chart.link = pairs.filter((pair) => !ATTRIBUTES.includes(nameOf(pair))).join("&");
}

showAddress();
addEventListener("hashchange", showAddress);
document.querySelector("main")?.append(chart);
