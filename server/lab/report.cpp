#include "server/lab/report.hpp"

#include <set>

#include "server/lab/crowd.hpp"
#include "server/lab/floor_plan.hpp"
#include "server/lab/trial_report.hpp"
#include "shared/os/process.hpp"
#include "shared/record/recorded_changes.hpp"

namespace blueline {
namespace {

/// Bullets that may be summed: those fired under the same rules, on the same side of any trial, and left out by the
/// same meaning of moot.
struct Conditions {
  std::set<std::string> rules;  ///< one, unless they are pooled
  std::string trial_side;
  bool has_old_moot = false;
  std::set<std::string> maps;
  std::set<std::pair<float, std::string>> links;  ///< of those who fired, by round trip
  std::array<Crowd, 2> crowds;                    ///< bots, then people
};

/// What was in force at each tick of one file.
struct Circumstances {
  explicit Circumstances(const MatchFile& file);

  RecordedRules rules;
  std::map<std::int64_t, std::string> rules_words;             ///< by id
  std::map<std::int64_t, std::map<Tick, LinkSettings>> links;  ///< by player
  std::map<std::int64_t, std::string> trial_sides;             ///< as the admin gave them, by the id of their rules
};

Circumstances::Circumstances(const MatchFile& file) : rules(file) {
  const RuleBook book(file.models());
  for (const auto& [id, edition] : rules.by_id()) rules_words[id] = describe_rules(book, *edition.rules);
  for (SQLite::Statement row = file.query("SELECT * FROM links"); row.executeStep();) {
    const auto number = [&](const char* name) {
      return static_cast<float>(std::clamp(row.getColumn(name).getDouble(), 0.0, 1e6));
    };
    links[row.getColumn("player").getInt64()][row.getColumn("tick").getInt64()] = {
        number("rtt_ms"),        number("jitter_ms"),       number("loss_percent"),
        number("burst_packets"), number("reorder_percent"), number("duplicate_percent")};
  }
  // Each round begins with a row of rules of its own, as the pause before it ends.
  for (SQLite::Statement row = file.query("SELECT rules, iif(side = 'a', side_a, side_b) FROM (SELECT DISTINCT rules, "
                                          "trial, side FROM bullets WHERE trial NOT NULL) "
                                          "JOIN trials ON tick = trial");
       row.executeStep();)
    trial_sides[row.getColumn(0).getInt64()] = printable(row.getColumn(1).getText());
}

class Summary {
 public:
  explicit Summary(const ReportOptions& options) : options_(options) {}

  bool fits(const MatchFile& file) const { return models_.empty() || models_ == file.models(); }

  void add(const MatchFile& file) {
    models_ = file.models();
    files_.push_back(std::filesystem::path(file.name()).filename().string());
    if (const std::optional<std::string> caveat = file.caveat()) caveats_.push_back(*caveat);
    plans_by_tick_.clear();
    RecordedMaps maps(file);
    for (const Tick tick : maps.changes()) {
      const Map& map = *maps.at(file, tick);
      plans_by_tick_[tick] = &plans_.try_emplace(map.digest, map).first->second;
    }
    const Circumstances circumstances(file);
    add_bullets(file, circumstances);
    add_kills(file, circumstances);
    std::ranges::move(summarise_trials(file, options_.name_voters), std::back_inserter(trials_));
  }

  Json json() const {
    Json json{{"files", files_},        {"caveats", caveats_}, {"models", models_}, {"conditions", Json::array()},
              {"plans", Json::array()}, {"trials", trials_}};
    for (const Conditions& conditions : conditions_) {
      Json links = Json::array();
      for (const auto& [rtt_ms, words] : conditions.links) links.push_back(words);
      json["conditions"].push_back(
          {{"rules", conditions.rules},
           {"trial_side", conditions.trial_side.empty() ? Json() : Json(conditions.trial_side)},
           {"old_moot", conditions.has_old_moot},
           {"maps", conditions.maps},
           {"links", links},
           {"people", conditions.crowds[1].json(models_)},
           {"bots", conditions.crowds[0].json(models_)}});
    }
    if (conditions_.size() <= 1) {
      const std::array<Crowd, 2> crowds = conditions_.empty() ? std::array<Crowd, 2>{} : conditions_[0].crowds;
      json["people"] = crowds[1].json(models_);
      json["bots"] = crowds[0].json(models_);
    }
    for (const auto& [digest, plan] : plans_) json["plans"].push_back(plan.json());
    return json;
  }

