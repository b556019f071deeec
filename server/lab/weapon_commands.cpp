#include <fmt/ranges.h>

#include "server/lab/commands.hpp"
#include "server/lab/rig.hpp"
#include "server/lab/spread.hpp"
#include "server/lab/ttk.hpp"
#include "server/tuning/shelf.hpp"
#include "shared/core/json_text.hpp"
#include "shared/core/text.hpp"

namespace blueline {
namespace {

using Json = nlohmann::ordered_json;

struct Trial {
  Rules rules;
  WeaponId weapon = 0;
  std::vector<float> ranges_wu;
};

Result<Trial> prepare(const LabOptions& options) {
  const Result<Rules> rules =
      load_rules(RuleBook(model_names()), Shelf::of_this_user().locate(options.rules), options.assignments);
  if (!rules) return fail(rules);
  Trial trial{*rules, weapon_called(lower(options.weapon)), options.ranges_wu};
  if (trial.weapon == kWeaponCount)
    return fail("unknown weapon '{}'; choose from {}", options.weapon,
                fmt::join(kWeapons | std::views::transform(&WeaponKind::key), ", "));
  for (const float range_wu : {1, 5, 12, 18, 30, 40, 60, 120}) {
    const bool only_choice = range_wu == 1 && rules->weapons[trial.weapon].range_wu < 5;
    if (options.ranges_wu.empty() && (range_wu > 1 || only_choice) && range_wu <= rules->weapons[trial.weapon].range_wu)
      trial.ranges_wu.push_back(range_wu);
  }
  for (const float range_wu : trial.ranges_wu) {
    if (const Result<> possible = check_range(*rules, trial.weapon, range_wu); !possible) return fail(possible);
  }
  return trial;
}

/// The weapon's name, and whether it is zoomed if that changes its error.
std::string heading(const Trial& trial, bool zoomed) {
  const bool matters = trial.rules.weapons[trial.weapon].zoomed_error < 1;
  return fmt::format("{}{}", kWeapons[trial.weapon].name,
                     !matters ? ""
                     : zoomed ? " through the scope"
                              : " from the hip (see --zoom)");
}

/// One range's figures stand at the top level; several are listed under "ranges".
void print_json(const LabOptions& options, const Json& rows) {
  Json json = options.ranges_wu.size() == 1 ? rows[0] : Json{{"ranges", rows}};
  json["weapon"] = lower(options.weapon);
  fmt::print("{}\n", json_text(json));
}

}  // namespace

Result<> spread_command(const LabOptions& options) {
  const Result<Trial> trial = prepare(options);
  if (!trial) return fail(trial);
  if (!options.json) {
    fmt::print(
        "{}, rules {}: {} bursts at the centre of a still head {} wu wide, without autoaim\n\nrange wu  bullet  worst "
        "offset wu  hit the head\n",
        heading(*trial, options.zoomed), options.rules, options.bursts, 2 * kHeadRadiusWu);
  }
  Json rows;
  for (const float range_wu : trial->ranges_wu) {
    Json bullets;
    for (const BulletSpread& bullet :
         measure_spread(trial->rules, trial->weapon, options.zoomed, range_wu, options.bursts, options.seed)) {
      bullets.push_back({{"max_offset_wu", bullet.max_offset_wu}, {"head_share", bullet.head_share}});
      if (!options.json)
        fmt::print("{:8}  {:6}  {:15.3f}  {:11.1f}%\n", range_wu, bullets.size(), bullet.max_offset_wu,
                   100 * bullet.head_share);
    }
    rows.push_back({{"range_wu", range_wu}, {"bullets", bullets}});
  }
  if (options.json) print_json(options, rows);
  return {};
}

Result<> ttk_command(const LabOptions& options) {
  const Result<Trial> trial = prepare(options);
  if (!trial) return fail(trial);
  if (!options.json) {
    fmt::print(
        "{}, rules {}: medians of {} kills with perfect aim at a still target's {}, from first shot to kill\n\nrange "
        "wu  rounds  seconds  flight s\n",
        heading(*trial, options.zoomed), options.rules, options.kills, options.aim);
  }
  Json rows;
  for (const float range_wu : trial->ranges_wu) {
    const std::optional<TimeToKill> ttk =
        measure_ttk(trial->rules, trial->weapon, options.zoomed, range_wu,
                    options.aim == "head" ? Part::head : Part::body, options.kills, options.seed);
    const float flight_time_s = flight_s(trial->rules.weapons[trial->weapon], range_wu);
    rows.push_back({{"range_wu", range_wu},
                    {"rounds", ttk ? Json(ttk->rounds) : Json()},
                    {"seconds", ttk ? Json(ttk->seconds) : Json()},
                    {"flight_s", flight_time_s}});
    if (options.json) continue;
    fmt::print("{:8}  {}\n", range_wu,
               ttk ? fmt::format("{:6}  {:7.2f}  {:8.3f}", ttk->rounds, ttk->seconds, flight_time_s)
                   : "no kill within a minute");
  }
  if (options.json) print_json(options, rows);
  return {};
}

Result<> rules_command(const LabOptions& /*options*/) {
  fmt::print("{}", RuleBook(model_names()).reference());
  return {};
}

}  // namespace blueline
