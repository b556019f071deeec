#include "shared/player/player.hpp"

#include "shared/core/overloaded.hpp"

namespace blueline {
namespace {

constexpr double kPingReportS = 2;
/// A change of more than this, and more than a quarter, is reported at once.
constexpr int kPingLeapMs = 10;
constexpr double kProfileEveryS = 0.04;
constexpr std::string_view kOtherRules =
    "the host's rules do not fit this version of Blueline; use the same version as the host";

}  // namespace

void Player::receive(double now_s, std::span<const Arrival> arrivals) {
  now_s_ = now_s;
  cues_.clear();
  for (const Arrival& arrival : arrivals) {
    if (!ending_) handle(arrival);
  }
  if (offer_ && !ending_) take_offer(*std::exchange(offer_, std::nullopt));
  if (presence_ && !ending_) send_profile();
  if (!playing()) return;
  presence_->begin_frame(now_s);
  if (scoreboard_.recorded && !std::exchange(told_of_recording_, true))
    cues_.emplace_back(
        Notice{"The host records this match: your name, moves, shots and votes. Chat goes only to its log"});
  blind_cues();
}

void Player::act(const Intent& intent, const TurnSettings& settings) {
  if (locked_link_ && std::exchange(config_.profile.link, *locked_link_) != *locked_link_ && !blind())
    cues_.emplace_back(Notice{fmt::format("The admin has locked your link at {}", describe(*locked_link_)), true});
  if (std::optional<Input> input = presence_->act(intent, settings)) send(std::move(*input));
  blind_cues();
}

void Player::command(const std::string& text) {
  const std::string sent = text.substr(0, kMaxAdminCommandBytes);
  send(AdminCommand{sent, config_.admin_key
                              ? sign(*config_.admin_key, admin_signed_text(session_->binding, commands_sent_++, sent))
                              : Digest{}});
}

void Player::send(ClientMessage message) {
  const Delivery delivery = std::holds_alternative<Input>(message) ? Delivery::unreliable : Delivery::reliable;
  if (!travels_open(message)) {
    if (!session_) return;
    message = Sealed{session_->to_host.seal(encode(std::move(message)))};
  }
  outbox_.push_back({0, delivery, encode(std::move(message))});
}

void Player::blind_cues() {
  if (blind()) std::erase_if(cues_, [](const Cue& cue) { return !is_safe_when_blind(cue); });
}

void Player::send_profile() {
  const auto ping_ms = static_cast<int>(std::lrint(std::min(presence_->clock().quality().rtt_ms, 9999.0F)));
  const bool has_leapt = std::abs(ping_ms - config_.profile.ping_ms) > std::max(kPingLeapMs, ping_ms / 4);
  if (presence_->clock().measured() && (now_s_ >= next_ping_s_ || has_leapt)) {
    config_.profile.ping_ms = ping_ms;
    next_ping_s_ = now_s_ + kPingReportS;
  }
  if (locked_link_) config_.profile.link = *locked_link_;
  if (sent_profile_ == config_.profile || now_s_ < next_profile_s_) return;
  send(*(sent_profile_ = config_.profile));
  next_profile_s_ = now_s_ + kProfileEveryS;
}

void Player::greet() {
  handshake_.emplace(Handshake::Side::player, config_.password, random_digest());
  send(Hello{kProtocolVersion, handshake_->nonce(), handshake_->share()});
}

void Player::lose_connection(std::string why) {
  ending_ = std::move(why);
  lost_ = true;
}

std::optional<HostMessage> Player::read(std::span<const std::uint8_t> bytes) {
  const Tick newest = has_played() ? presence_->history().newest() : welcome_ ? welcome_->tick : 0;
  std::optional<HostMessage> message = decode_host_message(bytes, newest);
  if (!message || travels_open(*message)) return message;
  const Sealed* const sealed = std::get_if<Sealed>(&*message);
  if (sealed == nullptr) {
    // A host that has no keys in common with us yet can only say goodbye.
    return is_goodbye(*message) && !host_is_proven_ ? message : std::nullopt;
  }
  if (!session_) return std::nullopt;
  const std::optional<Bytes> opened = session_->to_player.open(sealed->bytes);
  if (!opened) {
    if (host_is_proven_) lose_connection("a message from the host was altered on its way");
    if (!host_is_proven_) ending_ = "this host does not have the password that it asked for, so it may be a false one";
    return std::nullopt;
  }
  host_is_proven_ = true;
  return decode_host_message(*opened, newest);
}

void Player::handle(const Arrival& arrival) {
  if (arrival.kind == Arrival::Kind::connected) return greet();
  if (arrival.kind != Arrival::Kind::packet) return lose_connection("the connection to the host was lost");
  std::optional<HostMessage> message = read(arrival.bytes);
  if (!message) return;
  std::visit(Overloaded{
                 [&](Farewell& farewell) { ending_ = farewell.reason; },
                 [&](HostStopping&) {
                   ending_ = "the host has stopped";
                   host_stopped_ = true;
                 },
                 [](Sealed&) {},
                 [&](HostHello& hello) { on(hello); },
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
                 [&](Said& said) { cues_.emplace_back(std::move(said)); },
                 [&](TuningState& state) { tuning_ = std::move(state); },
                 [&](TrialState& state) { trial_ = std::move(state); },
                 [&](AdminState& state) { admin_state_ = std::move(state); },
                 [&](Comparison& comparison) { comparison_ = std::move(comparison); },
                 [&](auto& other) {
                   if (welcome_) on(other);
                 },
             },
             *message);
}

void Player::on(HostHello& hello) {
  if (!handshake_ || session_) return;
  if (hello.has_password == config_.password.empty()) {
    ending_ = hello.has_password
                  ? "this match needs a password; ask its organiser, and give it in the menu or with --password"
                  : "this host has no password, so it may not be the match that you mean; to join it, give none";
    return;
  }
  session_ = handshake_->finish(hello.share);
  if (!session_) {
    ending_ = "the host's greeting is garbled";
    return;
  }
  join_sent_s_ = now_s_;
  Join join{config_.name, config_.role};
  if (config_.identity) join.identity = prove_identity(*config_.identity, session_->binding);
  send(std::move(join));
}

std::optional<Edition> Player::edition_of(const RulesChange& change) const {
  std::optional<Rules> rules = rules_from(*book_, change.values);
  if (!rules) return std::nullopt;
  rules->paused = change.paused;
  return Edition{change.from, change.preset, std::make_shared<Rules>(*rules)};
}

void Player::on(Welcome& welcome, double arrived_s) {
  if (welcome_) return;
  first_rtt_s_ = std::clamp(arrived_s - join_sent_s_, 0.0, 2.0);
  book_.emplace(welcome.models);
  const std::optional<Edition> edition = edition_of(welcome.rules);
  if (!edition) {
    ending_ = kOtherRules;
    return;
  }
  rules_.emplace(*edition);
  names_[welcome.seat] = config_.name;
  welcome_ = std::move(welcome);
  on(welcome_->map);
}

void Player::take_offer(const MapOffer& offer) {
  fetch_.emplace(offer);
  MapPtr map = config_.maps.find ? config_.maps.find(offer) : nullptr;
  if (!map || map->digest != offer.digest) map = built_in_map(offer.digest);
  map ? enter(std::move(map)) : send(fetch_->next_request());
}

void Player::on(MapChunk& chunk) {
  if (!fetch_ || chunk.edition != fetch_->offer().edition) return;
  const Result<MapPtr> map = fetch_->add(chunk.data);
  if (!map) {
    ending_ = "the host's map cannot be used: " + map.error();
  } else if (!*map) {
    send(fetch_->next_request());
  } else {
    if (config_.maps.keep) config_.maps.keep(**map);
    enter(*map);
  }
}

void Player::enter(MapPtr map) {
  config_.profile.map_edition = std::exchange(fetch_, std::nullopt)->offer().edition;
  if (presence_) return presence_->change_map(std::move(map));
  presence_ = std::make_unique<Presence>(*welcome_, std::move(map), *rules_, first_rtt_s_, cues_);
  if (config_.admin_key) command("");
}

void Player::on(RulesChange& change) {
  const std::optional<Edition> edition = edition_of(change);
  if (edition && edition->rules->tick_hz == rules_->newest().rules->tick_hz) {
    rules_->announce(*edition);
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

void Player::on(LinkOrder& order) {
  const LinkSettings own = own_link();
  config_.profile.link = order.released ? own : order.link;
  own_link_ = order.released ? std::nullopt : std::optional(own);
  locked_link_ = order.locked ? std::optional(order.link) : std::nullopt;
}

}  // namespace blueline
