// The page of `blueline-lab report`.

function addTrial(trial) {
  add(main, "h2", `Blind trial in ${trial.file}: A is "${trial.a}", B is "${trial.b}"`);
  const players = trial.voters.length;
  const who = players === 1 ? "This player" : `These ${players} players`;
  add(main, "h3", players === 0 ? "Nobody voted." : {
    a: `${who} preferred A.`,
    b: `${who} preferred B.`,
    unclear: `${who} showed no clear preference.`,
    too_few: `Too few pairs to tell: ${trial.pairs_voted} had votes, and it takes ${trial.fewest_pairs}.`,
  }[trial.verdict]);
  add(main, "p", (players === 0 ? "" :
    `A had ${shareText(trial.percent_for_a)} of the votes, with a vote for neither counting half; p = ${trial.p_value.toPrecision(2)}. ` +
    "The test goes by whole pairs, since everyone played the same rounds, and speaks for these players alone. ") + (trial.same_model ?
      "Both sides had the same hit model, so shadow verdicts cannot show which bullets would have ended differently. " :
      trial.bullets === 0 ? "Nobody aimed a bullet at anyone in these rounds. " :
      `Of the ${trial.bullets} bullets that people aimed at someone in these rounds, the two sides' hit models gave ` +
      `different verdicts on ${shareText(trial.percent_differed)}. `) +
    (trial.other_differences ? `Apart from the model, B differed in ${trial.other_differences}.` : "Nothing else differed."));
  addTable(main, "Votes", ["player", "A", "B", "neither"], trial.voters.map((v) => [v.name, v.a, v.b, v.neither]), true);
}

function addPlan(parent, plan, conditions, people) {
  const marks = plan.marks.filter((mark) => mark.conditions === conditions && mark.people === people);
  if (marks.length === 0 || plan.floors.length === 0) return;
  const figure = add(parent, "figure");
  add(figure, "figcaption", `${plan.name} from above: kills (white discs) and denials (orange rings), where the victim stood`);
  const corners = plan.floors.flatMap((floor) => floor.slice(1));
  const extent = (values) => values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);
  const [left, right] = extent(corners.map((c) => c[0])), [bottom, top] = extent(corners.map((c) => c[1]));
  const [lowest, highest] = extent(plan.floors.map((floor) => floor[0]));
  const scale = 1100 / Math.max(right - left, 1.6 * (top - bottom));
  const canvas = Object.assign(add(figure, "canvas"), { className: "plan", width: (right - left) * scale, height: (top - bottom) * scale });
  const pen = canvas.getContext("2d");
  const place = ([x, y]) => [(x - left) * scale, (top - y) * scale];
  for (const [height, ...floor] of plan.floors) {
    pen.fillStyle = `hsl(215 22% ${26 + 26 * Math.sqrt((height - lowest) / (highest - lowest + 1))}%)`;
    pen.beginPath();
    for (const corner of floor) pen.lineTo(...place(corner));
    pen.fill();
  }
  const most = marks.reduce((count, mark) => Math.max(count, mark.count), 4);
  Object.assign(pen, { fillStyle: colour("text") + "cc", strokeStyle: colour("denied"), lineWidth: 2 });
  for (const mark of marks) {
    pen.beginPath();
    pen.arc(...place([mark.x * 64, mark.y * 64]), 2 + 9 * Math.sqrt(mark.count / most), 0, 2 * Math.PI);
    if (mark.what === "kill") pen.fill(); else pen.stroke();
  }
}

const FEWEST_PLOTTED = 30;
const fired = (crowd) => crowd.models[data.models[0]].bullets + crowd.moot + crowd.lost_trades;

