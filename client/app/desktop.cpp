#include "client/app/desktop.hpp"

#include "shared/os/files.hpp"

namespace blueline {
namespace {

/// Just above the display's rate, the limit acts only where vsync does not.
constexpr float kOverRefresh = 1.03F;

}  // namespace

Desktop::Desktop(std::unique_ptr<Window> window)
    : window_(std::move(window)),
      overlay_(*window_),
      settings_(config_folder() / "settings.toml"),
      hands_(settings_.settings()) {
  if (const std::optional<std::string>& problem = settings_.problem()) {
    fmt::print(stderr, "blueline: {}\n", *problem);
    hud_.feed().add(Notice{*problem, true});
  }
}

void Desktop::escape() {
  if (menu_.waiting_for_press()) return menu_.stop_waiting();
  if (overlay_.wants_keys()) return;
  const bool closes_something =
      panels_.help || hud_.inspector().is_open() || (hands_.captured() && (panels_.tuning || panels_.mouse));
  if (hud_.inspector().is_open()) hud_.inspector().toggle();
  panels_.help = false;
  panels_.menu = !closes_something && (hands_.captured() || !panels_.menu);
}

void Desktop::resume() {
  panels_.menu = false;
  hands_.set_captured(true);
}

void Desktop::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) quit_ = true;
  if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE && event.key.repeat == 0) escape();
  const bool pressing = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                        event.type == SDL_MOUSEWHEEL || event.type == SDL_TEXTINPUT;
  if (!pressing || (!hands_.captured() && !menu_.waiting_for_press())) overlay_.handle(event);

  if (hands_.captured() || menu_.waiting_for_press()) return hands_.handle(event);
  if (event.type == SDL_MOUSEBUTTONDOWN) clicked_ = true;
  if (event.type == SDL_CONTROLLERBUTTONDOWN && !panels_.menu) return resume();
  if (!pressing || (event.type == SDL_KEYDOWN && !overlay_.wants_keys())) hands_.handle(event);
}

bool Desktop::poll() {
  hands_.begin_frame();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  return !quit_;
}

Intent Desktop::intent(Player& player) {
  Settings& settings = settings_.settings();
  if (!menu_.take_presses(hands_.devices().presses(), settings)) {
    run_shortcuts(hands_, player, settings);
    Inspector& inspector = hud_.inspector();
    if (hands_.pressed(Control::inspector)) inspector.toggle();
    inspector.step(int{hands_.pressed(Control::newer_bullet)} - int{hands_.pressed(Control::older_bullet)});
    toggle_panels(hands_, panels_);
  }
  player.profile().wants_comparison = panels_.comparison;
  SDL_SetRelativeMouseMode(hands_.captured() ? SDL_TRUE : SDL_FALSE);
  if (!std::exchange(was_captured_, hands_.captured()) && hands_.captured()) {
    if (const Result<> saved = save_settings(); !saved) hud_.feed().add(Notice{saved.error(), true});
  }

  // The inspector has the camera, so the player stands still.
  if (!hud_.inspector().is_open()) return hands_.intent(player.presence());
  player.presence().clear_turn();
  return {};
}

void Desktop::draw_panels(Player& player) {
  const Presence& self = player.presence();
  Settings& settings = settings_.settings();
  mouse_panel_.record(self.turn(), self.frame_s());
  if (panels_.tuning) tuning_panel_.draw(player, panels_.tuning);
  if (panels_.mouse)
    mouse_panel_.draw(settings, hands_.mouse(), turn_cap_deg_per_s(self.pose().kind, self.rules()), panels_.mouse);
  if (!panels_.menu) return menu_.stop_waiting();
  const Menu::Choice choice = menu_.draw(player, settings, panels_);
  if (choice == Menu::Choice::resume) resume();
  if (choice == Menu::Choice::quit) quit_ = true;
}

void Desktop::draw(Player& player, const Intent& intent, Traffic traffic) {
  const Canvas canvas = overlay_.begin_frame(hands_.captured());
  // Only now do the panels know whether the click was on one of them.
  if (std::exchange(clicked_, false) && !overlay_.wants_mouse()) resume();
  if (!player.playing()) {
    glClear(GL_COLOR_BUFFER_BIT);
    canvas.text(canvas.middle(), player.connected() ? "Joining the match" : "Calling the host", palette::kText,
                Type::bold, Align::centre);
    return overlay_.draw();
  }

  const Presence& self = player.presence();
  if (!renderer_) renderer_.emplace(self.shared_map());
  Picture picture = director_.compose(self, player.cues(), settings().fov_deg, panels_.volumes);
  soundscape_.advance(self, player.cues(), intent, picture.camera, settings().volume);
  hud_.advance(player, traffic);
  hud_.inspector().restage(picture, self.map().solids);
  renderer_->draw(picture, window_->pixels());
  hud_.draw({canvas, player, self, picture.camera, settings()}, panels_, hands_.captured());
  draw_panels(player);
  overlay_.draw();
}

float Desktop::pace(std::optional<float> max_fps) {
  if (mouse_panel_.fixed_fps() > 0) max_fps = static_cast<float>(mouse_panel_.fixed_fps());
  const bool vsync = settings().vsync && !max_fps;
  window_->set_fullscreen(settings().fullscreen);
  window_->set_vsync(vsync);
  if (vsync) return static_cast<float>(window_->refresh_hz()) * kOverRefresh;
  constexpr float kSlowestFps = 15;
  return max_fps.value_or(settings().max_fps > 0 ? std::max(settings().max_fps, kSlowestFps) : 0);
}

}  // namespace blueline
