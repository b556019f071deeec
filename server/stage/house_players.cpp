#include "server/stage/house_players.hpp"

#include "shared/bot/fighter.hpp"

namespace blueline {
namespace {

constexpr int kOneShipIn = 3;

}  // namespace

LocalPlayer& add_dummy(Stage& stage, const Spawn& post, Drill::Kind drill, const LinkSettings& link,
                       std::uint64_t seed) {
  Drill brain(drill, seed);
  return stage.add(
      {.name = "Dummy", .role = Role::bot, .profile = {brain.body(), link}},
      [brain](Player& player) mutable { player.act(brain.think(player.presence())); }, Reservation{Role::dummy, post});
}

HousePlayers::HousePlayers(Stage& stage, std::uint64_t seed)
    : stage_(stage), random_(seed, 3), atlas_(std::make_shared<Atlas>()), ping_ms_(stage.game().rules().bot_ping_ms) {
  follow_match();
}

Result<> HousePlayers::set_bots(int count) {
  const int seats = kMaxPlayers - std::max(static_cast<int>(dummies_.size()), stage_.game().roster().size() - bots());
  if (count < 0 || count > seats) return fail("there is room for 0 to {} bots", seats);
  for (; bots() > count; bots_.pop_back()) stage_.remove(*bots_.back());
  while (bots() < count) {
    const int number = bots() + 1;
    const Profile profile{number % kOneShipIn == 0 ? BodyKind::ship : BodyKind::foot, {ping_ms_}};
    const auto play = [brain = Fighter(atlas_, random_.bits())](Player& player) mutable {
      player.act(brain.think(player.presence(), player.cues()), {.buffer_s = 0});
    };
    bots_.push_back(&stage_.add({.name = fmt::format("Bot {}", number), .role = Role::bot, .profile = profile}, play));
  }
  return {};
}

void HousePlayers::deal_links(std::span<const LinkSettings> links) {
  for (std::size_t bot = 0; bot < bots_.size(); ++bot) bots_[bot]->player.profile().link = links[bot % links.size()];
}

void HousePlayers::follow_match() {
  if (map_ != stage_.game().map()) {
    map_ = stage_.game().map();
    for (; !dummies_.empty(); dummies_.pop_back()) stage_.remove(*dummies_.back());
    for (const DummyPost& dummy : map_->dummies)
      dummies_.push_back(&add_dummy(stage_, dummy.spawn, Drill::called(dummy.drill), {}, random_.bits()));
  }
  const float ping_ms = stage_.game().rules().bot_ping_ms;
  if (std::exchange(ping_ms_, ping_ms) == ping_ms) return;
  for (LocalPlayer* bot : bots_) bot->player.profile().link.rtt_ms = ping_ms;
}

}  // namespace blueline
