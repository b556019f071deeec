#include "server/hitreg/screens.hpp"

namespace blueline {
namespace {

/// The command `ahead` ticks from now. Past the end of the queue the last one is held.
const Command& queued_command(const PlayerScreen& screen, Tick ahead) {
  return screen.commands[std::min<Tick>(ahead, std::ssize(screen.commands) - 1)];
}

}  // namespace

void Screens::step(Avatar& avatar, const Command& command, const Map& map) const {
  // Only where it goes matters here, so no hazard may stop it.
  avatar.vitals.health = std::numeric_limits<float>::max();
  step_avatar(avatar, command, *world_.rules, map);
}

Command Screens::command_of(const Ghost& ghost, Tick tick) const {
  const Tick known = std::min(tick, ghost.last_unaware);
  if (known < world_.tick || ghost.seat >= world_.screens.size()) return ghost.command;
  return queued_command(world_.screens[ghost.seat], known - world_.tick);
}

std::vector<std::shared_ptr<const Track>> Screens::advance(const WorldTick& world) {
  std::erase_if(ghosts_, [](const std::shared_ptr<Ghost>& ghost) { return ghost.use_count() == 1; });
  std::vector<std::shared_ptr<const Track>> risen;
  for (std::size_t seat = 0; seat < world_.screens.size(); ++seat) {
    const PlayerScreen& before = world_.screens[seat];
    const Avatar* const now = seat < world.screens.size() ? &world.screens[seat].avatar : nullptr;
    if (!before.avatar.alive() || (now != nullptr && now->alive() && now->life == before.avatar.life)) continue;
    risen.push_back(
        ghosts_.emplace_back(std::make_shared<Ghost>(Ghost{{static_cast<Seat>(seat), world_.tick, {world_.frame[seat]}},
                                                           world_.map,
                                                           before.avatar,
                                                           before.commands.front(),
                                                           world_.tick + static_cast<Tick>(before.lead_ticks)})));
  }

  world_ = world;
  for (const std::shared_ptr<Ghost>& ghost : ghosts_) {
    ghost->command = command_of(*ghost, world.tick);
    step(ghost->avatar, ghost->command, *ghost->map);
    Pose pose = pose_of(ghost->avatar, *world.rules);
    pose.team = ghost->poses.front().team;
    ghost->poses.push_back(pose);
  }
  receipts_.claim(world.tick).reset();
  for (std::size_t seat = 0; seat < world.screens.size(); ++seat) {
    if (auto* const receipt = receipts_.find(world.screens[seat].acknowledged)) receipt->set(seat);
  }
  return risen;
}

Pose Screens::foresee(const Hit& hit, float limit_s) const {
  if (hit.seat >= world_.screens.size()) return {};
  const PlayerScreen& screen = world_.screens[hit.seat];
  const auto ghost = std::ranges::find_if(ghosts_, [&](const std::shared_ptr<Ghost>& one) {
    return one->seat == hit.seat && one->avatar.public_life() == hit.life;
  });
  const bool is_ghost = ghost != ghosts_.end();
  Avatar avatar = is_ghost ? (*ghost)->avatar : screen.avatar;
  if (!avatar.alive()) return {};

  const Rules& rules = *world_.rules;
  const float ahead_ticks = std::min(screen.lead_ticks, static_cast<float>(rules.ticks(limit_s)));
  const auto whole_ticks = static_cast<Tick>(ahead_ticks);
  Pose before;
  for (Tick ahead = 1; ahead <= whole_ticks + 1; ++ahead) {
    before = pose_of(avatar, rules);
    step(avatar, is_ghost ? command_of(**ghost, world_.tick + ahead) : queued_command(screen, ahead),
         is_ghost ? *(*ghost)->map : *world_.map);
  }
  return blend(before, pose_of(avatar, rules), ahead_ticks - static_cast<float>(whole_ticks));
}

std::optional<Moment> Screens::moment_shown_with(Seat seat, Tick tick) const {
  if (seat >= world_.screens.size() || world_.screens[seat].acknowledged < tick) return std::nullopt;
  // If that snapshot was lost, or overtaken, a later one showed the damage.
  while (tick < world_.screens[seat].acknowledged && !had_snapshot(seat, tick)) ++tick;
  return static_cast<Moment>(tick) + world_.screens[seat].lead_ticks;
}

// A player acknowledges only their newest snapshot, and never draws past that. So one that was acknowledged was there
// before the view reached it.
bool Screens::had_snapshot(Seat seat, Tick tick) const {
  const auto* const receipt = receipts_.find(tick);
  return receipt != nullptr && receipt->test(seat);
}

}  // namespace blueline
