#include "server/lab/report.hpp"

#include "server/lab/tally_json.hpp"
#include "shared/os/process.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array kRangeBinsWu{0, 6, 12, 18, 30, 60};
constexpr std::array kPingBinsMs{0, 25, 75, 125, 175, 250};
constexpr double kCellWu = 0.5;
constexpr std::size_t kMaxFloors = 5000;

/// The lower edge of the value's bin.
int bin_of(double value, std::span<const int> edges) {
  return *std::prev(std::ranges::upper_bound(edges, std::max(value, 0.0)));
}

/// Every model's counts on the same bullets.
using ByModel = std::vector<Tally>;

/// What people did, or what bots did.
struct Crowd {
  ByModel total;
  std::map<int, ByModel> by_range;
  std::map<int, ByModel> by_ping;
  std::map<std::string, ByModel> by_player;
  std::map<std::pair<std::string, int>, Tally> by_place;
  std::map<std::pair<std::string, int>, std::vector<float>> kill_seconds;
  std::uint64_t moot = 0;
};

/// Counts on a grid over one map.
struct Plan {
  std::string name;
  Json floors = Json::array();
  std::map<std::tuple<std::string_view, bool, int, int>, int> marks;

  void mark(std::string_view what, bool by_person, double x, double y) {
    const auto cell = [](double wu) { return static_cast<int>(std::floor(std::clamp(wu, -1e4, 1e4) / kCellWu)); };
    ++marks[{what, by_person, cell(x), cell(y)}];
  }
};

/// The map's upward faces, lowest first, each as its height and its corners.
Json floors_of(const Map& map) {
  std::vector<const Face*> faces;
  for (const Brush& brush : map.solids.brushes()) {
    for (const Face& face : brush.faces) {
      const Vec3 middle = (face.corners[0] + face.corners[face.corners.size() / 2]) / 2.0F;
      const bool is_roof = brush.bounds.low.z > map.spawns[0].feet.z &&
                           map.solids.ray(middle + kUp * 0.05F, middle + kUp * 200.0F).brush == nullptr;
      if (face.normal.z > 0.5F && brush.substance == Substance::solid && !is_roof && faces.size() < kMaxFloors)
        faces.push_back(&face);
    }
  }
  std::ranges::stable_sort(faces, {}, [](const Face* face) { return face->corners[0].z; });
  Json floors = Json::array();
  for (const Face* face : faces) {
    Json& floor = floors.emplace_back(Json{std::lrint(face->corners[0].z * 64)});
    for (const Vec3 corner : face->corners) floor.push_back({std::lrint(corner.x * 64), std::lrint(corner.y * 64)});
  }
  return floors;
}

class Summary {
 public:
  bool fits(const MatchFile& file) const { return models_.empty() || models_ == file.models(); }

  void add(const MatchFile& file) {
    models_ = file.models();
    files_.push_back(std::filesystem::path(file.name()).filename().string());
    plans_by_tick_.clear();
    for (SQLite::Statement row = file.query("SELECT tick, name, text FROM maps"); row.executeStep();) {
      const std::string text = row.getColumn(2).getString();
      const auto [plan, fresh] = plans_.try_emplace(digest_of(text), Plan{printable(row.getColumn(1).getString())});
      if (const Result<MapPtr> map = fresh ? read_map("map", text) : nullptr; map && *map)
        plan->second.floors = floors_of(**map);
      plans_by_tick_[row.getColumn(0).getInt64()] = &plan->second;
    }
    if (plans_by_tick_.empty()) throw SQLite::Exception("it has no map");
    add_bullets(file);
    add_kills(file);
    add_trials(file);
  }

