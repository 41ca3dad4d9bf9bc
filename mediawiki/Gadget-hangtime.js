// Paste into MediaWiki:Gadget-hangtime.js, and set SITE. It makes each {{Hangtime}} a live chart.
// It must stay ES5: MediaWiki disables a site script that has any newer syntax.
(function () {
  // The explorer, which each chart links to.
  var SITE = "https://example.org/hangtime/";
  // The folder that has hangtime-chart.js. Change it if the wiki admits scripts only from another host.
  var SCRIPTS = SITE;
  var root = document.documentElement;
  var isLoaded = false;

  // The wiki's theme may differ from the system's.
  function applyTheme() {
    var theme = "light";
    if (root.classList.contains("skin-theme-clientpref-os")) theme = "auto";
    if (root.classList.contains("skin-theme-clientpref-night")) theme = "dark";
    document.querySelectorAll(".hangtime-figure > hangtime-chart").forEach(function (chart) {
      if (chart.getAttribute("theme") !== theme) chart.setAttribute("theme", theme);
    });
  }

  function load() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = SCRIPTS.replace(/\/?$/, "/hangtime-chart.js");
    document.head.appendChild(script);
    new MutationObserver(applyTheme).observe(root, { attributeFilter: ["class"] });
    isLoaded = true;
  }

  mw.hook("wikipage.content").add(function ($content) {
    $content.find(".hangtime-figure[data-link]").each(function (_index, box) {
      var chart = document.createElement("hangtime-chart");
      chart.setAttribute("link", box.getAttribute("data-link"));
      chart.setAttribute("sliders", box.getAttribute("data-sliders") || "");
      chart.setAttribute("site", SITE);
      box.removeAttribute("data-link");
      // What the template shows stays, as the chart's fallback.
      while (box.firstChild) chart.appendChild(box.firstChild);
      box.appendChild(chart);
      if (!isLoaded) load();
    });
    applyTheme();
  });
})();
