#include "client/hud/hud_view.hpp"

namespace blueline {

void draw_trial(const HudView& view) {
  const Canvas& canvas = view.canvas;
  const TrialState& trial = view.player.trial();
  const float left_s =
      std::max(0.0F, static_cast<float>(static_cast<Moment>(trial.phase_ends) - view.self.clock().view_moment()) *
                         view.self.rules().tick_s());
  const std::string round = trial.round == 0 ? "First round" : "Second round";
  canvas.card(Vec2(kMargin), {290, 62}, palette::kBlue);
  canvas.text(Vec2(kMargin) + Vec2(14, 9), fmt::format("Blind trial: pair {} of {}", trial.pair + 1, trial.pairs),
              palette::kText, Type::bold);
  canvas.text(Vec2(kMargin) + Vec2(14, 34),
              fmt::format("{}, {:.0f} s", trial.voting ? "Voting" : round, std::ceil(left_s)), palette::kMuted);
  if (!view.self.rules().paused && !trial.voting) return;

  const Vec2 at = canvas.middle() - Vec2(0, 100);
  canvas.caption(at,
                 !trial.voting    ? round + ": get ready"
                 : trial.may_vote ? "Which round felt better?"
                                  : "Waiting for the votes",
                 palette::kText, Type::large);
  if (!trial.may_vote) return;
  canvas.caption(at + Vec2(0, 48),
                 fmt::format("[{}] the first      [{}] the second      [{}] neither", view.key(Control::weapon_1),
                             view.key(Control::weapon_2), view.key(Control::weapon_3)),
                 palette::kGold, Type::bold);
  constexpr std::array kChoices{"the first round", "the second round", "neither"};
  const std::string key = view.key(Control::chat);
  canvas.caption(at + Vec2(0, 78),
                 view.ballot ? fmt::format("[{}] votes for {}", key, kChoices[static_cast<std::size_t>(*view.ballot)])
                             : fmt::format("Choose one, and then press [{}]", key),
                 view.ballot ? palette::kText : palette::kMuted, Type::bold);
}

}  // namespace blueline
