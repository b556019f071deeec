#include "server/lab/commands.hpp"
#include "shared/os/program.hpp"
#include "shared/sim/avatar.hpp"

namespace blueline {
namespace {

void add_rule_options(CLI::App& command, LabOptions& options) {
  command.add_option("--rules", options.rules, "Preset or TOML file")->type_name("NAME|FILE")->capture_default_str();
  command.add_option("--set", options.assignments, "Change a rule")->type_name("KEY=VALUE");
  command.add_option("--seed", options.seed, "The same seed gives the same output")
      ->transform(between(0, 1e18))
      ->capture_default_str();
}

void add_weapon_options(CLI::App& command, LabOptions& options) {
  add_rule_options(command, options);
  command.add_option("--weapon", options.weapon, "rifle, sniper or laser")->capture_default_str();
  command.add_flag("--zoom", options.zoomed, "Fire through the scope");
  command.add_option("--range", options.ranges_wu, "Distances in world units; by default several")
      ->delimiter(',')
      ->type_name("WU");
}

void add_duel_options(CLI::App& command, LabOptions& options) {
  add_rule_options(command, options);
  command.add_option("--jitter", options.link.jitter_ms, "The shooter's jitter, in ms")
      ->transform(between(0, kMaxJitterMs));
  command.add_option("--loss", options.link.loss_percent, "The shooter's loss, in percent")
      ->transform(between(0, kMaxLossPercent));
  command.add_option("--victim-rtt", options.victim_rtt_ms, "The victim's round trip, in ms; by default the shooter's")
      ->transform(between(0, kMaxRttMs));
  command
      .add_option("--victim-jitter", options.victim_jitter_ms, "The victim's jitter, in ms; by default the shooter's")
      ->transform(between(0, kMaxJitterMs));
  command
      .add_option("--victim-loss", options.victim_loss_percent,
                  "The victim's loss, in percent; by default the shooter's")
      ->transform(between(0, kMaxLossPercent));
  command.add_option("--bullets", options.bullets, "Bullets in a duel")->transform(between(1, 1e8));
}

}  // namespace
}  // namespace blueline