 private:
  /// The place in the list of the conditions that held at this tick.
  std::size_t conditions_at(const MatchFile& file, const Circumstances& known, Tick tick, std::int64_t rules) {
    const auto named = known.rules_words.find(rules);
    if (named == known.rules_words.end()) throw SQLite::Exception("a bullet has no rules");
    const auto in_trial = known.trial_sides.find(rules);
    const std::string side = in_trial != known.trial_sides.end() ? in_trial->second : "";
    const bool has_old_moot = file.version() < 2;
    const auto [entry, fresh] =
        places_.try_emplace(options_.pool ? Key() : Key(named->second, side, has_old_moot), conditions_.size());
    Conditions& conditions = fresh ? conditions_.emplace_back() : conditions_[entry->second];
    conditions.rules.insert(named->second);
    conditions.maps.insert(in_force_at(plans_by_tick_, tick)->name());
    conditions.has_old_moot = conditions.has_old_moot || has_old_moot;
    if (!options_.pool) conditions.trial_side = side;
    return entry->second;
  }

  void add_bullets(const MatchFile& file, const Circumstances& known) {
    // No cluster runs on from one file into the next.
    const Cluster first_cluster = static_cast<Cluster>(files_.size()) << 40;
    SQLite::Statement row = file.query(
        "SELECT tick, shooter, rules, seen, moot, lost_trade, killed, active_model, hit_bits, cover_bits, "
        "estimated_cover_bits, "
        "weapon, place, ping_ms, target_ping_ms, range_wu, target_x, target_y FROM bullets");
    RecordedBullet bullet;
    BulletReport& report = bullet.report;
    report.verdicts.resize(models_.size());
    std::set<std::pair<std::size_t, const LinkSettings*>> links_noted;
    std::pair<std::int64_t, FloorPlan*> last_circumstances;
    std::size_t place = 0;
    while (row.executeStep()) {
      int column = 0;
      const auto whole = [&] { return row.getColumn(column++).getInt64(); };
      const auto real = [&] {
        const SQLite::Column cell = row.getColumn(column++);
        return cell.isNull() ? std::nullopt : std::optional(cell.getDouble());
      };
      const Tick tick = whole();
      const std::int64_t shooter = whole();
      const std::pair circumstances(whole(), in_force_at(plans_by_tick_, tick));
      if (circumstances != last_circumstances) place = conditions_at(file, known, tick, circumstances.first);
      last_circumstances = circumstances;
      for (bool* flag : {&report.seen, &report.moot, &report.lost_trade, &report.killed}) *flag = whole() != 0;
      report.moot = report.moot && !report.lost_trade;
      report.active_model = static_cast<int>(static_cast<std::size_t>(whole()) % models_.size());
      const std::array bits{whole(), whole(), whole()};
      for (std::size_t model = 0; model < models_.size(); ++model) {
        report.verdicts[model] = {.hit = (bits[0] >> model & 1) != 0 ? std::optional(Hit{}) : std::nullopt,
                                  .behind_cover = (bits[1] >> model & 1) != 0,
                                  .estimated_behind_cover = (bits[2] >> model & 1) != 0};
      }
      bullet.cluster = first_cluster + cluster_of(tick, file.tick_hz()) % (Cluster{1} << 40);
      bullet.shooter = &file.player(shooter);
      bullet.weapon = printable(row.getColumn(column++).getText());
      bullet.place_in_burst = static_cast<int>(whole());
      bullet.ping_ms = real().value_or(0);
      bullet.target_ping_ms = real();
      bullet.range_wu = real();
      const std::array target{real().value_or(0), real().value_or(0)};

      Conditions& conditions = conditions_[place];
      conditions.crowds[bullet.shooter->is_person ? 1 : 0].add(bullet);
      if (const auto links = known.links.find(shooter); links != known.links.end()) {
        const LinkSettings& link = in_force_at(links->second, tick);
        if (links_noted.emplace(place, &link).second) conditions.links.emplace(link.rtt_ms, describe(link));
      }
      if (bullet.range_wu && report.counts() && report.seen && !report.verdicts[report.active_model].hit)
        circumstances.second->mark("denial", place, bullet.shooter->is_person, target[0], target[1]);
    }
  }

