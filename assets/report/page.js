// Building blocks of a report. Data only ever becomes text nodes, never markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const main = document.querySelector("main");

const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
// Colours that stay apart for colour-blind readers; each series also has a marker of its own.
const COLOURS = ["muted", "denied", "blue", "phantom", "confirmed", "gold"].map(colour);
const MARKERS = ["crossRot", "rect", "circle", "triangle", "rectRot", "star"];

function add(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

// Every share comes from the lab, in percent, as { value, low, high } or null. No statistics are done here.
function shareText(s) {
  return s ? `${s.value.toFixed(1)}% (${s.low.toFixed(1)} to ${s.high.toFixed(1)})` : "no data";
}

const MEASURES = {
  wronged: "Wronged, of seen", denied: "Denied, of seen", phantom: "Phantom, of seen", behind_cover: "Behind cover, of hits",
};
const COUNTS = ["bullets", "seen", "hits"];
const modelHeadings = ["model", ...COUNTS, ...Object.values(MEASURES).flatMap((title) => [title.split(",")[0].toLowerCase(), `share${title.split(",")[1]}`])];
const modelRows = (models) => Object.entries(models).map(([name, m]) =>
  [name, ...COUNTS.map((key) => m[key]), ...Object.keys(MEASURES).flatMap((key) => [m[key], shareText(m.percent[key])])]);
const WORDS = "A bullet is wronged if it was denied (seen to hit, but not granted), a phantom (granted, but not seen) or a hit " +
  "on someone who saw themselves behind cover; phantoms are not among the seen, so its share of those can pass 100%. " +
  "Intervals are 95%, and allow for the bullets of one fight going the same way. ";

// `shares` is a list of [x, share].
const toPoints = (shares) => shares.filter(([x, s]) => x !== null && s).map(([x, s]) => ({ x, y: s.value, ...s }));

const intervalBars = {
  id: "intervalBars",
  afterDatasetsDraw({ ctx, data: { datasets }, scales, _metasets }) {
    datasets.forEach((series, i) => {
      if (_metasets[i].hidden) return;
      ctx.strokeStyle = series.borderColor;
      ctx.lineWidth = 1;
      ctx.beginPath();
      for (const point of series.data.filter(({ y }) => !Number.isNaN(y))) {
        const x = scales.x.getPixelForValue(point.x);
        const [low, high] = [point.low, point.high].map((y) => scales.y.getPixelForValue(y));
        ctx.moveTo(x, low);
        ctx.lineTo(x, high);
        for (const y of [low, high]) {
          ctx.moveTo(x - 3, y);
          ctx.lineTo(x + 3, y);
        }
      }
      ctx.stroke();
    });
  },
};

// `series` is a list of { label, points }, each point an { x, y, low, high }.
function addChart(parent, caption, xTitle, series, yMax) {
  const figure = add(parent, "figure");
  add(figure, "figcaption", caption);
  Chart.defaults.color = colour("muted");
  Chart.defaults.font.family = "Inter";
  Chart.defaults.borderColor = colour("muted") + "28";
  const datasets = series.map(({ label, points }, i) => ({
    label, data: points, showLine: true, clip: 8, pointRadius: 4, borderWidth: 2,
    borderColor: COLOURS[i % COLOURS.length], backgroundColor: COLOURS[i % COLOURS.length],
    pointStyle: MARKERS[i % MARKERS.length],
  }));
  const highest = Math.max(...series.flatMap(({ points }) => points.map((point) => point.high ?? 0)));
  const chart = new Chart(add(add(figure, "div"), "canvas"), {
    type: "scatter", data: { datasets }, plugins: [intervalBars],
    options: {
      animation: false, maintainAspectRatio: false, interaction: { mode: "x", intersect: false },
      scales: {
        x: { min: 0, grace: "10%", title: { display: true, text: xTitle } },
        y: { min: 0, max: yMax, suggestedMax: highest, ticks: { callback: (y) => `${y}%` } },
      },
      plugins: {
        legend: { labels: { usePointStyle: true, boxWidth: 8, boxHeight: 7, padding: 14 } },
        tooltip: { callbacks: { label: (item) => `${item.dataset.label}: ${shareText(item.raw)}` } },
      },
    },
  });
  document.fonts.ready.then(() => chart.update());
}

function addTable(parent, summary, headings, rows, open = false) {
  if (rows.length === 0) return;
  const details = Object.assign(add(parent, "details"), { open });
  add(details, "summary", summary);
  const table = add(details, "table");
  for (const cells of [headings, ...rows]) {
    const row = add(table, "tr");
    for (const cell of cells) add(row, cells === headings ? "th" : "td", cell);
  }
}
