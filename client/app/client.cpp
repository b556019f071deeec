#include "client/app/client.hpp"

#include "client/app/desktop.hpp"
#include "client/app/identity.hpp"
#include "client/app/own_host.hpp"
#include "shared/bot/fighter.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/player/udp_player.hpp"
#include "shared/protocol/admin_key.hpp"

namespace blueline {
namespace {

constexpr float kHeadlessFps = 60;
/// How long a client that nobody is watching goes on calling a host that has fallen silent.
constexpr double kUnattendedRetryS = 30;

Visit summarise(const Player& player, double fps) {
  const Presence& self = player.presence();
  Visit visit{.name = player.name_of(self.seat()),
              .seat = self.seat(),
              .fps = fps,
              .link = self.clock().quality(),
              .bullets = self.gunner().bullets_fired(),
              .corrections = self.prediction().corrections(),
              .bearing_deg = bearing_deg(self.pose().facing * kForward)};
  const OwnCounts& counts = self.gunner().counts();
  visit.moot = counts.moot;
  visit.lost_trades = counts.lost_trades;
  for (auto name = player.book().model_names().begin(); const Tally& tally : counts.by_model)
    visit.by_model.emplace_back(*name++, tally);
  for (const Standing& standing : player.scoreboard().players) {
    if (standing.seat == self.seat()) std::tie(visit.kills, visit.deaths) = std::pair(standing.kills, standing.deaths);
  }
  return visit;
}

/// The frame loop, with or without a window: in the lobby, joining, playing, and joining again after a loss.
class Client {
 public:
  Client(const ClientOptions& options, Desktop* desktop)
      : options_(options), desktop_(desktop), config_(options.player) {
    if (config_.name.empty()) config_.name = desktop != nullptr ? remembered_name() : "Player";
    lobby_.name = config_.name;
    lobby_.password = config_.password;
    visit_.name = config_.name;
  }

  Result<Visit> run() {
    if (!options_.replay.empty()) {
      if (const Result<> opened = watch(options_.replay); !opened) return fail(opened);
      began_s_ = steady_now_s();
    } else if (options_.tour) {
      if (const Result<> started = start_tour(); !started) return fail(started);
    } else if (options_.host.empty()) {
      lobby_.search();
      with_menu_ = true;
      began_s_ = steady_now_s();
    } else {
      lookup_ = resolve_later(options_.host);
    }
    if (desktop_ != nullptr) desktop_->set_organiser(options_.organiser);
    if (attended()) desktop_->allow_tour();

    for (double due_s = steady_now_s(); !done_;) {
      if (const Result<> shown = frame(); !shown) error_ = shown.error();
      const float fps =
          desktop_ != nullptr ? desktop_->pace(options_.max_fps) : options_.max_fps.value_or(kHeadlessFps);
      if (fps > 0 && !done_) sleep_until(due_s = std::max(due_s + 1.0 / fps, steady_now_s() - 1.0 / fps));
    }
    if (!error_ && lost_ && !attended()) error_ = lost_->cause;
    leave();
    if (error_ && !has_played_) return tl::unexpected(*error_);
    visit_.error = error_;
    return visit_;
  }

 private:
  /// Whether a person is there to use the menu.
  bool attended() const {
    return desktop_ != nullptr && !options_.autoplay && (options_.seconds == 0 || options_.host.empty());
  }

  void warn(const std::string& problem) {
    print_error_line("blueline: " + problem);
    if (desktop_ != nullptr) desktop_->tell(problem);
  }

  /// A host makes a new key each time that it starts, so the key is read only once the host has answered.
  void fetch_admin_key() {
    if (tour_ || !connection_ || !connection_->player().connected() || connection_->player().welcomed()) return;
    const std::optional<Digest> own = chose_in_menu_ ? own_admin_key(connection_->host()) : std::nullopt;
    const Result<Digest> named = read_admin_key(options_.admin_key_file);
    if (own || named) connection_->player().set_admin_key(own ? *own : *named);
  }

