// embed.html: the element, filling an iframe. `sliders` and `inspector` in the address are its attributes.

import "../hangtime-chart.js";
import { linkIn } from "../lib/controls/links.js";

const chart = document.createElement("hangtime-chart");

function showAddress() {
  const pairs = linkIn(location).replaceAll("&amp;", "&").split(/[?&#]/);
  for (const name of ["sliders", "inspector"]) {
    const index = pairs.findIndex((pair) => pair.split("=")[0].toLowerCase() === name);
    const value = index < 0 ? undefined : [...new URLSearchParams(pairs.splice(index, 1)[0]).values()][0];
    if (value === undefined || value === "0") chart.removeAttribute(name);
    else chart.setAttribute(name, value);
  }
  chart.link = pairs.filter(Boolean).join("&");
}

showAddress();
addEventListener("hashchange", showAddress);
document.querySelector("main")?.append(chart);
