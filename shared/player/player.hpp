#pragma once

#include <memory>

#include "shared/player/map_fetch.hpp"
#include "shared/player/presence.hpp"
#include "shared/protocol/session.hpp"

namespace blueline {

struct PlayerConfig {
  std::string name = "Player";
  Role role = Role::person;
  Profile profile;
  std::optional<Digest> admin_key;
  MapStore maps;
  std::string password;
  std::optional<Digest> identity;  ///< a secret by which hosts know this player again, and which none of them learns
};

/// A player's side of a connection, without devices, clock or socket. Each frame, call `receive`, then `act` if it is
/// playing, then send and clear the outbox.
class Player {
 public:
  explicit Player(PlayerConfig config) : config_(std::move(config)) {}
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  void receive(double now_s, std::span<const Arrival> arrivals);
  void act(const Intent& intent, const TurnSettings& settings = {});
  std::vector<Packet>& outbox() { return outbox_; }

  /// Changes reach the host with the next frame. The transport's owner applies the link.
  Profile& profile() { return config_.profile; }
  const Profile& profile() const { return config_.profile; }
  /// The link that the player chose, if an admin has since ordered another.
  LinkSettings own_link() const { return own_link_.value_or(config_.profile.link); }
  /// Whether the admin has fixed this player's link, so that changes to it are undone.
  bool link_locked() const { return locked_link_.has_value(); }
  /// It counts from the next command on.
  void set_admin_key(const std::optional<Digest>& key) { config_.admin_key = key; }
  /// Sends a console command. Only the holder of the admin key is obeyed; anyone else is told why not.
  void command(const std::string& text);
  void say(const std::string& text) { send(Chat{text}); }
  void bookmark() { send(Bookmark{}); }
  void vote(Vote::Choice choice) { send(Vote{trial_.pair, choice}); }

  bool connected() const { return handshake_.has_value(); }
  bool welcomed() const { return welcome_.has_value(); }
  bool playing() const { return has_played() && !ending_; }
  /// The map that is being downloaded, if any.
  const std::optional<MapFetch>& map_fetch() const { return fetch_; }
  /// Why the connection is over, once it is.
  const std::optional<std::string>& ending() const { return ending_; }
  /// Whether it ended without a word from the host, so that joining again may work.
  bool lost() const { return lost_; }
  /// Whether it ended because the host was stopped, and so may be started again.
  bool host_stopped() const { return host_stopped_; }

  /// These need the player to be, or to have been, playing.
  bool has_played() const { return presence_ && presence_->started(); }
  Presence& presence() { return *presence_; }
  const Presence& presence() const { return *presence_; }
  const RuleBook& book() const { return *book_; }
  /// The rules as they will be once every announced change is in force.
  const Edition& newest_edition() const { return rules_->newest(); }

  /// In a blind trial, only those that are known to give nothing away.
  std::span<const Cue> cues() const { return cues_; }
  const Scoreboard& scoreboard() const { return scoreboard_; }
  /// The seat's name, even if it has just left.
  std::string name_of(Seat seat) const { return names_[seat].empty() ? "someone" : names_[seat]; }
  const Comparison& comparison() const { return comparison_; }
  const TrialState& trial() const { return trial_; }
  /// Whether all that could give a trial's rules away must be hidden.
  bool blind() const { return trial_.running; }
  /// Set only for an admin.
  const std::optional<TuningState>& tuning() const { return tuning_; }
  const AdminState& admin_state() const { return admin_state_; }

 private:
  void handle(const Arrival& arrival);
  /// The message, opened if need be; nothing if it is garbled, or came in the open when it should not have.
  std::optional<HostMessage> read(std::span<const std::uint8_t> bytes);
  void lose_connection(std::string why);
  void greet();
  void on(HostHello& hello);
  void on(Welcome& welcome, double arrived_s);
  void on(MapOffer& offer) { offer_ = std::move(offer); }
  void take_offer(const MapOffer& offer);
  void on(MapChunk& chunk);
  void on(RulesChange& change);
  void on(Scoreboard& scoreboard);
  void on(BulletReport& report);
  void on(LinkOrder& order);
  std::optional<Edition> edition_of(const RulesChange& change) const;
  void enter(MapPtr map);
  void send(ClientMessage message);
  void send_profile();
  void blind_cues();

  PlayerConfig config_;
  std::vector<Packet> outbox_;
  std::vector<Cue> cues_;
  double now_s_ = 0;
  std::optional<Handshake> handshake_;
  std::optional<Session> session_;
  bool host_is_proven_ = false;  ///< by a message that opened
  double join_sent_s_ = 0;
  double first_rtt_s_ = 0;
  std::optional<std::string> ending_;
  bool lost_ = false;
  bool host_stopped_ = false;
  bool told_of_recording_ = false;

  std::optional<Welcome> welcome_;
  std::optional<MapFetch> fetch_;
  std::optional<RuleBook> book_;
  std::optional<RuleTimeline> rules_;
  std::unique_ptr<Presence> presence_;
  std::optional<Profile> sent_profile_;
  std::optional<LinkSettings> locked_link_;
  std::optional<LinkSettings> own_link_;
  std::optional<MapOffer> offer_;  ///< the newest of this frame
  double next_profile_s_ = 0;
  double next_ping_s_ = 0;
  std::uint64_t commands_sent_ = 0;

  Scoreboard scoreboard_;
  std::array<std::string, kMaxPlayers> names_;
  Comparison comparison_;
  std::optional<TuningState> tuning_;
  AdminState admin_state_;
  TrialState trial_;
};

}  // namespace blueline
