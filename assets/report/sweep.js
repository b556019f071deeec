// The page of `blueline-lab sweep`.

// The bullets of one burst meet much the same motion, so a burst counts as one observation.
const won = (score) => share(score.won, score.won + score.lost + score.drawn);
const DENIED = ["Denied, of bullets seen to hit", (m, duel) => share(m.denied, m.seen, duel.burst)];
const COVER = ["Behind cover, of hits", (m, duel) => share(m.behind_cover, m.hits, duel.burst)];
const PEEKING = ["Duels won by the lagged player when peeking", (m) => won(m.lagged_peeking)];
const HOLDING = ["Duels won by the lagged player when holding", (m) => won(m.lagged_holding)];

function addMeasure(duels, [title, measure]) {
  add(main, "h3", title);
  const charts = Object.assign(add(main, "div"), { className: "charts" });
  const models = Object.keys(duels[0].models);
  const highest = Math.max(...duels.flatMap((duel) => models.map((name) => measure(duel.models[name], duel)?.high ?? 0)));
  for (const range of new Set(duels.map((duel) => duel.range_wu))) {
    const here = duels.filter((duel) => duel.range_wu === range).sort((a, b) => a.rtt_ms - b.rtt_ms);
    const series = models.map((label) => ({
      label,
      points: here.map((duel) => ({ x: duel.rtt_ms, ...measure(duel.models[label], duel) })).filter((point) => "y" in point),
    }));
    const reach = here[0].instant_reach_wu;
    const caption = `${+range.toFixed(2)} wu, ${range <= reach ? "within" : "beyond"} instant reach (${reach} wu)`;
    addChart(charts, caption, "Round trip, ms", series, Math.max(10, Math.ceil(highest / 10) * 10));
  }
}

document.title = "Blueline sweep";
add(main, "h1", "Hit registration, model by model");
add(main, "p", "Bots played these duels with the game's own host and player code, in virtual time. Except in peek, " +
  "every model judged the same bullets; people would aim differently under each. Bars are 95% Wilson intervals, " +
  "counting each burst as one observation. Lines that coincide hide one another: click a legend entry to look behind. " +
  `Jitter was ${data.jitter_ms} ms and loss ${data.loss_percent}%. With seed ${data.seed}, this command reproduces the page:`);
add(main, "code", data.command);

for (const [scenario, summary] of Object.entries(data.summaries)) {
  const duels = data.duels.filter((duel) => duel.scenario === scenario);
  const measures = { cover: [DENIED, COVER], peek: [PEEKING, HOLDING] }[scenario] ?? [DENIED];
  add(main, "h2", scenario);
  add(main, "p", summary);
  for (const measure of measures) addMeasure(duels, measure);
  const counts = ["bullets", "seen", "hits", "denied", "phantom", "behind_cover"];
  addTable(main, `Table for ${scenario}`,
    ["range, wu", "round trip, ms", "model", ...counts.map((key) => key.replace("_", " ")), ...measures.map(([title]) => title)],
    duels.flatMap((duel) => Object.entries(duel.models).map(([name, m]) => [
      +duel.range_wu.toFixed(2), duel.rtt_ms, name, ...counts.map((key) => m[key]),
      ...measures.map(([, measure]) => shareText(measure(m, duel))),
    ])));
}
