#include <fmt/ranges.h>

#include <numeric>

#include "server/lab/bot_match.hpp"
#include "server/lab/commands.hpp"
#include "server/lab/figures.hpp"
#include "server/stage/map_desk.hpp"
#include "server/tuning/shelf.hpp"
#include "shared/core/json_text.hpp"
#include "shared/os/process.hpp"

namespace blueline {
namespace {

Result<MatchSetup> prepare_match(const LabOptions& options, const RuleBook& book) {
  const Result<Rules> rules = load_rules(book, Shelf::of_this_user().locate(options.rules), options.assignments);
  if (!rules) return fail(rules);
  const Result<MapPtr> map = load_map(MapDesk::locate(maps_folder(), options.map));
  if (!map) return fail(map);
  std::ranges::for_each((*map)->warnings, print_error_line);
  if (std::ssize(options.rtts_ms) > options.bots)
    return fail("--rtt: {} round trips cannot be dealt round {} bots", options.rtts_ms.size(), options.bots);

  MatchSetup setup{*map, *rules, options.bots, {}, options.match_s, options.seed};
  // The rule bot.ping stands in for --rtt if it was changed. Either way, the links are stated apart from the rules.
  const float usual_ping_ms = Rules().bot_ping_ms;
  const float default_rtt_ms = rules->bot_ping_ms != usual_ping_ms ? rules->bot_ping_ms : options.link.rtt_ms;
  setup.rules.bot_ping_ms = usual_ping_ms;
  for (const float rtt_ms : options.rtts_ms.empty() ? std::vector{default_rtt_ms} : options.rtts_ms)
    setup.links.push_back({rtt_ms, options.link.jitter_ms, options.link.loss_percent});
  if (options.record.empty()) return setup;
  return record_to(options.record).map([&](const RecordPlan& plan) {
    setup.record = plan;
    return setup;
  });
}

std::uint64_t kills_in(const MatchResult& result) {
  return std::accumulate(result.kills_by_weapon.begin(), result.kills_by_weapon.end(), std::uint64_t{0});
}

Json match_json(const MatchSetup& setup, const MatchResult& result, const RuleBook& book) {
  Json json{{"map", setup.map->title()},
            {"rules", describe_rules(book, setup.rules)},
            {"bots", setup.bots},
            {"links", Json::array()},
            {"seed", setup.seed},
            {"simulated_s", result.simulated_s},
            {"kills", kills_in(result)},
            {"world_deaths", result.world_deaths},
            {"killing_bullets", result.killing_bullets},
            {"killing_bullets_counted", result.killing_bullets_counted},
            {"older_than_max_lag", result.clamped},
            {"view_error_wu_p95", std::rint(result.view_error_wu_p95 * 1000.0) / 1000}};
  for (const LinkSettings& link : setup.links) json["links"].push_back(link_json(link));
  for (int weapon = 0; weapon < kWeaponCount; ++weapon)
    json["weapons"][std::string(kWeapons[weapon].key)]["kills"] = result.kills_by_weapon[weapon];
  json.update(counts_json(result.counts, book.model_names()));
  return json;
}

void print_match(const MatchSetup& setup, const MatchResult& result, const RuleBook& book) {
  std::vector<std::string> links(setup.links.size());
  std::ranges::transform(setup.links, links.begin(), [](const LinkSettings& link) { return describe(link); });
  fmt::print(
      "{} bots on {} for {:.0f} s, seed {}\nrules: {}; {} deals the damage\nlinks, dealt round the bots: {}\n\n{}",
      setup.bots, setup.map->title(), result.simulated_s, setup.seed, describe_rules(book, setup.rules),
      book.model_names()[setup.rules.hitreg], fmt::join(links, "; "), counts_table(result.counts, book.model_names()));
  fmt::print("{} kills, and {} deaths without a killer. {} of the {} killing bullets count above.\n", kills_in(result),
             result.world_deaths, result.killing_bullets_counted, result.killing_bullets);
  if (result.clamped > 0) fmt::print("{}\n", clamp_note(result.clamped, setup.rules));
}

}  // namespace

Result<> match_command(const LabOptions& options) {
  const RuleBook book(model_names());
  const Result<MatchSetup> setup = prepare_match(options, book);
  if (!setup) return fail(setup);
  return run_match(*setup).map([&](const MatchResult& result) {
    options.json ? fmt::print("{}\n", json_text(match_json(*setup, result, book))) : print_match(*setup, result, book);
  });
}

}  // namespace blueline