  Json json() const {
    Json plans = Json::array();
    for (const auto& [digest, plan] : plans_) {
      Json& marks =
          plans.emplace_back(Json{{"name", plan.name}, {"floors", plan.floors}, {"marks", Json::array()}})["marks"];
      for (const auto& [key, count] : plan.marks) {
        const auto& [what, by_person, x, y] = key;
        marks.push_back({{"what", what},
                         {"people", by_person},
                         {"x", (x + 0.5) * kCellWu},
                         {"y", (y + 0.5) * kCellWu},
                         {"count", count}});
      }
    }
    return {
        {"files", files_}, {"models", models_}, {"people", crowd_json(crowds_[1])}, {"bots", crowd_json(crowds_[0])},
        {"plans", plans},  {"trials", trials_}};
  }

 private:
  Plan& plan_at(Tick tick) {
    return *std::prev(plans_by_tick_.upper_bound(std::max(tick, plans_by_tick_.begin()->first)))->second;
  }

  void add_bullets(const MatchFile& file) {
    SQLite::Statement row = file.query(
        "SELECT shooter, moot, seen, hit_bits, cover_bits, active_model, ping_ms, range_wu, weapon, place, tick, "
        "target_x, target_y FROM bullets");
    const auto number = [&](int column) { return row.getColumn(column).getInt64(); };
    ByModel one(models_.size());
    const auto count_in = [&](ByModel& tallies) {
      tallies.resize(one.size());
      for (std::size_t model = 0; model < one.size(); ++model) tallies[model] += one[model];
    };
    while (row.executeStep()) {
      const RecordedPlayer& shooter = file.player(number(0));
      Crowd& crowd = crowds_[shooter.is_person ? 1 : 0];
      const bool seen = number(2) != 0;
      const auto [hits, covers] = std::pair(number(3), number(4));
      for (std::size_t model = 0; model < one.size(); ++model) {
        one[model] = {};
        one[model].add(seen, {.hit = (hits >> model & 1) != 0 ? std::optional(Hit{}) : std::nullopt,
                              .behind_cover = (covers >> model & 1) != 0});
      }
      const Tally& active = one[static_cast<std::size_t>(number(5)) % one.size()];
      const bool aimed = !row.isColumnNull(7);
      const bool moot = number(1) != 0;
      // A bullet that killed is moot for comparing models, but it did hit.
      if (aimed && (!moot || active.hits > 0))
        crowd.by_place[{printable(row.getColumn(8).getText()), row.getColumn(9).getInt()}] += active;
      crowd.moot += moot ? 1 : 0;
      if (moot) continue;
      count_in(crowd.total);
      count_in(crowd.by_player[shooter.name]);
      count_in(crowd.by_ping[bin_of(row.getColumn(6).getDouble(), kPingBinsMs)]);
      if (aimed) count_in(crowd.by_range[bin_of(row.getColumn(7).getDouble(), kRangeBinsWu)]);
      if (aimed && active.denied > 0)
        plan_at(number(10))
            .mark("denial", shooter.is_person, row.getColumn(11).getDouble(), row.getColumn(12).getDouble());
    }
  }

  void add_kills(const MatchFile& file) {
    for (SQLite::Statement row =
             file.query("SELECT killer, weapon, range_wu, seconds, tick, x, y FROM kills WHERE killer NOT NULL");
         row.executeStep();) {
      const bool by_person = file.player(row.getColumn(0).getInt64()).is_person;
      const std::pair key(printable(row.getColumn(1).getText()), bin_of(row.getColumn(2).getDouble(), kRangeBinsWu));
      crowds_[by_person ? 1 : 0].kill_seconds[key].push_back(
          static_cast<float>(std::clamp(row.getColumn(3).getDouble(), 0.0, 1e6)));
      plan_at(row.getColumn(4).getInt64())
          .mark("kill", by_person, row.getColumn(5).getDouble(), row.getColumn(6).getDouble());
    }
  }

