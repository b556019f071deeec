#include "client/tour/lessons.hpp"

namespace blueline {
namespace {

using Outcome = std::optional<std::string>;

constexpr DummyMark kRunner{"cross", 30};
constexpr DummyMark kStrafer{"strafe", 18};
constexpr float kRttMs = 150;

/// The first of this frame's settled bullets that passes the test.
template <class Test>
const BulletSettled* settled(const Observation& now, const Test& test) {
  for (const Cue& cue : now.player.cues()) {
    const BulletSettled* const bullet = std::get_if<BulletSettled>(&cue);
    if (bullet != nullptr && test(*bullet)) return bullet;
  }
  return nullptr;
}

bool hit_target(const Observation& now) {
  return settled(now, [&](const BulletSettled& bullet) {
           return bullet.ruling.verdict.hit && bullet.ruling.verdict.hit->seat == now.target;
         }) != nullptr;
}

Outcome hit_at_once(const Observation& now, Progress& /*progress*/) {
  return hit_target(now) ? Outcome("A hit. The bullet was instant, and the host took your word for it.") : std::nullopt;
}

Outcome chose_h3(const Observation& now, Progress& /*progress*/) {
  const Edition& edition = now.player.presence().edition();
  if (edition.preset != "h3") return std::nullopt;
  return fmt::format("Bullets now travel, at {} wu a second.", edition.rules->weapons[0].speed_wu_per_s);
}

Outcome missed(const Observation& now, Progress& /*progress*/) {
  const BulletSettled* const miss = settled(now, [](const BulletSettled& bullet) {
    return !bullet.seen && bullet.ruling.verdict.miss_wu && glm::length(*bullet.ruling.verdict.miss_wu) > 0.05F;
  });
  if (miss == nullptr) return std::nullopt;
  return fmt::format("A miss by {:.2f} wu. He runs on while the bullet flies.",
                     glm::length(*miss->ruling.verdict.miss_wu));
}

Outcome hit_with_lead(const Observation& now, Progress& /*progress*/) {
  return hit_target(now) ? Outcome("A hit. You sent the host that blue line, your lead, and it fired the shot again.")
                         : std::nullopt;
}

Outcome added_latency(const Observation& now, Progress& /*progress*/) {
  return now.player.profile().link.rtt_ms >= kRttMs ? Outcome("Your screen now shows the past.") : std::nullopt;
}

Outcome was_denied(const Observation& now, Progress& /*progress*/) {
  const BulletSettled* const denial = settled(now, [](const BulletSettled& bullet) {
    return bullet.denied() && bullet.ruling.verdict.reason == Reason::target_reversed;
  });
  return denial != nullptr ? Outcome("Denied! It hit on your screen, but on the host he had already turned.")
                           : std::nullopt;
}

Outcome opened_inspector(const Observation& now, Progress& /*progress*/) {
  return now.inspecting ? Outcome("") : std::nullopt;
}
Outcome closed_inspector(const Observation& now, Progress& /*progress*/) {
  return now.inspecting ? std::nullopt : Outcome("");
}

Outcome chose_guarded(const Observation& now, Progress& /*progress*/) {
  if (now.player.book().model_names()[now.player.presence().rules().hitreg] != "guarded") return std::nullopt;
  return "The host now judges in the world that you saw, unless the victim has reached cover.";
}

Outcome saw_nine_hits(const Observation& now, Progress& progress) {
  for (const Cue& cue : now.player.cues()) {
    const BulletSettled* const bullet = std::get_if<BulletSettled>(&cue);
    if (bullet != nullptr && !bullet->ruling.futile())
      progress.bullets.add(bullet->seen.has_value(), bullet->ruling.verdict);
  }
  if (progress.bullets.seen < 9) return std::nullopt;
  return fmt::format("Of {} hits on your screen, the host denied {}.", progress.bullets.seen, progress.bullets.denied);
}

Outcome turned_hard(const Observation& now, Progress& progress) {
  constexpr float kWindowS = 0.25F;
  const Presence& self = now.player.presence();
  const float cap_deg_per_s = turn_cap_deg_per_s(BodyKind::ship, self.rules()).x;
  if (self.pose().kind != BodyKind::ship) return std::nullopt;
  const Moment now_ticks = self.prediction().now();
  if (progress.window_frames++ == 0) {
    progress.window_began = now_ticks;
    return std::nullopt;
  }
  progress.window_deg += glm::abs(Vec2(self.turn().asked.x, self.turn().turned.x));
  const float window_s = static_cast<float>(now_ticks - progress.window_began) * self.rules().tick_s();
  if (window_s < kWindowS) return std::nullopt;

  const float fps = static_cast<float>(std::exchange(progress.window_frames, 0) - 1) / window_s;
  progress.latest_deg_per_s = std::exchange(progress.window_deg, {}) / window_s;
  progress.fastest_deg_per_s = std::max(progress.fastest_deg_per_s, progress.latest_deg_per_s.y);
  if (progress.latest_deg_per_s.x > cap_deg_per_s) progress.hurried_s += window_s;
  if (progress.hurried_s < kHurryForS) return std::nullopt;
  // One long sweep can finish both flying lessons, so the second repeats the first one's result.
  const std::string earlier = progress.earlier_deg_per_s > 0
                                  ? fmt::format(" Without the buffer it reached {:.0f}°/s.", progress.earlier_deg_per_s)
                                  : "";
  return fmt::format("The ship turned at {:.0f}°/s at best, under a cap of {:.0f}, at {:.0f} fps.{}{}",
                     progress.fastest_deg_per_s, cap_deg_per_s, fps, earlier,
                     fps < kArticleMouseHz ? " The fault needs more frames than this machine draws." : "");
}

Outcome never(const Observation& /*now*/, Progress& /*progress*/) { return std::nullopt; }

}  // namespace

std::span<const Lesson> lessons() {
  static constexpr std::array kLessons{
      Lesson{.title = "Halo 2's rifle",
             .task = "Aim straight at the marked runner, and fire. {zoom} zooms.",
             .watch = hit_at_once,
             .preset = "h2",
             .model = "h2",
             .target = kRunner},
      Lesson{.title = "Change games",
             .task = "Press {preset} for Halo 3's rules.",
             .watch = chose_h3,
             .preset = "h2",
             .model = "h2",
             .changes_set_up = true},
      Lesson{.title = "Halo 3's rifle",
             .task = "Aim straight at the runner again, and fire.",
             .watch = missed,
             .target = kRunner},
      Lesson{.title = "Lead him",
             .task = "Aim at the blue ring in front of him, and fire.",
             .watch = hit_with_lead,
             .target = kRunner,
             .lead_marker = true},
      Lesson{.title = "Add latency",
             .task = "Press {round_trip} until your simulated link has a round trip of 150 ms.",
             .watch = added_latency,
             .changes_set_up = true},
      Lesson{.title = "Get denied",
             .task = "The marked dummy keeps reversing. Fire at him until the host refuses a hit.",
             .watch = was_denied,
             .rtt_ms = kRttMs,
             .target = kStrafer,
             .lead_marker = true},
      Lesson{.title = "Ask why",
             .task = "Press {inspector} to inspect that bullet.",
             .watch = opened_inspector,
             .rtt_ms = kRttMs,
             .follows_on = true},
      Lesson{.title = "Every bullet is explained",
             .task =
                 "The host added your lead, the blue line, to where it had the target. Below is each model's verdict. "
                 "Press {inspector} to go on.",
             .watch = closed_inspector,
             .rtt_ms = kRttMs,
             .follows_on = true},
      Lesson{.title = "Change the hit model",
             .task = "Press {next_model} until the model is guarded.",
             .watch = chose_guarded,
             .rtt_ms = kRttMs,
             .changes_set_up = true},
      Lesson{.title = "The same shots, guarded",
             .task = "Hit the marked dummy nine times.",
             .watch = saw_nine_hits,
             .model = "guarded",
             .rtt_ms = kRttMs,
             .target = kStrafer,
             .lead_marker = true},
      Lesson{.title = "Descent's mouse fault",
             .task = "You are a ship, with a 125 Hz mouse at 200 fps and no buffer. Sweep the mouse from side to side, "
                     "fast enough to fill the hand's bar.",
             .watch = turned_hard,
             .preset = "descent",
             .buffer_s = 0},
      Lesson{.title = "The cure",
             .task = "The overrun buffer now carries what a frame cannot turn. Sweep the mouse again.",
             .watch = turned_hard,
             .preset = "descent",
             .buffer_s = kShortestBufferS},
      Lesson{
          .title = "That is Blueline",
          .task =
              "In any match, {comparison} compares the hit models and {help} lists the keys. Press {tour} to finish.",
          .watch = never,
          .preset = "descent",
          .changes_set_up = true},
  };
  return kLessons;
}

}  // namespace blueline