int main(int argc, char** argv) {
  using namespace blueline;
  LabOptions options;
  CLI::App app("Measures Blueline by running the game's own code.", "blueline-lab");
  app.require_subcommand(0, 1);
  Result<> (*chosen)(const LabOptions&) = nullptr;
  std::vector<std::string> names;
  const auto command = [&](const std::string& name, Result<> (*run)(const LabOptions&),
                           const std::string& help) -> CLI::App& {
    CLI::App& added = *app.add_subcommand(names.emplace_back(name), help)->callback([&chosen, run] { chosen = run; });
    if (run != rules_command) added.add_flag("--json", options.json, "Print one JSON object");
    return added;
  };

  CLI::App& spread = command("spread", spread_command, "How far each bullet of a burst strays");
  add_weapon_options(spread, options);
  spread.add_option("--bursts", options.bursts, "Bursts at each range")
      ->transform(between(1, 1e8))
      ->capture_default_str();

  CLI::App& ttk = command("ttk", ttk_command, "Rounds and time to kill");
  add_weapon_options(ttk, options);
  ttk.add_option("--aim", options.aim, "Where to aim")
      ->transform(CLI::IsMember({"head", "body"}, CLI::ignore_case))
      ->capture_default_str();
  ttk.add_option("--kills", options.kills, "Kills at each range")->transform(between(1, 1e5))->capture_default_str();

  CLI::App& duel = command("duel", duel_command, "All hit models on the same bullets, in one scenario");
  add_duel_options(duel, options);
  duel.add_option("--scenario", options.scenarios, "steady, strafe (the default), cover, ship, swipe or peek")
      ->expected(1);
  duel.add_option("--range", options.ranges_wu, "Distance in world units; by default 18")->expected(1);
  duel.add_option("--rtt", options.link.rtt_ms, "The shooter's round trip, in ms")
      ->transform(between(0, kMaxRttMs))
      ->capture_default_str();

  duel.add_flag("--udp", options.over_udp, "Let the shooter play over real UDP on loopback, in real time");

  CLI::App& match = command("match", match_command, "All hit models on the bullets of a whole match between bots");
  add_rule_options(match, options);
  match.add_option("--map", options.map, "Built-in map or .map file")->type_name("NAME|FILE")->capture_default_str();
  match.add_option("--bots", options.bots, "Number of bots")->transform(between(2, kMaxPlayers))->capture_default_str();
  match.add_option("--rtt", options.rtts_ms, "Round trips in ms, dealt round the bots; by default 100")
      ->delimiter(',')
      ->transform(between(0, kMaxRttMs));
  match.add_option("--jitter", options.link.jitter_ms, "Every bot's jitter, in ms")
      ->transform(between(0, kMaxJitterMs));
  match.add_option("--loss", options.link.loss_percent, "Every bot's loss, in percent")
      ->transform(between(0, kMaxLossPercent));
  match.add_option("--seconds", options.match_s, "Simulated time")->transform(between(0.1, 1e6))->capture_default_str();
  match.add_option("--record", options.record, "Record the match to this new file")->type_name("FILE");

  CLI::App& sweep = command("sweep", sweep_command, "Duels across scenarios, ranges and round trips, as an HTML page");
  add_duel_options(sweep, options);
  sweep.add_option("--scenario", options.scenarios, "Scenarios; by default all")->delimiter(',');
  sweep.add_option("--range", options.ranges_wu, "Distances in world units")->delimiter(',');
  sweep.add_option("--rtt", options.rtts_ms, "Round trips in ms")->delimiter(',')->transform(between(0, kMaxRttMs));
  sweep.add_option("--out", options.out, "The page to write; by default sweep.html")->type_name("FILE");

  CLI::App& report = command("report", report_command, "What match files show, as an HTML page");
  report.add_option("files", options.files, "Match files")->required();
  report.add_option("--out", options.out, "The page to write; by default report.html")->type_name("FILE");
  report.add_flag("--pool", options.pool, "Sum bullets that were fired under different rules");
  report.add_flag("--name-voters", options.name_voters, "Say who cast which votes");

  CLI::App& exported = command("export", export_command, "A match file's bullets as CSV, or with --json as JSON Lines");
  exported.add_option("file", options.subject, "A match file")->required();
  exported.add_option("--out", options.out, "A new .csv or .jsonl file; by default standard output")->type_name("FILE");

  CLI::App& mouse = command("mouse", mouse_command, "What the turn limiter makes of a steady hand");
  mouse.add_option("--poll", options.poll_hz, "The mouse's reports a second")->transform(between(1, 1e5));
  mouse.add_option("--fps", options.fps, "Frames a second")->transform(between(1, 1e5));
  mouse.add_option("--cap", options.cap_deg_per_s, "Turn cap in deg/s; 0 for none")
      ->transform(between(0, 1e4))
      ->capture_default_str();
  mouse.add_option("--hand", options.hand_deg_per_s, "The hand's speed in deg/s")->transform(between(0, 1e5));
  mouse.add_option("--buffer", options.buffer_s, "Overrun buffer in seconds; 0 for off")
      ->transform(between(0, kLongestBufferS));

  command("map", map_command, "Check a map")
      .add_option("map", options.subject, "A .map file or a built-in map")
      ->required();

  CLI::App& swarm = command("swarm", swarm_command, "Load a host with real UDP players that run, jump and fire");
  swarm.add_option("host", options.subject, "HOST:PORT")->required();
  swarm.add_option("--clients", options.clients, "Number of players")
      ->transform(between(1, kMaxPlayers))
      ->capture_default_str();
  swarm.add_option("--seconds", options.seconds, "How long to play")
      ->transform(between(0.1, 1e6))
      ->capture_default_str();

  CLI::App& soak =
      command("soak", soak_command, "Joins, crashes, bad links and changes of rules and map, in virtual time");
  soak.add_option("--hours", options.hours, "Simulated time")->transform(between(0.01, 1e4))->capture_default_str();
  soak.add_option("--seed", options.seed, "The same seed gives the same run")
      ->transform(between(0, 1e18))
      ->capture_default_str();

  command("hosts", hosts_command, "List the hosts on the LAN");
  CLI::App& handout = command("handout", handout_command, "Serve the game's packages to browsers on the LAN");
  handout.add_option("folder", options.subject, "Where the packages are; by default beside this program");
  handout.add_option("--port", options.port, "TCP port")->transform(between(1, 65535))->capture_default_str();
  handout.add_option("--bind", options.bind, "Address to listen on; by default all")->type_name("ADDRESS");
  command("rules", rules_command, "Print the reference of all rules, as Markdown");

  return run_program(app, argc, argv, [&]() -> Result<> {
    if (chosen == nullptr) return fail("give a command: {}; see --help", listed(names));
    return chosen(options);
  });
}
