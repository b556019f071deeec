// The page of `blueline-lab report`.

// The bullets of one burst meet much the same motion, so three count as one observation.
const BURST = 3;
const denied = (m) => share(m.denied, m.seen, BURST);
const covered = (m) => share(m.behind_cover, m.hits, BURST);
const COUNTS = ["bullets", "seen", "hits", "denied", "phantom", "behind_cover"];
const modelHeadings = ["model", ...COUNTS.map((key) => key.replace("_", " ")), "denied, of seen", "behind cover, of hits"];
const modelRows = (models) => Object.entries(models).map(([name, m]) =>
  [name, ...COUNTS.map((key) => m[key]), shareText(denied(m)), shareText(covered(m))]);

function addTrial(trial) {
  add(main, "h2", `Blind trial: A is "${trial.a}", B is "${trial.b}"`);
  // A vote for neither counts half. Each player counts once, however often they voted.
  const votes = (v) => v.a + v.b + v.neither;
  const forA = (v) => share(v.a + v.neither / 2, votes(v));
  const players = trial.voters.length;
  const all = players === 1 ? forA(trial.voters[0]) : share(trial.voters.reduce((sum, v) => sum + forA(v).y / 100, 0), players);
  const who = players === 1 ? "The one player's" : `The ${players} players'`;
  // Chance alone makes fewer than six agree more often than one time in twenty.
  const enough = all && (players === 1 ? votes(trial.voters[0]) : players) >= 6;
  const tooFew = players === 1 ? "There are too few votes to tell." : "There are too few players to tell; see each one's preference below.";
  const verdict = !all ? "Nobody voted." : `${who} preference for A was ${shareText(all)}. ` +
    (enough && all.low > 50 ? "A was preferred." : enough && all.high < 50 ? "B was preferred." : tooFew);
  add(main, "h3", verdict);
  add(main, "p", (players === 1 ? "That speaks for this player alone. " : "Each player counts once, however often they voted. ") +
    "A vote for neither counts half. " + (trial.same_model ?
      "Both sides had the same hit model, so shadow verdicts cannot show which bullets would have ended differently. " :
      trial.bullets === 0 ? "Nobody aimed a bullet at anyone in these rounds. " :
      `Of the ${trial.bullets} bullets that people aimed at someone in these rounds, the two sides' hit models gave ` +
      `different verdicts on ${shareText(share(trial.verdicts_differed, trial.bullets, BURST))}. `) +
    (trial.other_differences ? `Apart from the model, B differed in ${trial.other_differences}.` : "Nothing else differed."));
  addTable(main, "Votes", ["player", "A", "B", "neither", "preference for A"],
    trial.voters.map((v) => [v.name, v.a, v.b, v.neither, shareText(forA(v))]), true);
}

function addPlan(parent, plan, people) {
  const marks = plan.marks.filter((mark) => mark.people === people);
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

function addCrowd(title, crowd, people) {
  add(main, "h2", title);
  if (crowd.models[data.models[0]].bullets + crowd.moot === 0) return add(main, "p", "They fired no bullets.");
  add(main, "p", `${crowd.moot} moot bullets, whose target died before every model had decided, are left out of the comparison.`);
  addTable(main, "The models on the same bullets", modelHeadings, modelRows(crowd.models), true);

  const charts = Object.assign(add(main, "div"), { className: "charts" });
  const groups = [["range", "Range from, wu", crowd.by_range], ["latency", "Round trip from, ms", crowd.by_ping]];
  for (const [name, axis, rows] of groups) {
    addChart(charts, `Denied, of bullets seen to hit, by ${name}`, axis, data.models.map((label) => ({
      label, points: rows.map((row) => ({ x: row.key, ...denied(row.models[label]) })).filter((point) => "y" in point),
    })));
  }
  for (const [name, axis, rows] of [...groups, ["player", "player", crowd.by_player]]) {
    addTable(main, `Table by ${name}`, [axis, ...modelHeadings], rows.flatMap((row) => modelRows(row.models).map((cells) => [row.key, ...cells])));
  }
  addTable(main, "Accuracy by bullet of the burst, of those aimed at someone", ["weapon", "bullet", "fired", "hit"],
    crowd.burst.map((b) => [b.weapon, b.place, b.bullets, shareText(share(b.hits, b.bullets))]), true);
  addTable(main, "Time to kill, from the first hit on a full shield", ["weapon", "range from, wu", "kills", "median, s"],
    crowd.time_to_kill.map((k) => [k.weapon, k.range_wu, k.kills, k.median_s.toFixed(2)]), true);
  for (const plan of data.plans) addPlan(main, plan, people);
}

document.title = "Blueline playtest";
add(main, "h1", "Playtest report");
add(main, "p", `From ${data.files.join(", ")}. Every model judged the same bullets, but only one dealt damage at a time, and ` +
  "people would aim differently under another. Bots are counted apart from people. Intervals are 95% Wilson intervals, " +
  "which for verdicts count a burst of three as one observation.");
data.trials.forEach(addTrial);
addCrowd("People", data.people, true);
addCrowd("Bots", data.bots, false);
