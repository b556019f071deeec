#include "server/hitreg/model.hpp"

namespace blueline {

std::span<const Model> models() {
  static constexpr std::array kModels{
      Model{"none", judge_none},     Model{"h2", judge_h2},           Model{"h3", judge_h3},
      Model{"rewind", judge_rewind}, Model{"guarded", judge_guarded},
  };
  static_assert(kModels.size() <= kMaxModels);
  return kModels;
}

std::vector<std::string> model_names() {
  std::vector<std::string> names;
  for (const Model& model : models()) names.emplace_back(model.name);
  return names;
}

Verdict rule_on(const Checked<Hit>& claim) {
  if (!claim) return {claim.error()};
  return {.reason = Reason::claim_granted, .hit = *claim, .path_end = claim->point};
}

std::optional<Verdict> fly(Flight& flight, const Court& court, Reason reason) {
  if (!flight.advance(court.history, court.now())) return std::nullopt;
  return Verdict{.reason = flight.hit() ? reason : Reason::hit_nothing,
                 .hit = flight.hit(),
                 .path_end = flight.point_at(flight.flown_wu())};
}

}  // namespace blueline
