#include "client/view/effects.hpp"

#include "client/view/figures.hpp"
#include "client/view/palette.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxMarks = 200;
constexpr std::size_t kMaxTargetMarks = 3000;
constexpr std::size_t kMaxParticles = 1500;
constexpr std::size_t kMaxTrails = 512;
constexpr float kJoinPathWu = 5;
constexpr float kStreakWu = 5;

void keep(std::deque<Decal>& marks, const Decal& mark, std::size_t limit) {
  marks.push_back(mark);
  if (marks.size() > limit) marks.pop_front();
}

}  // namespace

void Effects::add_shot(const Fired& fired, Vec3 drawn_muzzle) {
  const Bullet& bullet = fired.flight.bullet();
  add_puff(drawn_muzzle, Rgba(look_of(bullet.weapon_id).tracer, 0.9F), 0.03F, 0.04F);
  if (!bullet.weapon().homing && trails_.size() < kMaxTrails) trails_.push_back({fired, drawn_muzzle - bullet.muzzle});
}

void Effects::add_puff(Vec3 position, Rgba colour, float radius_wu, float life_s) {
  if (particles_.size() < kMaxParticles) particles_.push_back({position, {}, colour, radius_wu, life_s});
}

void Effects::add_burst(Vec3 position, Rgb colour, int sparks, float speed_wu_per_s) {
  for (int i = 0; i < sparks && particles_.size() < kMaxParticles; ++i) {
    const Vec3 velocity =
        unit({random_.normal_pair(), random_.normal_pair().x}) * (speed_wu_per_s * random_.uniform(0.4F, 1));
    particles_.push_back({position, velocity, Rgba(colour, 1), 0.008F * speed_wu_per_s, random_.uniform(0.15F, 0.45F)});
  }
}

void Effects::land(const Trail& trail, std::optional<Seat> own_seat) {
  const Flight& flight = trail.fired.flight;
  const Trace& wall = flight.wall();
  if (flight.hit()) {
    if (flight.hit()->seat != own_seat) add_burst(flight.hit()->point, palette::kGold, 5, 1);
    return;
  }
  if (wall.brush == nullptr || wall.brush->substance != Substance::solid) return;
  const WeaponLook& look = look_of(flight.bullet().weapon_id);
  if (wall.brush->faces[0].material == "target" && flight.bullet().shooter == own_seat) {
    return keep(target_marks_,
                {wall.end, wall.normal, 0.007F, Rgba(palette::of_place_in_burst(trail.fired.place_in_burst), 1)},
                kMaxTargetMarks);
  }
  keep(marks_, {wall.end, wall.normal, 0.012F + 3 * look.tracer_radius_wu, {0.06F, 0.06F, 0.07F, 0.75F}}, kMaxMarks);
  add_burst(wall.end + wall.normal * 0.02F, look.tracer, 4, 0.9F);
  add_puff(wall.end + wall.normal * 0.05F, {0.85F, 0.85F, 0.85F, 0.5F}, 0.05F, 0.3F);
}

void Effects::advance(const Vista& vista) {
  const float frame_s = vista.frame_s;
  std::erase_if(trails_, [&](Trail& trail) {
    Flight& flight = trail.fired.flight;
    if (flight.landed()) {
      trail.since_landing_s += frame_s;
    } else if (flight.advance(vista.history, vista.moment)) {
      land(trail, vista.own_seat);
    }
    trail.age_s += frame_s;
    return trail.since_landing_s > look_of(flight.bullet().weapon_id).trail_s;
  });
  // A particle is drawn at least once, however long the frame.
  std::erase_if(particles_, [](const Particle& particle) { return particle.age_s >= particle.life_s; });
  for (Particle& particle : particles_) {
    particle.age_s = std::min(particle.age_s + frame_s, particle.age_s > 0 ? particle.life_s : particle.life_s / 2);
    particle.position += particle.velocity * frame_s;
  }
}

void Effects::draw(Picture& picture) const {
  for (const std::deque<Decal>* marks : {&marks_, &target_marks_})
    picture.decals.insert(picture.decals.end(), marks->begin(), marks->end());
  for (const Trail& trail : trails_) {
    const Flight& flight = trail.fired.flight;
    const WeaponLook& look = look_of(flight.bullet().weapon_id);
    const float head_wu = flight.flown_wu();
    const float join_wu = std::clamp(head_wu, 0.01F, kJoinPathWu);
    const auto at = [&](float distance_wu) {
      return flight.point_at(distance_wu) + trail.muzzle_offset * std::max(0.0F, 1 - distance_wu / join_wu);
    };
    const auto add = [&](float from_wu, float alpha, float radius_wu) {
      const Rgba colour(look.tracer, alpha);
      if (from_wu < join_wu) picture.streaks.push_back({at(from_wu), at(join_wu), radius_wu, colour});
      if (head_wu > join_wu)
        picture.streaks.push_back({at(std::max(from_wu, join_wu)), at(head_wu), radius_wu, colour});
    };
    if (const float left = 1 - (flight.landed() ? trail.since_landing_s : trail.age_s) / look.trail_s; left > 0)
      add(0, 0.7F * left, look.tracer_radius_wu);
    if (!flight.landed()) {
      add(std::max(0.0F, head_wu - kStreakWu), 1, 3 * look.tracer_radius_wu);
      picture.streaks.push_back({at(head_wu), at(head_wu), 0.045F, Rgba(look.tracer, 1)});
    }
  }
  for (const Particle& particle : particles_) {
    const float spent = particle.age_s / particle.life_s;
    picture.streaks.push_back({particle.position,
                               particle.position,
                               particle.radius_wu * (1 + spent),
                               {Rgb(particle.colour), particle.colour.a * (1 - spent * spent)}});
  }
}

}  // namespace blueline
