#include "server/lab/soak.hpp"

#include <set>

#include "server/stage/house_players.hpp"
#include "shared/bot/fighter.hpp"
#include "shared/os/process.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {
namespace {

constexpr std::size_t kGuests = 6;
constexpr double kEventEveryS = 5;
/// Far more than can be undecided at once, and far fewer than it takes for their numbers to wrap.
constexpr std::size_t kBulletsRemembered = 2000;

class Soak {
 public:
  explicit Soak(std::uint64_t seed)
      : random_(seed), stage_({maps_[0], "h3", RuleBook(model_names()).defaults(), seed}) {
    stage_.game().observer().on_report = [this](const BulletReport& report) { count(report); };
    stage_.game().observer().on_kill = [this](const Kill& kill) { count(kill); };
  }

  Result<SoakResult> run(double simulated_s) {
    while (stage_.now_s() < simulated_s && fault_.empty()) {
      disturb();
      for (const double end_s = stage_.now_s() + kEventEveryS; stage_.now_s() < end_s;) stage_.step();
      check_scores();
      result_.final_peak_mb = peak_memory_mb();
      if (stage_.now_s() <= simulated_s / 4) result_.early_peak_mb = result_.final_peak_mb;
    }
    if (!fault_.empty()) return fail("{}, after {:.0f} s", fault_, stage_.now_s());
    result_.bullets = stage_.game().totals().bullets;
    result_.kills = stage_.game().totals().kills;
    return result_;
  }

 private:
  LinkSettings any_link() {
    const float badness = random_.chance(0.3F) ? 1 : random_.uniform(0, 0.3F);
    return {1000 * badness, 100 * badness, 25 * badness, random_.uniform(1, 3), 10 * badness, 25 * badness};
  }

  void join(std::size_t guest) {
    const std::string name = fmt::format("Guest {}", guest);
    const Profile profile{.body = random_.chance(0.3F) ? BodyKind::ship : BodyKind::foot,
                          .link = any_link(),
                          .wants_reports = true,
                          .wants_comparison = true};
    const auto play = [brain = Fighter(atlas_, random_.bits())](Player& player) mutable {
      player.act(brain.think(player.presence(), player.cues()));
    };
    guests_[guest] = &stage_.add({.name = name, .role = Role::bot, .profile = profile, .identity = digest_of(name)},
                                 play, std::nullopt);
    ++result_.joins;
  }

  void disturb() {
    const std::size_t guest = random_.below(kGuests);
    const float draw = random_.uniform();
    if (guests_[guest] == nullptr) return join(guest);
    if (draw < 0.15F) {
      stage_.remove(*std::exchange(guests_[guest], nullptr), Arrival::Kind::lost);
      ++result_.crashes;
    } else if (draw < 0.35F) {
      const std::vector<std::string> presets = built_in_presets();
      const std::string& preset = presets[random_.below(presets.size())];
      Rules rules = load_rules(stage_.host().book(), preset, {}).value();
      rules.hitreg = static_cast<int>(random_.below(models().size()));
      rules.teams = random_.chance(0.2F);
      stage_.host().change_rules(preset, rules);
      ++result_.rule_changes;
    } else if (draw < 0.38F) {
      stage_.host().change_map(maps_[random_.below(maps_.size())]);
      ++result_.map_changes;
    } else {
      guests_[guest]->player.profile().link = any_link();
    }
  }

  void count(const BulletReport& report) {
    const std::pair bullet(stage_.game().roster().find(report.shooter)->peer, report.bullet);
    if (!reported_.insert(bullet).second) fault_ = "a bullet was counted twice";
    report_order_.push_back(bullet);
    if (report_order_.size() <= kBulletsRemembered) return;
    reported_.erase(report_order_.front());
    report_order_.pop_front();
  }

  /// The scores that the kills of this match add up to, by name.
  std::map<std::string, std::pair<int, int>>& ledger() {
    if (std::exchange(match_, stage_.game().match_number()) != stage_.game().match_number()) ledger_.clear();
    return ledger_;
  }

  void count(const Kill& kill) {
    if (!stage_.game().scoreboard().result.empty()) return;
    const auto name = [this](Seat seat) { return stage_.game().roster().find(seat)->standing.name; };
    if (kill.killer) ++ledger()[name(*kill.killer)].first;
    ++ledger()[name(kill.victim)].second;
  }

  void check_scores() {
    for (const Standing& player : stage_.game().scoreboard().players) {
      if (ledger()[player.name] != std::pair(player.kills, player.deaths))
        fault_ = fmt::format("the score of {} does not add up", player.name);
    }
    for (const LocalPlayer* guest : guests_) {
      if (guest != nullptr && guest->player.ending()) fault_ = "a guest was turned out: " + *guest->player.ending();
    }
  }

  Random random_;
  std::array<MapPtr, 2> maps_{load_map("arena").value(), load_map("mine").value()};
  Stage stage_;
  std::shared_ptr<Atlas> atlas_ = std::make_shared<Atlas>();
  std::array<LocalPlayer*, kGuests> guests_{};
  std::set<std::pair<PeerId, Serial>> reported_;
  std::deque<std::pair<PeerId, Serial>> report_order_;
  int match_ = 0;
  std::map<std::string, std::pair<int, int>> ledger_;
  std::string fault_;
  SoakResult result_;
};

}  // namespace

Result<SoakResult> run_soak(double simulated_s, std::uint64_t seed) {
  return Soak(seed).run(simulated_s).map_error([&](const std::string& fault) {
    return fmt::format("{}; --seed {} repeats it", fault, seed);
  });
}

}  // namespace blueline
