#include "client/view/cast.hpp"

#include "client/view/figures.hpp"
#include "client/view/palette.hpp"

namespace blueline {
namespace {

constexpr float kFlareS = 0.25F;
constexpr float kFallS = 0.45F;
constexpr float kCorpseS = 3;
constexpr float kSmokeEveryS = 0.025F;

void add_shadow(Picture& picture, const Pose& pose, const Solids& solids) {
  const Trace below = solids.ray(centre(pose), centre(pose) - kUp * 6.0F);
  if (below.brush != nullptr)
    picture.decals.push_back(
        {below.end, below.normal, body_radius_wu(pose.kind) * 1.5F, {0, 0, 0, 0.4F * (1 - below.fraction)}});
}

}  // namespace

void add_aiming_line(Picture& picture, const Pose& pose, Vec3 muzzle, const Vista& vista) {
  const Vec3 end =
      vista.map.solids.ray(eye(pose), eye(pose) + pose.facing * kForward * vista.rules.weapons[pose.weapon].range_wu)
          .end;
  picture.streaks.push_back({muzzle, end, 0.002F, Rgba(look_of(pose.weapon).tracer, 0.7F)});
}

void Cast::advance(const Vista& vista, Effects& effects) {
  const Scene scene = vista.scene();
  const float frame_s = vista.frame_s;
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    Actor& actor = actors_[seat];
    const Pose pose = seat == vista.own_seat ? vista.own : scene[seat];
    const bool same_life = actor.alive && pose.alive && actor.pose.life == pose.life;
    actor.flare = std::max(0.0F, actor.flare - frame_s / kFlareS);
    actor.recharge = std::max(0.0F, actor.recharge - frame_s / kFlareS);
    actor.dead_s += frame_s;
    if (same_life && pose.shield < actor.pose.shield) actor.flare = 1;
    if (same_life && pose.shield > actor.pose.shield) actor.recharge = 1;
    if (same_life && pose.shield == 0 && actor.pose.shield > 0 && seat != vista.own_seat)
      effects.add_burst(centre(pose), palette::kShield, 24, 2);
    if (actor.alive && !pose.alive) {
      actor.dead_s = 0;
      if (actor.pose.kind == BodyKind::ship) effects.add_burst(actor.pose.position, palette::kDenied, 60, 3.5F);
    }
    actor.alive = pose.alive;
    if (pose.alive) actor.pose = pose;
    actor.stride_wu = std::fmod(actor.stride_wu + glm::length(flat(pose.velocity)) * frame_s, 100 * kPi);
  }
  until_smoke_s_ -= frame_s;
  if (until_smoke_s_ > 0) return;
  until_smoke_s_ = kSmokeEveryS;
  for (const MissileState& missile : vista.missiles)
    effects.add_puff(missile.position - unit(missile.velocity) * 0.15F, {0.9F, 0.9F, 0.9F, 0.5F}, 0.035F, 0.6F);
}

void Cast::draw_living(const Actor& actor, const Vista& vista, Picture& picture) {
  const Pose& pose = actor.pose;
  add_figure(picture.pieces, pose, actor.stride_wu, 0);
  add_shadow(picture, pose, vista.map.solids);
  if (actor.flare > 0)
    add_volumes(picture.ghosts, pose, Rgba(pose.shield > 0 ? palette::kGold : palette::kText, 0.5F * actor.flare),
                0.012F, 1);
  if (actor.recharge > 0) add_volumes(picture.ghosts, pose, Rgba(palette::kShield, 0.25F * actor.recharge), 0.012F, 1);
  if (pose.kind == BodyKind::ship) {
    const Vec3 tail = pose.position - pose.facing * kForward * 0.24F;
    picture.streaks.push_back(
        {tail, tail - pose.velocity * 0.1F - pose.facing * kForward * 0.03F, 0.05F, Rgba(palette::kShield, 0.55F)});
  }
}

void Cast::draw(const Vista& vista, Picture& picture) const {
  for (int seat = 0; seat < kMaxPlayers; ++seat) {
    const Actor& actor = actors_[seat];
    if (actor.alive && actor.pose.charging && seat != vista.own_seat)
      add_aiming_line(picture, actor.pose, drawn_muzzle(actor.pose), vista);
    if (glm::dot(actor.pose.position - picture.camera.position, picture.camera.orientation * kForward) < -1) continue;
    if (actor.alive && seat != vista.own_seat) draw_living(actor, vista, picture);
    if (!actor.alive && actor.dead_s < kCorpseS && actor.pose.kind == BodyKind::foot) {
      Pose corpse = actor.pose;
      const Vec3 dropped = corpse.position - kUp * (vista.rules.gravity_wu_per_s2 / 2 * actor.dead_s * actor.dead_s);
      corpse.position = vista.map.solids.ray(corpse.position + kUp * 0.1F, dropped).end;
      add_figure(picture.pieces, corpse, 0, glm::smoothstep(-0.01F, kFallS, actor.dead_s));
    }
  }
  for (const MissileState& missile : vista.missiles) {
    const Builder builder{picture.pieces, missile.position, Quat(kForward, unit(missile.velocity))};
    builder.add(Primitive::cylinder, {-0.08F, 0, 0}, {0.06F, 0.02F, 0.02F}, palette::kText);
    builder.add(Primitive::cone, {}, Vec3(0.02F), palette::kDanger);
    picture.streaks.push_back(
        {builder.at({-0.16F, 0, 0}), builder.at({-0.16F, 0, 0}), 0.06F, Rgba(palette::kDenied, 0.9F)});
  }
}

}  // namespace blueline