  void finish_lookup() {
    if (!lookup_.valid() || lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    const Result<> joined = lookup_.get().and_then([this](Address host) { return join(host); });
    if (with_menu_) {
      lobby_.problem = joined ? "" : joined.error();
    } else if (!joined) {
      error_ = joined.error();
      done_ = true;
    }
  }

  Result<> join(Address host) {
    if (config_.name.size() > kMaxNameBytes)
      return fail("the name has {} bytes, and the limit is {}; choose a shorter one", config_.name.size(),
                  kMaxNameBytes);
    const Result<Digest> identity = identity_for(config_.name);
    config_.identity = identity.value_or(sign(passing_identity_, config_.name));
    if (!identity && !lost_) warn(identity.error());
    return UdpPlayer::join(host, config_).map([this](std::unique_ptr<UdpPlayer> connection) {
      connection_ = std::move(connection);
      if (const Result<> kept = chose_in_menu_ && !lost_ ? remember_name(config_.name) : Result<>{}; !kept)
        warn(kept.error());
    });
  }

  Result<> watch(const std::string& match_file) {
    return Replay::open(match_file).map([this](Replay replay) {
      replay_ = std::make_unique<ReplayScreen>(std::move(replay));
    });
  }

  void hang_up() {
    if (connection_ && connection_->player().has_played()) {
      visit_ = summarise(connection_->player(),
                         static_cast<double>(frames_ - 1) / std::max(last_frame_s_ - first_frame_s_, 1e-3));
      config_.profile = connection_->player().profile();
      config_.profile.link = connection_->player().own_link();
      config_.profile.in_menu = false;
    }
    connection_.reset();
    frames_ = 0;
  }

  /// The match that the tour is started from stays joined, and so paused.
  Result<> start_tour() {
    Result<OwnHost> host = OwnHost::for_tour();
    if (!host) return fail(host);
    Result<std::unique_ptr<UdpPlayer>> joined = UdpPlayer::join(
        host->address, {.name = config_.name, .profile = {.wants_reports = true}, .admin_key = host->admin_key});
    if (!joined) return fail(joined);
    tour_.emplace(Detour{std::move(*host), std::exchange(connection_, std::move(*joined))});
    desktop_->set_touring(true);
    return {};
  }

  void end_tour() {
    if (!tour_->parked) hang_up();
    connection_ = std::move(tour_->parked);
    with_menu_ = with_menu_ || !connection_;
    tour_.reset();
    frames_ = 0;
    desktop_->set_touring(false);
  }

  void keep_parked_match() {
    UdpPlayer& parked = *tour_->parked;
    if (!parked.receive()) return;
    parked.player().profile().in_menu = true;
    if (parked.player().playing()) parked.player().act({});
    parked.send();
  }

  void leave() {
    if (tour_) end_tour();
    // Only someone in the match can have been asked about the guests; otherwise the host must go on for them.
    const bool was_asked = connection_ && connection_->player().playing();
    hang_up();
    lost_.reset();
    lookup_ = {};
    replay_.reset();

    visit_.keeps_host = desktop_ != nullptr && desktop_->keeps_host();
    if (own_host_ && visit_.keeps_host) own_host_->process.tell("stay");
    if (own_host_ && (visit_.keeps_host || !was_asked) && own_host_->process.running())
      print_error_line("The host goes on. To stop it, join it and use the Match tab of the menu, or: " +
                       stop_command(own_host_->process.let_go()));
    own_host_.reset();
  }

  void on_failure(const std::string& cause) {
    if (tour_) {
      lobby_.problem = "The tour has ended early: " + cause;
      return end_tour();
    }
    const Address host = connection_->host();
    const bool stopped = connection_->player().host_stopped();
    if (connection_->player().has_played()) lost_ = {steady_now_s(), cause, stopped};
    // Whoever started a host does not wait for it to be started again.
    const bool may_come_back = connection_->may_retry() && !(stopped && (own_host_ || options_.organiser));
    const bool retries = lost_ && may_come_back && (attended() || steady_now_s() - lost_->at_s < kUnattendedRetryS);
    const std::string told = lost_ && connection_->may_retry() ? lost_->cause : cause;
    hang_up();
    if (retries && join(host)) {
      lobby_.problem = fmt::format("{} {}. Play goes on by itself if the host comes back.", host.text(),
                                   lost_->host_stopped ? "has stopped" : "does not answer");
    } else if (attended() && (with_menu_ || has_played_)) {
      lobby_.problem = told;
      leave();
    } else {
      std::tie(error_, done_) = std::pair(told, true);
    }
    if (attended() && !std::exchange(with_menu_, true) && !host.is_loopback()) lobby_.search();
  }

  Result<> follow(const Plan& plan) {
    leave();
    done_ = plan.kind == Plan::Kind::quit;
    if (done_) return {};
    if (plan.kind == Plan::Kind::replay) return watch(plan.match_file);
    config_ = options_.player;
    config_.name = lobby_.name;
    const bool hosts = plan.kind == Plan::Kind::host;
    config_.password = hosts ? plan.host_password : lobby_.password;
    if (plan.listed_as_open) config_.password.clear();
    desktop_->set_organiser(hosts);
    chose_in_menu_ = true;
    if (plan.kind == Plan::Kind::tour) return start_tour();
    if (hosts) {
      return OwnHost::for_lan(plan, lobby_.name).and_then([this](OwnHost host) {
        return join(own_host_.emplace(std::move(host)).address);
      });
    }
    lookup_ = resolve_later(plan.address);
    return {};
  }

  void play(Player& player) {
    last_frame_s_ = steady_now_s();
    if (frames_++ == 0) first_frame_s_ = last_frame_s_;
    if (!began_s_) began_s_ = last_frame_s_;
    has_played_ = true;
    lost_.reset();
    lobby_.problem.clear();
    Intent intent = desktop_ != nullptr ? desktop_->intent(player) : Intent{};
    if (options_.autoplay) intent = bot_.think(player.presence(), player.cues());
    player.act(intent,
               desktop_ != nullptr && !options_.autoplay ? desktop_->turn_settings() : TurnSettings{.buffer_s = 0});
    connection_->send();
    if (desktop_ != nullptr)
      desktop_->draw_match(player, intent,
                           {connection_->transport().bytes_received(), connection_->transport().bytes_sent()});
  }

  void wait_in_lobby() {
    if (replay_) return desktop_->draw_replay(*replay_);
    if (connection_) connection_->send();
    lobby_.looking_up = lookup_.valid();
    const std::optional<Plan> plan =
        desktop_ != nullptr ? desktop_->draw_lobby(lobby_, connection_ ? &connection_->player() : nullptr, with_menu_)
                            : std::nullopt;
    if (!plan) return;
    const Result<> followed = follow(*plan);
    lobby_.problem = followed ? "" : followed.error();
  }

  Result<> frame() {
    done_ = stop_requested() || (options_.seconds > 0 && began_s_ && steady_now_s() - *began_s_ >= options_.seconds);
    if (desktop_ != nullptr) desktop_->poll();
    finish_lookup();
    fetch_admin_key();
    if (tour_ && tour_->parked) keep_parked_match();
    if (const Result<> received = connection_ ? connection_->receive() : Result<>{}; !received)
      on_failure(received.error());
    connection_ && connection_->player().playing() ? play(connection_->player()) : wait_in_lobby();
    if (desktop_ == nullptr) return {};

    MenuChoice wish = desktop_->take_wish();
    if (wish == MenuChoice::tour) {
      if (const Result<> started = start_tour(); !started) desktop_->tell(started.error());
    } else if (tour_ && wish != MenuChoice::none) {
      // Guests who have come meanwhile are asked about in their own match.
      const bool quits = wish == MenuChoice::quit;
      end_tour();
      wish = quits && !connection_ ? wish : MenuChoice::none;
      if (quits && connection_) desktop_->ask_to_quit();
    }
    // Whoever started the host for this client cleans up after it, so there is no lobby to go back to.
    done_ = done_ || wish == MenuChoice::quit || (wish == MenuChoice::leave && (options_.organiser || !attended()));
    if (wish == MenuChoice::leave && !done_) {
      leave();
      with_menu_ = true;
    }
    if (done_ && !options_.screenshot.empty() && !error_) return desktop_->window().screenshot(options_.screenshot);
    desktop_->window().show_frame();
    return {};
  }

  struct Detour {
    OwnHost host;
    std::unique_ptr<UdpPlayer> parked;  ///< the match to go back to, if any
  };

  /// A connection that ended in play, and that is being called again.
  struct Loss {
    double at_s = 0;
    std::string cause;
    bool host_stopped = false;
  };

  const ClientOptions& options_;
  Desktop* desktop_;
  PlayerConfig config_;
  Digest passing_identity_ = random_digest();  ///< in case none can be kept
  Lobby lobby_;
  std::optional<OwnHost> own_host_;
  std::optional<Detour> tour_;
  std::unique_ptr<ReplayScreen> replay_;
  std::unique_ptr<UdpPlayer> connection_;
  Fighter bot_{std::make_shared<Atlas>(), random_seed()};
  Visit visit_;
  std::optional<std::string> error_;
  std::optional<double> began_s_;
  std::optional<Loss> lost_;
  std::future<Result<Address>> lookup_;
  std::uint64_t frames_ = 0;
  double first_frame_s_ = 0;
  double last_frame_s_ = 0;
  bool with_menu_ = false;
  bool chose_in_menu_ = false;
  bool has_played_ = false;
  bool done_ = false;
};

}  // namespace

Result<Visit> run_client(const ClientOptions& options) try {
  catch_stop_signals();
  if (options.headless) return Client(options, nullptr).run();
  SettingsFile settings(config_folder() / "settings.toml");
  Result<std::unique_ptr<Window>> window = Window::open(video_mode(settings.settings()), options.size);
  if (!window) return fail(window);
  Desktop desktop(std::move(*window), std::move(settings));
  Result<Visit> visit = Client(options, &desktop).run();
  if (const Result<> saved = desktop.save_settings(); !saved) print_error_line("blueline: " + saved.error());
  return visit;
} catch (const std::runtime_error& error) {
  return fail("{}", error.what());
}

}  // namespace blueline
