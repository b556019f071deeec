#include "shared/player/gunner.hpp"

#include "shared/protocol/fields.hpp"

namespace blueline {
namespace {

constexpr int kActionsKeptForReplay = 128;
constexpr std::size_t kMaxUnsettledBullets = 2048;

}  // namespace

Gunner::Gunner(const Welcome& welcome, const RuleTimeline& rules, const MapPtr& map, const History& history,
               std::vector<Cue>& cues)
    : seat_(welcome.seat),
      spread_seed_(welcome.spread_seed),
      rules_(rules),
      map_(map),
      history_(history),
      cues_(cues),
      first_logged_(welcome.first_action),
      acknowledged_(welcome.first_action),
      counts_{std::vector<Tally>(welcome.models.size())} {}

bool Gunner::ready(Life life) const {
  // Half the room is left for claims.
  return life_ == life && serial_gap(next_serial(), acknowledged_) < int{kMaxWaitingActions / 2} &&
         bullets_.size() < kMaxUnsettledBullets;
}

Bullet Gunner::next_bullet(const Pose& pose, Tick tick) const {
  return {seat_, pose.team, arsenal_.weapon, rules_.edition_at(tick).rules, eye(pose)};
}

Autoaim Gunner::preview_autoaim(const Vantage& vantage, Tick tick) const {
  return autoaim(next_bullet(vantage.pose, tick), arsenal_, vantage.aim, history_.at(vantage.on_screen), map_->solids);
}

bool Gunner::perform(const Deed& deed, const Vantage& vantage) {
  const Arsenal before = arsenal_;
  if (blueline::perform(arsenal_, deed, rules_.at(tick_after(deed.at))) != Breach::none) return false;
  log_.emplace_back(WeaponUse{deed, *life_, check_of(arsenal_),
                              deed.kind == Deed::Kind::fire ? fire(deed, vantage, before) : Shot{}});
  cues_.emplace_back(deed);
  return true;
}

Shot Gunner::fire(const Deed& deed, const Vantage& vantage, const Arsenal& before) {
  Bullet bullet = next_bullet(vantage.pose, tick_after(deed.at));
  bullet.error_deg = draw_error_deg(*bullet.rules, before, spread_seed_);
  const Scene scene = history_.at(vantage.on_screen);
  const Vec3 aim = round_direction(autoaim(bullet, before, vantage.aim, scene, map_->solids).aim, kAimBits);

  Flight flight(bullet, aim, vantage.on_screen, map_->solids);
  cues_.emplace_back(Fired{flight, before.burst_fired});
  if (bullet.weapon().homing) return {aim, vantage.on_screen};
  flight.advance(history_, vantage.on_screen);
  if (flight.hit()) cues_.emplace_back(HitSeen{*flight.hit()});
  ++bullets_fired_;
  bullets_.push_back({next_serial(), flight, before.burst_fired, deed.at});
  return {aim, vantage.on_screen, find_lead(bullet, aim, scene, map_->solids), flight.hit()};
}

void Gunner::advance(Moment view) {
  for (OwnBullet& own : bullets_) {
    if (own.flight.landed() || !own.flight.advance(history_, view) || !own.flight.hit()) continue;
    log_.emplace_back(Claim{own.number, *own.flight.hit()});
    cues_.emplace_back(HitSeen{*own.flight.hit()});
  }
  const auto settled = [](const OwnBullet& own) { return own.flight.landed() && own.ruling; };
  for (const OwnBullet& own : bullets_) {
    if (!settled(own)) continue;
    const Ruling& ruling = *own.ruling;
    const BulletSettled bullet{own.flight.bullet().weapon_id, own.place_in_burst, own.fired, own.flight.hit(), ruling};
    if (ruling.moot) {
      ++counts_.moot;
    } else if (bullet.lost_trade()) {
      ++counts_.lost_trades;
    } else {
      counts_.by_model[ruling.model].add(bullet.seen || ruling.seen_on_ghost, ruling.verdict);
    }
    cues_.emplace_back(bullet);
  }
  std::erase_if(bullets_, settled);
}

void Gunner::on_acknowledged(Serial next_action) {
  if (serial_gap(next_action, acknowledged_) > 0 && serial_gap(next_action, next_serial()) <= 0)
    acknowledged_ = next_action;
  for (; serial_gap(acknowledged_, first_logged_) > kActionsKeptForReplay; ++first_logged_) log_.pop_front();
}

void Gunner::on_correction(const ArsenalCorrection& correction) {
  Arsenal replayed = correction.arsenal;
  for (auto i = static_cast<std::size_t>(std::max(0, serial_gap(correction.next_action, first_logged_)));
       i < log_.size(); ++i) {
    const WeaponUse* const use = std::get_if<WeaponUse>(&log_[i]);
    if (use != nullptr && use->life == correction.life)
      blueline::perform(replayed, use->deed, rules_.at(tick_after(use->deed.at)));
  }
  if (life_ == correction.life && replayed != arsenal_) ++corrections_;
  life_ = correction.life;
  arsenal_ = replayed;
}

void Gunner::on_ruling(const Ruling& ruling) {
  const auto own = std::ranges::find(bullets_, ruling.bullet, &OwnBullet::number);
  if (own == bullets_.end() || own->ruling || ruling.model >= std::ssize(counts_.by_model)) return;
  own->ruling = ruling;
  if (ruling.verdict.hit && !ruling.target_dead) cues_.emplace_back(HitConfirmed{*ruling.verdict.hit, ruling.wound});
}

void Gunner::fill(Input& input) const {
  const auto first = log_.begin() + serial_gap(acknowledged_, first_logged_);
  input.first_action = acknowledged_;
  input.actions.assign(first, first + std::min<std::ptrdiff_t>(log_.end() - first, kMaxActionsPerInput));
}

}  // namespace blueline
