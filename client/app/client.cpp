#include "client/app/client.hpp"

#include "client/app/desktop.hpp"
#include "shared/bot/fighter.hpp"
#include "shared/os/process.hpp"
#include "shared/player/udp_player.hpp"

namespace blueline {
namespace {

constexpr float kHeadlessFps = 60;

Visit summarise(const Player& player, double fps) {
  const Presence& self = player.presence();
  Visit visit{.name = player.name_of(self.seat()),
              .fps = fps,
              .link = self.clock().quality(),
              .bullets = self.gunner().bullets_fired(),
              .corrections = self.prediction().corrections(),
              .bearing_deg = bearing_deg(self.pose().facing * kForward)};
  for (auto name = player.book().model_names().begin(); const Tally& tally : self.gunner().tallies())
    visit.by_model.emplace_back(*name++, tally);
  for (const Standing& standing : player.scoreboard().players) {
    if (standing.seat == self.seat()) std::tie(visit.kills, visit.deaths) = std::pair(standing.kills, standing.deaths);
  }
  return visit;
}

/// The frame loop, with or without a window.
class Client {
 public:
  Client(const ClientOptions& options, UdpPlayer& connection, Desktop* desktop)
      : options_(options), connection_(connection), desktop_(desktop) {}

  Result<> run() {
    for (double due_s = steady_now_s();;) {
      const bool last = (desktop_ != nullptr && !desktop_->poll()) || stop_requested() ||
                        (options_.seconds > 0 && frames_ > 0 && played_s() >= options_.seconds);
      if (Result<> received = connection_.receive(); !received) return received;
      const Intent intent = play();
      connection_.send();
      if (desktop_ != nullptr) {
        desktop_->draw(connection_.player(), intent,
                       {connection_.transport().bytes_received(), connection_.transport().bytes_sent()});
        if (last && !options_.screenshot.empty()) return desktop_->window().screenshot(options_.screenshot);
        desktop_->window().show_frame();
      }
      if (last) return {};
      const float fps =
          desktop_ != nullptr ? desktop_->pace(options_.max_fps) : options_.max_fps.value_or(kHeadlessFps);
      if (fps > 0) sleep_until(due_s = std::max(due_s + 1.0 / fps, steady_now_s() - 1.0 / fps));
    }
  }

  double fps() const { return static_cast<double>(frames_ - 1) / std::max(last_frame_s_ - first_frame_s_, 1e-3); }

 private:
  double played_s() const { return steady_now_s() - first_frame_s_; }

  Intent play() {
    Player& player = connection_.player();
    if (!player.playing()) return {};
    last_frame_s_ = steady_now_s();
    if (frames_++ == 0) first_frame_s_ = last_frame_s_;
    Intent intent = desktop_ != nullptr ? desktop_->intent(player) : Intent{};
    if (options_.autoplay) {
      if (!bot_) bot_.emplace(std::make_shared<Atlas>(player.presence().shared_map()), random_seed());
      intent = bot_->think(player.presence(), player.cues());
    }
    player.act(intent,
               desktop_ != nullptr && !options_.autoplay ? desktop_->settings().turn() : TurnSettings{.buffer_s = 0});
    return intent;
  }

  const ClientOptions& options_;
  UdpPlayer& connection_;
  Desktop* desktop_;
  std::optional<Fighter> bot_;
  std::uint64_t frames_ = 0;
  double first_frame_s_ = 0;
  double last_frame_s_ = 0;
};

}  // namespace

Result<Visit> run_client(const ClientOptions& options) try {
  catch_stop_signals();
  const Result<Address> host = resolve(options.host);
  if (!host) return fail(host);
  std::optional<Desktop> desktop;
  if (!options.headless) {
    Result<std::unique_ptr<Window>> window = Window::open(options.size);
    if (!window) return fail(window);
    desktop.emplace(std::move(*window));
  }
  const Result<std::unique_ptr<UdpPlayer>> connection = UdpPlayer::join(*host, options.player);
  if (!connection) return fail(connection);

  Client client(options, **connection, desktop ? &*desktop : nullptr);
  const Result<> outcome = client.run();
  if (const Result<> saved = desktop ? desktop->save_settings() : Result<>{}; !saved)
    fmt::print(stderr, "blueline: {}\n", saved.error());
  if (!(*connection)->player().has_played())
    return outcome ? fail("stopped before joining {}", host->text()) : fail(outcome);
  Visit visit = summarise((*connection)->player(), client.fps());
  if (!outcome) visit.error = outcome.error();
  return visit;
} catch (const std::runtime_error& error) {
  return fail("{}", error.what());
}

}  // namespace blueline
