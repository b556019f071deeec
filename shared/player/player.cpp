#include "shared/player/player.hpp"

#include "shared/core/overloaded.hpp"

namespace blueline {
namespace {

constexpr double kPingReportS = 2;
constexpr std::string_view kOtherRules =
    "the host's rules do not fit this version of Blueline; use the same version as the host";

}  // namespace

void Player::receive(double now_s, std::span<const Arrival> arrivals) {
  now_s_ = now_s;
  cues_.clear();
  for (const Arrival& arrival : arrivals) {
    if (!ending_) handle(arrival);
  }
  if (presence_ && !ending_) send_profile();
  if (playing()) presence_->begin_frame(now_s);
}

void Player::act(const Intent& intent, const TurnSettings& settings) {
  if (std::optional<Input> input = presence_->act(intent, settings)) send(std::move(*input));
}

void Player::command(const std::string& text) {
  const Digest signature =
      config_.admin_key ? sign(*config_.admin_key, admin_signed_text(welcome_->challenge, commands_sent_++, text))
                        : Digest{};
  send(AdminCommand{text.substr(0, kMaxAdminCommandBytes), signature});
}

void Player::send(ClientMessage message) {
  const Delivery delivery = std::holds_alternative<Input>(message) ? Delivery::unreliable : Delivery::reliable;
  outbox_.push_back({0, delivery, encode(std::move(message))});
}

void Player::send_profile() {
  if (now_s_ >= next_ping_s_) {
    config_.profile.ping_ms = static_cast<int>(std::lrint(std::min(presence_->clock().quality().rtt_ms, 9999.0F)));
    next_ping_s_ = now_s_ + kPingReportS;
  }
  if (sent_profile_ != config_.profile) send(*(sent_profile_ = config_.profile));
}

void Player::handle(const Arrival& arrival) {
  if (arrival.kind == Arrival::Kind::connected) {
    hello_sent_s_ = now_s_;
    return send(Hello{.name = config_.name, .role = config_.role});
  }
  if (arrival.kind == Arrival::Kind::disconnected) {
    ending_ = "the connection to the host was lost";
    return;
  }
  const Tick near = has_played() ? presence_->history().newest() : welcome_ ? welcome_->tick : 0;
  std::optional<HostMessage> message = decode_host_message(arrival.bytes, near);
  if (!message) return;

  std::visit(Overloaded{
                 [&](Farewell& farewell) { ending_ = farewell.reason; },
                 [&](Welcome& welcome) { on(welcome, arrival.at_s); },
                 [&](Snapshot& snapshot) {
                   if (presence_) presence_->on_snapshot(snapshot, arrival.at_s);
                 },
                 [&](ArsenalCorrection& correction) {
                   if (presence_) presence_->gunner().on_correction(correction);
                 },
                 [&](Ruling& ruling) {
                   if (presence_) presence_->gunner().on_ruling(ruling);
                 },
                 [&](Hurt& hurt) {
                   if (presence_) presence_->on_hurt();
                   cues_.emplace_back(hurt);
                 },
                 [&](Missiles& missiles) {
                   if (presence_) presence_->on_missiles(std::move(missiles));
                 },
                 [&](MissileHit& missile) {
                   cues_.emplace_back(HitConfirmed{missile.hit, missile.wound});
                 },
                 [&](Kill& kill) { cues_.emplace_back(kill); },
                 [&](Notice& notice) { cues_.emplace_back(std::move(notice)); },
                 [&](LinkOrder& order) { config_.profile.link = order.link; },
                 [&](TuningState& state) { tuning_ = std::move(state); },
                 [&](Comparison& comparison) { comparison_ = std::move(comparison); },
                 [&](auto& other) {
                   if (welcome_) on(other);
                 },
             },
             *message);
}

void Player::on(Welcome& welcome, double arrived_s) {
  if (welcome_ || !hello_sent_s_) return;
  first_rtt_s_ = std::clamp(arrived_s - *hello_sent_s_, 0.0, 2.0);
  book_.emplace(welcome.models);
  const std::optional<Rules> rules = rules_from(*book_, welcome.rules.values);
  if (!rules) {
    ending_ = kOtherRules;
    return;
  }
  rules_.emplace(Edition{welcome.rules.from, welcome.rules.preset, std::make_shared<Rules>(*rules)});
  names_[welcome.seat] = config_.name;
  welcome_ = std::move(welcome);
  const bool known = config_.known_map && config_.known_map->digest == welcome_->map_digest;
  if (MapPtr map = known ? config_.known_map : built_in_map(welcome_->map_digest)) return enter(std::move(map));
  send(MapRequest{0});
}

void Player::on(MapChunk& chunk) {
  if (presence_ || chunk.text.empty()) return;
  map_text_ += chunk.text;
  if (map_text_.size() < welcome_->map_bytes) return send(MapRequest{static_cast<std::uint32_t>(map_text_.size())});
  const Result<MapPtr> map = read_map(welcome_->map_name, std::exchange(map_text_, {}));
  if (map && (*map)->digest == welcome_->map_digest) return enter(*map);
  ending_ = "the host's map cannot be used: " + (map ? "it was damaged on the way" : map.error());
}

void Player::enter(MapPtr map) {
  presence_ = std::make_unique<Presence>(*welcome_, std::move(map), *rules_, first_rtt_s_, cues_);
  if (config_.admin_key) command("");
}

void Player::on(RulesChange& change) {
  const std::optional<Rules> rules = rules_from(*book_, change.values);
  if (rules && rules->tick_hz == rules_->newest().rules->tick_hz) {
    rules_->announce({change.from, change.preset, std::make_shared<Rules>(*rules)});
  } else {
    ending_ = kOtherRules;
  }
}

void Player::on(Scoreboard& scoreboard) {
  for (const Standing& standing : scoreboard.players) names_[standing.seat] = standing.name;
  scoreboard_ = std::move(scoreboard);
}

void Player::on(BulletReport& report) {
  const std::size_t models = welcome_->models.size();
  if (report.verdicts.size() == models && static_cast<std::size_t>(report.active_model) < models)
    cues_.emplace_back(std::move(report));
}

}  // namespace blueline