  void add_trials(const MatchFile& file) {
    for (SQLite::Statement row =
             file.query("SELECT tick, side_a, side_b, model_a, model_b, other_differences, pairs FROM trials");
         row.executeStep();) {
      const Tick id = row.getColumn(0).getInt64();
      std::map<std::string, std::map<std::string, int>> votes;
      for (SQLite::Statement vote = file.query(fmt::format("SELECT player, preferred FROM votes WHERE trial = {}", id));
           vote.executeStep();) {
        ++votes[file.player(vote.getColumn(0).getInt64()).name][printable(vote.getColumn(1).getText())];
      }
      Json voters = Json::array();
      for (auto& [name, counts] : votes)
        voters.push_back({{"name", name}, {"a", counts["a"]}, {"b", counts["b"]}, {"neither", counts["neither"]}});
      SQLite::Statement bullets = file.query(fmt::format(
          "SELECT count(*), total(hit_bits >> {0} & 1 != hit_bits >> {1} & 1) FROM bullets "
          "WHERE NOT moot AND target NOT NULL AND shooter IN (SELECT id FROM players WHERE kind = 'person') "
          "AND EXISTS (SELECT 1 FROM rounds WHERE trial = {2} AND tick BETWEEN first_tick AND last_tick)",
          row.getColumn(3).getInt(), row.getColumn(4).getInt(), id));
      bullets.executeStep();
      trials_.push_back({{"a", printable(row.getColumn(1).getText())},
                         {"b", printable(row.getColumn(2).getText())},
                         {"pairs", row.getColumn(6).getInt()},
                         {"other_differences", printable(row.getColumn(5).getText(), 2000)},
                         {"same_model", row.getColumn(3).getInt() == row.getColumn(4).getInt()},
                         {"voters", voters},
                         {"bullets", bullets.getColumn(0).getInt64()},
                         {"verdicts_differed", bullets.getColumn(1).getInt64()}});
    }
  }

  Json models_json(const ByModel& tallies) const {
    Json json = Json::object();
    for (std::size_t model = 0; model < models_.size(); ++model)
      json[models_[model]] = tally_json(model < tallies.size() ? tallies[model] : Tally{});
    return json;
  }

  Json crowd_json(const Crowd& crowd) const {
    const auto rows = [this](const auto& groups) {
      Json list = Json::array();
      for (const auto& [key, tallies] : groups) list.push_back({{"key", key}, {"models", models_json(tallies)}});
      return list;
    };
    Json burst = Json::array();
    for (const auto& [key, tally] : crowd.by_place)
      burst.push_back({{"weapon", key.first}, {"place", key.second}, {"bullets", tally.bullets}, {"hits", tally.hits}});
    Json kills = Json::array();
    for (const auto& [key, unsorted] : crowd.kill_seconds) {
      std::vector<float> seconds = unsorted;
      std::ranges::sort(seconds);
      kills.push_back({{"weapon", key.first},
                       {"range_wu", key.second},
                       {"kills", seconds.size()},
                       {"median_s", seconds[seconds.size() / 2]}});
    }
    return {{"moot", crowd.moot},
            {"models", models_json(crowd.total)},
            {"by_range", rows(crowd.by_range)},
            {"by_ping", rows(crowd.by_ping)},
            {"by_player", rows(crowd.by_player)},
            {"burst", burst},
            {"time_to_kill", kills}};
  }

  std::vector<std::string> files_;
  std::vector<std::string> models_;
  std::array<Crowd, 2> crowds_;  ///< bots, then people
  std::map<Digest, Plan> plans_;
  std::map<Tick, Plan*> plans_by_tick_;
  Json trials_ = Json::array();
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
        // Two hosts may start in the same second, but each draws its own spawn points and spread.
        SQLite::Statement row = file.query(
            "SELECT started_utc || ifnull((SELECT toml FROM rules LIMIT 1), '') || "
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

Result<Json> summarise_matches(std::span<const std::string> paths) {
  const Result<std::vector<std::string>> distinct = distinct_matches(paths);
  if (!distinct) return fail(distinct);
  Summary summary;
  for (const std::string& path : *distinct) {
    const Result<> added = MatchFile::open(path).and_then([&](const MatchFile& file) -> Result<> {
      if (!summary.fits(file))
        return fail("{} has other hit models than the first file; report on it by itself", file.name());
      return file.reading([&] { summary.add(file); });
    });
    if (!added) return fail(added);
  }
  return summary.json();
}

}  // namespace blueline