  void add_kills(const MatchFile& file, const Circumstances& known) {
    for (SQLite::Statement row = file.query("SELECT * FROM kills WHERE killer NOT NULL"); row.executeStep();) {
      const auto real = [&](const char* name) { return row.getColumn(name).getDouble(); };
      const Tick tick = row.getColumn("tick").getInt64();
      const bool by_person = file.player(row.getColumn("killer").getInt64()).is_person;
      const std::size_t place = conditions_at(file, known, tick, known.rules.id_at(tick));
      conditions_[place].crowds[by_person ? 1 : 0].add_kill(printable(row.getColumn("weapon").getText()),
                                                            real("range_wu"), real("seconds"));
      in_force_at(plans_by_tick_, tick)->mark("kill", place, by_person, real("x"), real("y"));
    }
  }

  using Key = std::tuple<std::string, std::string, bool>;

  ReportOptions options_;
  std::vector<std::string> files_;
  std::vector<std::string> caveats_;
  std::vector<std::string> models_;
  std::vector<Conditions> conditions_;  ///< in the order that they first held
  std::map<Key, std::size_t> places_;
  std::map<Digest, FloorPlan> plans_;
  std::map<Tick, FloorPlan*> plans_by_tick_;
  std::vector<Json> trials_;
};

/// One file for each match. Of two copies, which may have been taken at different times, the longer is kept.
Result<std::vector<std::string>> distinct_matches(std::span<const std::string> paths) {
  struct Copy {
    std::string path;
    std::string identity;
    std::int64_t last_tick = 0;
  };
  std::vector<Copy> kept;
  for (const std::string& path : paths) {
    const Result<Copy> copy = MatchFile::open(path).and_then([&](const MatchFile& file) {
      return file.reading([&] {
        // Version 1 has no id. Two hosts may start in the same second, but each draws its own spawn points and spread.
        SQLite::Statement row = file.query(
            file.version() >= 2
                ? "SELECT id, (SELECT max(tick) FROM states) FROM host"
                : "SELECT started_utc || ifnull((SELECT toml FROM rules LIMIT 1), '') || "
                  "ifnull((SELECT tick || name FROM players ORDER BY id LIMIT 1), '') || "
                  "ifnull((SELECT printf('%s %d %f %f %f', name, bullets.tick, muzzle_x, yaw_deg, error_left_deg) "
                  "FROM bullets JOIN players ON players.id = shooter ORDER BY bullets.id LIMIT 1), ''), "
                  " (SELECT max(tick) FROM states) FROM host");
        row.executeStep();
        return Copy{path, row.getColumn(0).getString(), row.getColumn(1).getInt64()};
      });
    });
    if (!copy) return fail(copy);
    const auto same = std::ranges::find(kept, copy->identity, &Copy::identity);
    if (same == kept.end()) {
      kept.push_back(*copy);
      continue;
    }
    print_error_line(printable(fmt::format("{} and {} are one match, which counts once", same->path, path), 1000));
    if (copy->last_tick > same->last_tick) *same = *copy;
  }
  std::vector<std::string> distinct(kept.size());
  std::ranges::transform(kept, distinct.begin(), &Copy::path);
  return distinct;
}

}  // namespace

Result<Json> summarise_matches(std::span<const std::string> paths, const ReportOptions& options) {
  const Result<std::vector<std::string>> distinct = distinct_matches(paths);
  if (!distinct) return fail(distinct);
  Summary summary(options);
  for (const std::string& path : *distinct) {
    const Result<> added = MatchFile::open(path).and_then([&](const MatchFile& file) -> Result<> {
      if (!summary.fits(file))
        return fail("{} has other hit models than the first file; report on it by itself", file.name());
      if (const std::optional<std::string> caveat = file.caveat()) print_error_line(*caveat);
      return file.reading([&] { summary.add(file); });
    });
    if (!added) return fail(added);
  }
  return summary.json();
}

}  // namespace blueline
