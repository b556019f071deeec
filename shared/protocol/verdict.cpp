#include "shared/protocol/verdict.hpp"

namespace blueline {
namespace {

constexpr std::array kWords{
#define X(name, words) std::string_view(words),
    BLUELINE_REASONS(X)
#undef X
};

std::string_view side_of(Vec2 miss_wu) {
  if (std::abs(miss_wu.x) >= std::abs(miss_wu.y)) return miss_wu.x > 0 ? "to the left" : "to the right";
  return miss_wu.y > 0 ? "above" : "below";
}

}  // namespace

std::string_view outcome_word(bool seen, const Verdict& verdict) {
  if (verdict.hit) return seen ? "hit" : "phantom";
  if (is_lost_trade(seen, verdict)) return "lost trade";
  return seen ? "denied" : "miss";
}

std::string sentence(bool seen, const Verdict& verdict) {
  std::string text =
      fmt::format("{}: {}", outcome_word(seen, verdict), kWords[static_cast<std::size_t>(verdict.reason)]);
  if (verdict.miss_wu)
    text += fmt::format("; the bullet passed {:.2f} wu {}", std::max(0.01F, glm::length(*verdict.miss_wu)),
                        side_of(*verdict.miss_wu));
  if (verdict.hit && verdict.hit->part == Part::head) text += "; to the head";
  if (verdict.behind_cover) text += "; the victim saw it from behind cover";
  return text;
}

void Tally::add(bool was_seen, const Verdict& verdict) {
  const bool granted = verdict.hit.has_value();
  *this += {1,
            was_seen,
            granted,
            was_seen && !granted,
            granted && !was_seen,
            verdict.behind_cover,
            granted != was_seen || verdict.behind_cover};
}

Tally& Tally::operator+=(const Tally& other) {
  bullets += other.bullets;
  seen += other.seen;
  hits += other.hits;
  denied += other.denied;
  phantom += other.phantom;
  behind_cover += other.behind_cover;
  wronged += other.wronged;
  return *this;
}

bool BulletReport::disputed() const {
  return counts() && std::ranges::any_of(
                         verdicts, [this](const Verdict& v) { return v.hit.has_value() != seen || v.behind_cover; });
}

bool BulletReport::concerns(Seat victim) const {
  return target == victim ||
         std::ranges::any_of(verdicts, [victim](const Verdict& v) { return v.hit && v.hit->seat == victim; });
}

}  // namespace blueline
