#include "server/lab/duel.hpp"
#include "server/lab/ground.hpp"
#include "server/lab/rig.hpp"
#include "server/lab/witnesses.hpp"
#include "shared/bot/steering.hpp"

// Two snipers, each behind a wall. One steps into the open and waits; the other then peeks. Both aim at the head, and
// each fires a reaction time after first seeing the other. They differ only in their links.
namespace blueline {
namespace {

constexpr float kWallEdgeWu = 0.4F;
constexpr float kOpenWu = 0.9F;
constexpr float kReactionS = 0.25F;
constexpr float kReactionDeviationS = 0.04F;
constexpr double kSettleS = 0.8;
constexpr double kDuelLimitS = 6;
constexpr double kPeekGiveUpS = 30;

class Duellist {
 public:
  explicit Duellist(std::uint64_t seed) : random_(seed) {}

  /// What the duel asks of this player.
  bool step_out = false;
  bool may_fire = false;

  /// Whether it is where it was asked to be, unhurt, with a full magazine.
  bool ready() const { return ready_; }

  Intent think(const Presence& self, WeaponId weapon) {
    Intent intent;
    const Pose own = self.pose();
    const Arsenal& arsenal = self.gunner().arsenal();
    const float to_go_wu = (step_out ? kOpenWu : 0) - own.position.y - own.velocity.y * 0.1F;
    intent.move = stick_for(self, kLeft * std::clamp(to_go_wu * 10, -1.0F, 1.0F));
    const bool armed = take_up(self, weapon, false, intent);
    ready_ = armed && std::abs(to_go_wu) < 0.05F && arsenal.ready_at() < self.prediction().now() && !spent_;
    spent_ = arsenal.rounds(self.rules(), self.prediction().now()) < self.rules().weapons[weapon].magazine;
    intent.reload = spent_ && !may_fire;

    const std::optional<Pose> enemy = opponent(self);
    if (!enemy || !armed) return intent;
    const bool sees = may_fire && self.map().solids.clear_line(eye(own), eye(*enemy));
    if (!may_fire || std::exchange(bullet_number_, arsenal.bullet_number) != arsenal.bullet_number)
      error_wu_ = random_.normal_pair() * kHandErrorWu;
    until_fire_s_ = sees ? until_fire_s_ - self.frame_s() : kReactionS + random_.normal_pair().x * kReactionDeviationS;
    intent.fire = sees && until_fire_s_ <= 0;
    intent.turn_deg = turn_towards(self, aim_with_error(self, *enemy, Part::head, error_wu_));
    return intent;
  }

 private:
  Random random_;
  bool ready_ = false;
  bool spent_ = false;
  std::uint32_t bullet_number_ = 0;
  Vec2 error_wu_{};
  float until_fire_s_ = 0;
};

}  // namespace

Result<> run_peek(const DuelSetup& setup, DuelResult& result) {
  constexpr float kNearestWu = 3;
  if (setup.range_wu < kNearestWu) return fail("the scenario peek needs a range of at least {} wu", kNearestWu);
  const auto wall_at = [](float x) { return Bounds{{x - 0.1F, -3, 0}, {x + 0.1F, kWallEdgeWu, 2}}; };
  Random random(setup.seed);
  Stage stage(
      endless_match(proving_ground({{wall_at(0.5F), wall_at(setup.range_wu - 0.5F)}}), setup.rules, random.bits()));

  std::array duellists{Duellist(random.bits()), Duellist(random.bits())};
  const auto seat = [&](Duellist& duellist, const LinkSettings& link, const Spawn& post) -> Player& {
    const auto play = [&](Player& player) { player.act(duellist.think(player.presence(), setup.scenario.weapon)); };
    return stage.add({.role = Role::bot, .profile = {.link = link}}, play, Reservation{Role::bot, post}).player;
  };
  const Witnesses witnesses(stage);
  const Player& shooter = seat(duellists[0], setup.link, kFiringPoint);
  const Player& victim = seat(duellists[1], setup.victim_link, downrange(setup.range_wu));

  BulletCounts counts{std::vector<ModelCounts>(models().size())};
  PeekScores scores;
  std::array<bool, 2> died{};
  stage.game().observer().on_kill = [&](const Kill& kill) {
    died[kill.victim == shooter.presence().seat() ? 0 : 1] = true;
  };
  stage.game().observer().on_report = [&](const BulletReport& report) {
    counts.add(report, cluster_of(report.fired, setup.rules.tick_hz));
    result.clamped += report.testimony.clamped ? 1 : 0;
  };
  const auto run_until = [&](double limit_s, const auto& done) {
    for (const double end_s = stage.now_s() + limit_s; !done() && stage.now_s() < end_s;) stage.step();
    return done();
  };

  for (int duel = 0; stage.game().totals().bullets < setup.bullets || duel % 2 == 1; ++duel) {
    const std::uint64_t bullets_before = stage.game().totals().bullets;
    Duellist& peeker = duellists[duel % 2];
    stage.run(kSettleS);
    stage.game().restart_match();
    stage.run(kSettleS);
    duellists[1 - duel % 2].step_out = true;
    stage.run(kSettleS * (1 + random.uniform()));
    if (!run_until(kPeekGiveUpS, [&] { return duellists[0].ready() && duellists[1].ready(); }))
      return fail("the duellists cannot get into position with this link and these rules");

    result.rtt.sample(shooter);
    result.victim_rtt.sample(victim);
    died = {};
    peeker.step_out = duellists[0].may_fire = duellists[1].may_fire = true;
    run_until(kDuelLimitS, [&] { return died[0] || died[1]; });
    for (Duellist& duellist : duellists) duellist.step_out = duellist.may_fire = false;
    stage.run(setup.rules.max_lag_s);  // a bullet already fired may still make it a draw
    if (stage.game().totals().bullets == bullets_before)
      return fail("no bullet was fired in a duel; this link or these rules leave no shot");
    DuelScore& score = duel % 2 == 0 ? scores.peeking : scores.holding;
    ++(died[0] == died[1] ? score.drawn : died[1] ? score.won : score.lost);
  }
  result.simulated_s += stage.now_s();
  result.counts.models.push_back(counts.models[setup.rules.hitreg]);
  result.counts.moot += counts.moot;
  result.counts.lost_trades += counts.lost_trades;
  result.peeks.push_back(scores);
  return {};
}

}  // namespace blueline