function addCrowd(parent, title, crowd, conditions, people) {
  if (fired(crowd) === 0) return;
  add(parent, "h3", title);
  addTable(parent, "The models on the same bullets", modelHeadings, modelRows(crowd.models), true);
  add(parent, "p", `Left out: ${crowd.moot} moot bullets, and ${crowd.lost_trades} lost trades, which were seen to hit ` +
    "but were refused because their shooter was dead on the host.");

  const charts = Object.assign(add(parent, "div"), { className: "charts" });
  const groups = [
    ["range", "Range from, wu", crowd.by_range, "no target"],
    ["the shooter's latency", "Round trip from, ms", crowd.by_ping, "unknown"],
    ["the target's latency", "Round trip from, ms", crowd.by_target_ping, "none or unknown"],
  ];
  for (const [name, axis, rows] of groups) {
    const plotted = rows.filter((row) => row.key !== null && row.models[data.models[0]].seen >= FEWEST_PLOTTED);
    if (plotted.length === 0) continue;
    addChart(charts, `${MEASURES.wronged}, by ${name}; groups of at least ${FEWEST_PLOTTED} seen`, axis.replace(" from", ""), data.models.map((label) => ({
      label, points: toPoints(plotted.map((row) => [row.mean, row.models[label].percent.wronged])),
    })));
  }
  // Two people may have the same name.
  const isShared = (row) => row.pseudonym && crowd.by_player.some((other) => other !== row && other.key === row.key);
  for (const [name, axis, rows, lacking] of [...groups, ["player", "player", crowd.by_player]]) {
    const label = (row) => isShared(row) ? `${row.key} (${row.pseudonym.slice(0, 4)})` : row.key ?? lacking;
    addTable(parent, `Table by ${name}`, [axis, ...modelHeadings, "lost trades"],
      rows.flatMap((row) => modelRows(row.models).map((cells) => [label(row), ...cells, row.lost_trades])));
  }
  addTable(parent, "Accuracy by bullet of the burst, of those aimed at someone", ["weapon", "bullet", "fired", "hit"],
    crowd.burst.map((b) => [b.weapon, b.place, b.bullets, shareText(b.percent_hit)]), true);
  addTable(parent, "Time to kill, from the first hit on a full shield", ["weapon", "range from, wu", "kills", "median, s", "middle half, s"],
    crowd.time_to_kill.map((k) => [k.weapon, k.range_wu, k.kills, k.median_s.toFixed(2), k.quartiles_s.map((s) => s.toFixed(2)).join(" to ")]), true);
  for (const plan of data.plans) addPlan(parent, plan, conditions, people);
}

// An evening of tuning has hundreds of these, so each is drawn only when it is opened.
function addConditions(conditions, index, open) {
  const section = Object.assign(add(main, "details"), { className: "conditions" });
  const rules = conditions.rules.length === 1 ? conditions.rules[0] : `${conditions.rules.length} sets of rules, pooled`;
  const side = conditions.trial_side ? `, as the trial's side "${conditions.trial_side}"` : "";
  add(section, "summary", `${rules}${side}${conditions.old_moot ? ", from format 1" : ""}: ${fired(conditions.people)} bullets by people, ${fired(conditions.bots)} by bots`);
  const draw = () => {
    add(section, "p", (conditions.rules.length > 1 ? `Rules: ${conditions.rules.join("; ")}. ` : "") +
      `Maps: ${conditions.maps.join(", ")}. The shooters' simulated links: ${conditions.links.join("; ")}.` + (conditions.old_moot ?
      " Files of format 1 call a bullet moot if its target died before every model had decided, which leaves most kills out." : ""));
    addCrowd(section, "People", conditions.people, index, true);
    addCrowd(section, "Bots", conditions.bots, index, false);
  };
  section.open = open;
  if (open) draw(); else section.addEventListener("toggle", draw, { once: true });
}

document.title = "Blueline playtest";
add(main, "h1", "Playtest report");
for (const caveat of data.caveats) add(main, "p", `${caveat}.`).className = "caveat";
add(main, "p", `From ${data.files.join(", ")}. Every model judged the same bullets, but only one dealt damage at a time, and ` +
  "people would aim differently under another. " + WORDS + "Bots are counted apart from people.");
data.trials.forEach(addTrial);
add(main, "h2", "Bullets, by the rules that they were fired under");
if (data.conditions.length === 0) add(main, "p", "Nobody fired.");
const OPEN_AT_FIRST = 3;
const weight = (conditions) => fired(conditions.people) * 1e9 + fired(conditions.bots);
const largest = [...data.conditions].sort((a, b) => weight(b) - weight(a)).slice(0, OPEN_AT_FIRST);
data.conditions.forEach((conditions, index) => addConditions(conditions, index, largest.includes(conditions)));
