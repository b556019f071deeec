#include "server/lab/crowd.hpp"

namespace blueline {
namespace {

constexpr std::array kRangeBinsWu{0, 6, 12, 18, 30, 60};
constexpr std::array kPingBinsMs{0, 25, 75, 125, 175, 250};

/// The lower edge of the value's bin.
std::optional<int> bin_of(std::optional<double> value, std::span<const int> edges) {
  if (!value) return std::nullopt;
  return *std::prev(std::ranges::upper_bound(edges, std::max(*value, 0.0)));
}

}  // namespace

void Crowd::add(const RecordedBullet& bullet) {
  const BulletReport& report = bullet.report;
  const RecordedPlayer& player = *bullet.shooter;
  Shooter& shooter = by_player_[{player.pseudonym, player.pseudonym.empty() ? player.name : ""}];
  shooter.name = player.name;
  total_.add(report, bullet.cluster);
  shooter.counts.add(report, bullet.cluster);
  const auto count_in = [&](Bins& bins, std::optional<double> value, std::span<const int> edges) {
    Bin& bin = bins[bin_of(value, edges)];
    bin.counts.add(report, bullet.cluster);
    bin.sum += value.value_or(0);
    ++bin.bullets;
  };
  count_in(by_range_, bullet.range_wu, kRangeBinsWu);
  count_in(by_ping_, bullet.ping_ms, kPingBinsMs);
  count_in(by_target_ping_, bullet.target_ping_ms, kPingBinsMs);
  // In a file of version 1 a bullet that killed is usually moot, but it did hit.
  const Verdict& active = report.verdicts[report.active_model];
  if (bullet.range_wu && (report.counts() || report.killed))
    by_place_[{bullet.weapon, bullet.place_in_burst}].add(report.seen, active, bullet.cluster);
}

void Crowd::add_kill(const std::string& weapon, double range_wu, double seconds) {
  kill_seconds_[{weapon, *bin_of(range_wu, kRangeBinsWu)}].push_back(static_cast<float>(std::clamp(seconds, 0.0, 1e6)));
}

Json Crowd::json(std::span<const std::string> models) const {
  const auto rows = [&](const Bins& bins) {
    Json list = Json::array();
    for (const auto& [edge, bin] : bins) {
      list.emplace_back(
              Json{{"key", edge ? Json(*edge) : Json()}, {"mean", edge ? Json(bin.sum / bin.bullets) : Json()}})
          .update(counts_json(bin.counts, models));
    }
    return list;
  };
  Json players = Json::array();
  for (const auto& [identity, shooter] : by_player_) {
    players
        .emplace_back(
            Json{{"key", shooter.name}, {"pseudonym", identity.first.empty() ? Json() : Json(identity.first)}})
        .update(counts_json(shooter.counts, models));
  }
  Json burst = Json::array();
  for (const auto& [key, counts] : by_place_) {
    burst.push_back({{"weapon", key.first},
                     {"place", key.second},
                     {"bullets", counts.tally().bullets},
                     {"hits", counts.tally().hits},
                     {"percent_hit", percent_json(counts.hit())}});
  }
  Json kills = Json::array();
  for (const auto& [key, unsorted] : kill_seconds_) {
    std::vector<float> seconds = unsorted;
    std::ranges::sort(seconds);
    kills.push_back({{"weapon", key.first},
                     {"range_wu", key.second},
                     {"kills", seconds.size()},
                     {"median_s", seconds[seconds.size() / 2]},
                     {"quartiles_s", {seconds[seconds.size() / 4], seconds[seconds.size() * 3 / 4]}}});
  }
  Json json = counts_json(total_, models);
  json.update({{"by_range", rows(by_range_)},
               {"by_ping", rows(by_ping_)},
               {"by_target_ping", rows(by_target_ping_)},
               {"by_player", players},
               {"burst", burst},
               {"time_to_kill", kills}});
  return json;
}

}  // namespace blueline
