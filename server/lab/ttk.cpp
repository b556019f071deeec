#include "server/lab/ttk.hpp"

#include "server/lab/ground.hpp"
#include "server/lab/rig.hpp"
#include "shared/bot/steering.hpp"

namespace blueline {
namespace {

constexpr double kKillGiveUpS = 60;
constexpr double kFirstShotS = 1;

/// One kill in a match of its own, so that each starts with a full magazine and a full shield.
std::optional<TimeToKill> one_kill(const HostConfig& config, WeaponId weapon, bool zoomed, float range_wu, Part aim) {
  Stage stage(config);
  add_dummy(stage, downrange(range_wu), Drill::Kind::stand, {}, 0);

  std::optional<TimeToKill> result;

  std::vector<Moment> fired;
  stage.add(
      {.role = Role::bot},
      [&](Player& player) {
        const Presence& self = player.presence();
        Intent intent;
        if (const std::optional<Pose> target = opponent(self)) {
          intent.turn_deg = turn_towards(self, led_aim(self, *target, aim));
          intent.fire = take_up(self, weapon, zoomed, intent) && stage.now_s() > kFirstShotS;
        }
        player.act(intent);
        for (const Cue& cue : player.cues()) {
          if (const Deed* deed = std::get_if<Deed>(&cue); deed != nullptr && deed->kind == Deed::Kind::fire)
            fired.push_back(deed->at);
          const BulletSettled* const bullet = std::get_if<BulletSettled>(&cue);
          if (bullet == nullptr || !bullet->ruling.wound.killed) continue;
          const float flown_wu = bullet->seen ? glm::distance(eye(self.pose()), bullet->seen->point) : range_wu;
          result = {static_cast<int>(std::ranges::upper_bound(fired, bullet->fired) - fired.begin()),
                    (bullet->fired - fired.front()) / config.rules.tick_hz +
                        flight_s(config.rules.weapons[weapon], flown_wu)};
        }
      },
      Reservation{Role::bot, kFiringPoint});
  while (!result && stage.now_s() < kKillGiveUpS) stage.step();
  return result;
}

}  // namespace

std::optional<TimeToKill> measure_ttk(const Rules& rules, WeaponId weapon, bool zoomed, float range_wu, Part aim,
                                      int kills, std::uint64_t seed) {
  HostConfig config = endless_match(proving_ground(), rules, 0);
  Random random(seed);
  std::vector<int> rounds;
  std::vector<double> seconds;
  const auto middle = static_cast<std::size_t>(kills / 2);
  for (int attempt = 0; attempt < kills && attempt - rounds.size() <= middle; ++attempt) {
    config.seed = random.bits();
    if (const std::optional<TimeToKill> kill = one_kill(config, weapon, zoomed, range_wu, aim)) {
      rounds.push_back(kill->rounds);
      seconds.push_back(kill->seconds);
    }
  }
  if (rounds.size() <= middle) return std::nullopt;
  std::ranges::sort(rounds);
  std::ranges::sort(seconds);
  return TimeToKill{rounds[middle], seconds[middle]};
}

}  // namespace blueline
