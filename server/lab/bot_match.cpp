#include "server/lab/bot_match.hpp"

#include "server/lab/rig.hpp"
#include "server/lab/witnesses.hpp"

namespace blueline {
namespace {

/// Counts of the errors in where players draw one another.
class ViewErrors {
 public:
  void sample(const Presence& self, const History& truth) {
    const Scene drawn = self.scene();
    const Scene real = truth.at(self.clock().view_moment());
    for (int seat = 0; seat < drawn.seats(); ++seat) {
      const Pose pose = drawn[seat];
      const Pose true_pose = real[seat];
      if (seat == self.seat() || !pose.alive || !true_pose.alive || pose.life != true_pose.life) continue;
      const float steps = glm::distance(pose.position, true_pose.position) * kStepsPerWu;
      ++counts_[std::min<std::size_t>(std::lrint(steps), counts_.size() - 1)];
      ++samples_;
    }
  }

  float quantile_wu(double share) const {
    std::size_t step = 0;
    for (std::uint64_t below = counts_[0]; static_cast<double>(below) < share * static_cast<double>(samples_);)
      below += counts_[++step];
    return static_cast<float>(step) / kStepsPerWu;
  }

 private:
  static constexpr float kStepsPerWu = 1000;

  std::array<std::uint64_t, 4000> counts_{};
  std::uint64_t samples_ = 0;
};

}  // namespace

Result<MatchResult> run_match(const MatchSetup& setup) {
  Stage stage(endless_match(setup.map, setup.rules, setup.seed));
  HousePlayers house(stage, setup.seed);
  if (const Result<> seated = house.set_bots(setup.bots); !seated) return fail("--bots: {}", seated.error());
  house.deal_links(setup.links);
  const Witnesses witnesses(stage);
  ViewErrors view_errors;
  stage.after_each_frame([&](const Player& player) { view_errors.sample(player.presence(), stage.game().history()); });

  MatchResult result;
  const int tick_hz = setup.rules.tick_hz;
  stage.game().observer().on_report = [&](const BulletReport& report) {
    result.counts.add(report, cluster_of(report.fired, tick_hz));
    result.clamped += report.testimony.clamped ? 1 : 0;
    result.killing_bullets += report.killed ? 1 : 0;
    result.killing_bullets_counted += report.killed && report.counts() ? 1 : 0;
  };
  stage.game().observer().on_kill = [&](const Kill& kill) {
    ++(kill.killer ? result.kills_by_weapon[kill.weapon] : result.world_deaths);
  };

  Recorder recorder(stage.host(), setup.record);
  const auto ticks = std::max(1L, std::lround(setup.seconds * tick_hz));
  for (long tick = 1; tick <= ticks; ++tick) {
    stage.step();
    if (const std::optional<Result<std::string>> news = recorder.after_tick(); news && !*news) break;
    constexpr int kWaitForDiskEveryTicks = 1000;
    if (tick % kWaitForDiskEveryTicks == 0) recorder.wait_until_written();
  }
  if (const Result<std::string> recorded = recorder.finish(); !recorded) return fail(recorded);
  result.simulated_s = static_cast<double>(ticks) / tick_hz;
  result.view_error_wu_p95 = view_errors.quantile_wu(0.95);
  return result;
}

}  // namespace blueline
