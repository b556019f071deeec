#include "shared/record/blobs.hpp"

#include "shared/core/compression.hpp"
#include "shared/record/column.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxStatesBytes = 16 << 20;
constexpr int kMaxTicks = 256;

template <class Number>
void lay_out(Column<Number>& column, Pose& pose, const Pose& base) {
  bool ship = pose.kind == BodyKind::ship;
  column.value(pose.alive, 1);
  column.value(ship, 1);
  pose.kind = ship ? BodyKind::ship : BodyKind::foot;
  column.value(pose.charging, 1);
  column.value(pose.life, 255, 1, base.life);
  column.value(pose.team, 2, 1, base.team);
  column.value(pose.weapon, kWeaponCount - 1, 1, base.weapon);
  column.value(pose.crouch, 1, 31, base.crouch);
  column.value(pose.shield, 1, 31, base.shield);
  column.vector(pose.position, 2048, 1024, base.position);
  column.vector(pose.velocity, 256, 64, base.velocity);
  const auto numbers = [](Quat q) { return glm::vec4(q.x, q.y, q.z, q.w); };
  glm::vec4 facing = numbers(pose.facing);
  column.vector(facing, 1.01, 4096, numbers(base.facing));
  pose.facing = {facing.w, facing.x, facing.y, facing.z};
}

void lay_out(Column<std::int32_t>& column, std::vector<WorldState>& states) {
  const Frame none;
  const Frame* before = &none;
  for (WorldState& state : states) {
    column.list(state.frame, kMaxPlayers, [&](Pose& pose, std::size_t seat) {
      lay_out(column, pose, seat < before->size() ? (*before)[seat] : Pose{});
    });
    column.list(state.tracers, 4096, [&](Tracer& tracer, std::size_t) {
      column.value(tracer.shooter, kMaxPlayers - 1);
      column.value(tracer.weapon, kWeaponCount - 1);
      column.vector(tracer.direction, 1.01, 65536);
    });
    column.list(state.missiles, kMaxMissiles, [&](MissileState& missile, std::size_t) {
      column.vector(missile.position, 4096, 1024);
      column.vector(missile.velocity, 10000, 64);
    });
    before = &state.frame;
  }
}

void lay_out(Column<float>& column, BulletReport& report) {
  constexpr double kFar = 4096;
  Diagram& diagram = *report.diagram;
  column.vector(diagram.muzzle, kFar);
  column.vector(diagram.seen_direction, 1.01);
  column.value(diagram.instant_reach_wu, kFar);
  column.value(diagram.lag_s, kFar);
  column.maybe(diagram.lead_wu, [&](Vec3& lead) { column.vector(lead, kFar); });
  for (Pose* pose : {&diagram.as_seen, &diagram.on_host, &diagram.on_host_at_arrival}) lay_out(column, *pose, {});
  for (Verdict& verdict : report.verdicts) {
    bool head = verdict.hit && verdict.hit->part == Part::head;
    column.value(head, 1);
    if (verdict.hit && head) verdict.hit->part = Part::head;
    column.maybe(verdict.miss_wu, [&](Vec2& miss) { column.vector(miss, kFar); });
    column.maybe(verdict.path_end, [&](Vec3& end) { column.vector(end, kFar); });
  }
}

}  // namespace

std::string encode_states(std::vector<WorldState> states) {
  Column<std::int32_t> column;
  lay_out(column, states);
  return compress(column.output());
}

std::optional<std::vector<WorldState>> decode_states(std::string_view data, int ticks) {
  const std::optional<std::string> plain = decompress(data, kMaxStatesBytes);
  if (!plain || ticks < 1 || ticks > kMaxTicks) return std::nullopt;
  Column<std::int32_t> column(*plain);
  std::vector<WorldState> states(ticks);
  lay_out(column, states);
  if (!column.finished()) return std::nullopt;
  for (WorldState& state : states) {
    for (Pose& pose : state.frame) pose.facing = glm::normalize(pose.facing);
    for (Tracer& tracer : state.tracers) tracer.direction = unit(tracer.direction);
  }
  return states;
}

std::string encode_diagram(BulletReport report) {
  Column<float> column;
  lay_out(column, report);
  return column.output();
}

bool decode_diagram(std::string_view data, BulletReport& report) {
  Column<float> column(data);
  report.diagram.emplace();
  lay_out(column, report);
  return column.finished();
}

}  // namespace blueline
