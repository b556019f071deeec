// The page of `blueline-lab sweep`.

const measureOf = (key) => [MEASURES[key], (m) => m.percent[key]];
const PEEKING = ["Duels won by the player with the shooter's link when peeking", (m) => m.lagged_peeking.percent_won];
const HOLDING = ["Duels won by the player with the shooter's link when holding", (m) => m.lagged_holding.percent_won];
const linkText = (link, rtt) => `${rtt}, jitter ${link.jitter_ms} ms, loss ${link.loss_percent}%`;

function addMeasure(duels, [title, measure]) {
  add(main, "h3", title);
  const charts = Object.assign(add(main, "div"), { className: "charts" });
  const models = Object.keys(duels[0].models);
  const highest = Math.max(...duels.flatMap((duel) => models.map((name) => measure(duel.models[name])?.high ?? 0)));
  for (const range of new Set(duels.map((duel) => duel.range_wu))) {
    const here = duels.filter((duel) => duel.range_wu === range).sort((a, b) => a.link.rtt_ms - b.link.rtt_ms);
    const series = models.map((label) => ({
      label,
      // No line joins the round trips within max_lag to those beyond it.
      points: [false, true].flatMap((beyond) => [
        ...toPoints(here.filter((duel) => duel.older_than_max_lag > 0 === beyond).map((duel) => [duel.link.rtt_ms, measure(duel.models[label])])),
        ...beyond ? [] : [{ x: 0, y: NaN }],
      ]),
    }));
    const reach = here[0].instant_reach_wu;
    const caption = `${+range.toFixed(2)} wu, ${range <= reach ? "within" : "beyond"} instant reach (${reach} wu)`;
    addChart(charts, caption, "The shooter's round trip, ms", series, Math.max(10, Math.ceil(highest / 10) * 10));
  }
}

document.title = "Blueline sweep";
add(main, "h1", "Hit registration, model by model");
add(main, "p", "Bots played these duels with the game's own host and player code, in virtual time. Except in peek, " +
  "every model judged the same bullets; people would aim differently under each. " + WORDS +
  "Whether a victim was behind cover is taken from what their own client drew. Lines that coincide hide one another: " +
  `click a legend entry to look behind. With seed ${data.seed}, this command reproduces the page:`);
add(main, "code", data.command);

for (const [scenario, summary] of Object.entries(data.summaries)) {
  const duels = data.duels.filter((duel) => duel.scenario === scenario);
  const { rules, link, victim_link } = duels[0];
  const peeks = scenario === "peek" ? [PEEKING, HOLDING] : [];
  const keys = { cover: ["wronged", "denied", "behind_cover"], peek: [] }[scenario] ?? ["wronged", "denied"];
  add(main, "h2", scenario);
  add(main, "p", `${summary} Rules: ${rules}. The shooter: ${linkText(link, "each round trip")}. The victim: ` +
    `${linkText(victim_link, data.victim_follows_rtt ? "the same round trip" : `${victim_link.rtt_ms} ms`)}.`);
  const clamped = duels.filter((duel) => duel.older_than_max_lag > 0);
  if (clamped.length > 0) {
    add(main, "p", `From ${Math.min(...clamped.map((duel) => duel.link.rtt_ms))} ms, the shooter's screen was further behind ` +
      "than max_lag, and the host went back only that far; the lines break there. Bots do not lead the rest.");
  }
  for (const measure of [...keys.map(measureOf), ...peeks]) addMeasure(duels, measure);
  addTable(main, `Table for ${scenario}`,
    ["range, wu", "shooter, ms", "victim, ms", "beyond max_lag", ...modelHeadings, ...peeks.map(([title]) => title)],
    duels.flatMap((duel) => modelRows(duel.models).map((cells) => [
      +duel.range_wu.toFixed(2), duel.rtt_ms, duel.victim_rtt_ms, duel.older_than_max_lag, ...cells,
      ...peeks.map(([, measure]) => shareText(measure(duel.models[cells[0]]))),
    ])));
}
