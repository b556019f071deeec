#include <fmt/ranges.h>

#include "server/lab/commands.hpp"
#include "server/lab/figures.hpp"
#include "server/lab/report_page.hpp"
#include "server/lab/rig.hpp"
#include "server/lab/sweep.hpp"
#include "server/tuning/shelf.hpp"
#include "shared/core/json_text.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace blueline {
namespace {

constexpr std::uint64_t kDuelBullets = 3000;
constexpr std::uint64_t kSweepBullets = 1500;

bool is_peek(const DuelSetup& setup) { return setup.scenario.manner == Scenario::Manner::peek; }

LinkSettings victim_link(const LabOptions& options, const LinkSettings& shooters) {
  return {options.victim_rtt_ms.value_or(shooters.rtt_ms), options.victim_jitter_ms.value_or(shooters.jitter_ms),
          options.victim_loss_percent.value_or(shooters.loss_percent)};
}

Result<DuelSetup> prepare(const LabOptions& options, const std::string& name, std::uint64_t usual_bullets) {
  const auto scenario = std::ranges::find(kScenarios, lower(name), &Scenario::name);
  if (scenario == kScenarios.end())
    return fail("unknown scenario '{}'; choose from {}", name,
                fmt::join(kScenarios | std::views::transform(&Scenario::name), ", "));
  std::vector<std::string> assignments = scenario_assignments(*scenario);
  assignments.insert(assignments.end(), options.assignments.begin(), options.assignments.end());
  return load_rules(RuleBook(model_names()), Shelf::of_this_user().locate(options.rules), assignments)
      .map([&](const Rules& rules) {
        // A sniper fires far more slowly than a rifle.
        const std::uint64_t divisor = scenario->manner == Scenario::Manner::track ? 1 : 3;
        return DuelSetup{.scenario = *scenario,
                         .rules = rules,
                         .link = options.link,
                         .victim_link = victim_link(options, options.link),
                         .bullets = options.bullets.value_or(usual_bullets / divisor),
                         .seed = options.seed,
                         .over_udp = options.over_udp};
      });
}

Json score_json(const DuelScore& score) {
  return {{"won", score.won},
          {"lost", score.lost},
          {"drawn", score.drawn},
          {"percent_won", percent_json(binomial_share(score.won, score.duels()))}};
}

Json to_json(const DuelSetup& setup, const DuelResult& result) {
  const RuleBook book(model_names());
  Json json{{"scenario", setup.scenario.name},
            {"rules", describe_rules(book, setup.rules)},
            {"range_wu", setup.range_wu},
            {"instant_reach_wu", instant_reach_wu(setup.rules.weapons[setup.scenario.weapon])},
            {"burst", setup.rules.weapons[setup.scenario.weapon].burst},
            {"link", link_json(setup.link)},
            {"victim_link", link_json(setup.victim_link)},
            {"rtt_ms", result.rtt.ms()},
            {"victim_rtt_ms", result.victim_rtt.ms()},
            {"seed", setup.seed},
            {"simulated_s", result.simulated_s},
            {"older_than_max_lag", result.clamped}};
  json.update(counts_json(result.counts, book.model_names()));
  for (std::size_t i = 0; i < result.peeks.size(); ++i) {
    const auto& [peeking, holding] = result.peeks[i];
    json["models"][book.model_names()[i]].update(
        {{"lagged_peeking", score_json(peeking)},
         {"lagged_holding", score_json(holding)},
         {"lagged_won_share", percent(peeking.won + holding.won, peeking.duels() + holding.duels()) / 100}});
  }
  return json;
}

void print_table(const DuelSetup& setup, const DuelResult& result) {
  const RuleBook book(model_names());
  fmt::print("{}: {}\n{} at {} wu (instant reach {} wu), seed {}; {:.0f} s simulated\n", setup.scenario.name,
             setup.scenario.summary, kWeapons[setup.scenario.weapon].name, setup.range_wu,
             instant_reach_wu(setup.rules.weapons[setup.scenario.weapon]), setup.seed, result.simulated_s);
  fmt::print("rules: {}\nlinks: the shooter {} (measured {} ms); the victim {} (measured {} ms)\n\n{}",
             describe_rules(book, setup.rules), describe(setup.link), result.rtt.ms(), describe(setup.victim_link),
             result.victim_rtt.ms(), counts_table(result.counts, book.model_names()));
  if (is_peek(setup))
    fmt::print("\nDuels won by the player with the shooter's link, %\n{:<8}  {:<36}holding\n", "model", "peeking");
  const auto won = [](const DuelScore& score) {
    return fmt::format("{} of {}, {} drawn", percent_text(binomial_share(score.won, score.duels())), score.duels(),
                       score.drawn);
  };
  for (std::size_t i = 0; i < result.peeks.size(); ++i)
    fmt::print("{:<8}  {:<36}{}\n", models()[i].name, won(result.peeks[i].peeking), won(result.peeks[i].holding));
  if (result.clamped > 0) fmt::print("{}\n", clamp_note(result.clamped, setup.rules));
}

std::string shell_word(const std::string& text) {
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-=./") ==
      std::string::npos)
    return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string_view("'\\''") : std::string_view(&c, 1);
  return quoted + "'";
}

std::string sweep_command_line(const LabOptions& options) {
  std::string line = fmt::format("blueline-lab sweep --rules {} --seed {}", shell_word(options.rules), options.seed);
  for (const std::string& assignment : options.assignments) line += " --set " + shell_word(assignment);
  if (!options.scenarios.empty()) line += fmt::format(" --scenario {}", fmt::join(options.scenarios, ","));
  if (!options.ranges_wu.empty()) line += fmt::format(" --range {}", fmt::join(options.ranges_wu, ","));
  if (!options.rtts_ms.empty()) line += fmt::format(" --rtt {}", fmt::join(options.rtts_ms, ","));
  if (options.link.jitter_ms > 0) line += fmt::format(" --jitter {}", options.link.jitter_ms);
  if (options.link.loss_percent > 0) line += fmt::format(" --loss {}", options.link.loss_percent);
  if (options.victim_rtt_ms) line += fmt::format(" --victim-rtt {}", *options.victim_rtt_ms);
  if (options.victim_jitter_ms) line += fmt::format(" --victim-jitter {}", *options.victim_jitter_ms);
  if (options.victim_loss_percent) line += fmt::format(" --victim-loss {}", *options.victim_loss_percent);
  if (options.bullets) line += fmt::format(" --bullets {}", *options.bullets);
  return line;
}

Result<std::vector<DuelSetup>> plan_sweep(const LabOptions& options) {
  std::vector<std::string> names = options.scenarios;
  for (const Scenario& scenario : options.scenarios.empty() ? std::span(kScenarios) : std::span<const Scenario>{})
    names.emplace_back(scenario.name);
  std::vector<DuelSetup> setups;
  for (const std::string& name : names) {
    Result<DuelSetup> setup = prepare(options, name, kSweepBullets);
    if (!setup) return fail(setup);
    // The usual ranges lie inside and beyond each weapon's instant reach.
    const std::vector<float> usual_wu =
        setup->scenario.manner == Scenario::Manner::track ? std::vector<float>{5, 18, 30} : std::vector<float>{18, 60};
    for (const float range_wu : options.ranges_wu.empty() ? usual_wu : options.ranges_wu) {
      const Result<> possible = check_range(setup->rules, setup->scenario.weapon, setup->range_wu = range_wu);
      if (!possible && options.ranges_wu.empty()) continue;
      if (!possible) return fail(possible);
      for (const float rtt_ms : options.rtts_ms.empty() ? std::vector<float>{0, 50, 100, 200} : options.rtts_ms) {
        setup->link.rtt_ms = rtt_ms;
        setup->victim_link = victim_link(options, setup->link);
        setups.push_back(*setup);
      }
    }
  }
  if (setups.empty()) return fail("no weapon reaches the usual ranges under these rules; give --range");
  return setups;
}

}  // namespace

Result<> duel_command(const LabOptions& options) {
  Result<DuelSetup> setup = prepare(options, options.scenarios.empty() ? "strafe" : options.scenarios[0], kDuelBullets);
  if (!setup) return fail(setup);
  if (!options.ranges_wu.empty()) setup->range_wu = options.ranges_wu[0];
  return run_duel(*setup).map([&](const DuelResult& result) {
    options.json ? fmt::print("{}\n", json_text(to_json(*setup, result))) : print_table(*setup, result);
  });
}

Result<> sweep_command(const LabOptions& options) {
  const Result<std::vector<DuelSetup>> setups = plan_sweep(options);
  if (!setups) return fail(setups);
  const std::string out = options.out.empty() ? "sweep.html" : options.out;
  if (Result<> writable = check_report_path(out); !writable) return writable;
  const auto results = run_duels(*setups, [total = setups->size()](std::size_t done) {
    constexpr std::size_t kWidth = 40;
    if (!errors_go_to_terminal() && done < total) return;
    fmt::print(stderr, "\r[{:<{}}] {}/{} duels{}", std::string(done * kWidth / total, '#'), kWidth, done, total,
               done == total ? "\n" : "");
  });
  if (!results) return fail(results);

  Json json{{"command", sweep_command_line(options)},
            {"seed", options.seed},
            {"jitter_ms", options.link.jitter_ms},
            {"loss_percent", options.link.loss_percent},
            {"victim_follows_rtt", !options.victim_rtt_ms}};
  for (std::size_t i = 0; i < setups->size(); ++i) {
    const DuelSetup& setup = (*setups)[i];
    json["summaries"][std::string(setup.scenario.name)] = setup.scenario.summary;
    json["duels"].push_back(to_json(setup, (*results)[i]));
  }
  const std::string text = json_text(json);
  return write_file(out, report_page("sweep", text), IfExists::replace).map([&] {
    fmt::print("{}\n", options.json ? text : "wrote " + out);
  });
}

}  // namespace blueline
