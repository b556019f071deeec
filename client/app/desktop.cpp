#include "client/app/desktop.hpp"

#include <fmt/ranges.h>

#include "shared/os/process.hpp"

namespace blueline {
namespace {

/// Just above the display's rate, the limit acts only where vsync does not.
constexpr float kOverRefresh = 1.03F;

void need_glyphs_of(const Player& player) {
  for (const Standing& standing : player.scoreboard().players) Overlay::need_glyphs(standing.name);
  for (const Cue& cue : player.cues()) {
    if (const Said* said = std::get_if<Said>(&cue)) Overlay::need_glyphs(said->text, false);
    if (const Notice* notice = std::get_if<Notice>(&cue)) Overlay::need_glyphs(notice->text, false);
  }
}

int other_guests(const Player& player) {
  const auto is_guest = [&](const Standing& other) { return other.is_guest && other.seat != player.presence().seat(); };
  return static_cast<int>(std::ranges::count_if(player.scoreboard().players, is_guest));
}

bool is_alt_enter(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_ALT) != 0 &&
         (event.key.keysym.scancode == SDL_SCANCODE_RETURN || event.key.keysym.scancode == SDL_SCANCODE_KP_ENTER);
}

/// A slow sway above a corner of the arena.
Camera backdrop_camera(double seconds) {
  const auto angle = static_cast<float>(0.65 + 0.15 * std::sin(seconds / 15));
  const Vec3 position{15.5F * std::cos(angle), 12 * std::sin(angle), 3.3F};
  return {position, upright(bearing_deg(kUp * 2.5F - position) + Vec2(22, 0))};
}

}  // namespace

Desktop::Desktop(std::unique_ptr<Window> window, SettingsFile settings)
    : window_(std::move(window)),
      overlay_(*window_),
      settings_(std::move(settings)),
      hands_(settings_.settings()),
      raw_mouse_(RawMouse::open(window_->handle())) {
  if (!settings_.problem()) return;
  print_error_line("blueline: " + *settings_.problem());
  tell(*settings_.problem());
}

void Desktop::capture_mouse(bool captured) {
  SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
  if (raw_mouse_) raw_mouse_->set_captured(captured);
}

void Desktop::escape() {
  if (settings_tabs_.waiting_for_press()) return settings_tabs_.stop_waiting();
  if (overlay_.wants_keys() || !map_) return;
  const bool closes_something =
      panels_.help || hud_.inspector().is_open() || (hands_.captured() && (panels_.tuning || panels_.mouse));
  if (hud_.inspector().is_open()) hud_.inspector().toggle();
  panels_.help = false;
  panels_.menu = !closes_something && (hands_.captured() || !panels_.menu);
  parting_ = MenuChoice::none;
}

void Desktop::resume() {
  panels_.menu = false;
  chat_.reset();
  hands_.set_captured(true);
}

void Desktop::handle(const SDL_Event& event) {
  if (is_alt_enter(event)) {
    if (event.key.repeat == 0) settings().fullscreen = !settings().fullscreen;
    return;
  }
  if (event.type == SDL_QUIT) parting_ = MenuChoice::quit;
  if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE && event.key.repeat == 0) escape();
  const bool pressing = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                        event.type == SDL_MOUSEWHEEL || event.type == SDL_TEXTINPUT;
  const bool for_hands = hands_.captured() || settings_tabs_.waiting_for_press();
  // The overlay asks where the pointer is, and has no use for thousands of reports a second.
  if (event.type != SDL_MOUSEMOTION && (!pressing || !for_hands)) overlay_.handle(event);

  if (for_hands) return hands_.handle(event);
  if (event.type == SDL_MOUSEBUTTONDOWN) clicked_ = true;
  if (event.type == SDL_CONTROLLERBUTTONDOWN && !panels_.menu && map_) return resume();
  if (!pressing || (event.type == SDL_KEYDOWN && !overlay_.wants_keys() && !chat_)) hands_.handle(event);
}

void Desktop::poll() {
  hands_.begin_frame();
  const MouseMotion motion = raw_mouse_ ? raw_mouse_->take() : MouseMotion{};
  if (SDL_GetKeyboardFocus() != nullptr) hands_.handle(motion);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  if (settings_tabs_.take_presses(hands_.devices().presses(), settings()) && !settings_tabs_.waiting_for_press())
    hands_.set_captured(false);
}

void Desktop::enter_match(const Presence& self) {
  if (!map_) {
    hud_ = {};
    panels_ = {};
    keeps_host_ = false;
    resume();
  }
  director_ = {};
  map_ = self.shared_map();
}

void Desktop::set_touring(bool touring) {
  guide_.set_touring(touring);
  mouse_panel_ = {};
  map_.reset();
  soundscape_.hush();
  hands_.mouse().imitated_hz = 0;
}

TourState Desktop::tour_state(const Player& player) {
  if (guide_.tour() != nullptr) return TourState::running;
  return tour_allowed_ && !player.blind() && other_guests(player) == 0 ? TourState::available : TourState::unavailable;
}

void Desktop::steer_tour(const Player& player) {
  Tour* const tour = guide_.tour();
  if (hands_.pressed(Control::tour)) {
    if (tour_state(player) == TourState::unavailable)
      tell("The tour starts from the main menu, or while you are alone with bots");
    if (tour_state(player) == TourState::available) wish_ = MenuChoice::tour;
    if (tour != nullptr && !tour->skip()) wish_ = MenuChoice::leave;
  }
  if (tour == nullptr) return;
  panels_.lead_marker = tour->lesson().lead_marker;
  if (guide_.buffer_s() && std::exchange(panels_.mouse, false)) resume();
  hands_.mouse().imitated_hz = guide_.buffer_s() ? kArticleMouseHz : 0;
}

TurnSettings Desktop::turn_settings() {
  return guide_.buffer_s() ? TurnSettings{*guide_.buffer_s()} : mouse_panel_.turn_settings(settings());
}

Intent Desktop::intent(Player& player) {
  if (map_ != player.presence().shared_map()) enter_match(player.presence());
  float unsaved_buffer_s = 0;
  run_shortcuts(hands_, player, guide_.tour() != nullptr ? unsaved_buffer_s : settings().buffer_s);
  Inspector& inspector = hud_.inspector();
  if (hands_.pressed(Control::inspector)) inspector.toggle();
  inspector.step(int{hands_.pressed(Control::newer_bullet)} - int{hands_.pressed(Control::older_bullet)});
  const bool voting = ballot_.advance(hands_, player);
  if (!voting && hands_.captured() && hands_.pressed(Control::chat)) {
    std::tie(chat_, chat_just_opened_) = std::pair("", true);
    hands_.set_captured(false);
  }
  toggle_panels(hands_, panels_, player.blind());
  // The menu would hide a trial's prompts.
  if (std::exchange(trial_phase_ends_, player.trial().phase_ends) != player.trial().phase_ends && player.blind() &&
      panels_.menu)
    resume();
  if (player.blind()) {
    panels_ = panels_.blinded();
    if (inspector.is_open()) inspector.toggle();
  }
  steer_tour(player);
  player.profile().wants_comparison = panels_.comparison;
  player.profile().in_menu =
      panels_.menu || panels_.help || inspector.is_open() || ((panels_.tuning || panels_.mouse) && !hands_.captured());
  capture_mouse(hands_.captured());
  if (!std::exchange(was_captured_, hands_.captured()) && hands_.captured()) {
    if (const Result<> saved = save_settings(); !saved) tell(saved.error());
  }

  // The inspector has the camera, so the player stands still.
  if (!inspector.is_open()) return hands_.intent(player.presence());
  player.presence().clear_turn();
  return {};
}

void Desktop::draw_chat(Player& player) {
  Overlay::need_glyphs(*chat_);
  const std::optional<std::string> line = draw_chat_line(*chat_, std::exchange(chat_just_opened_, false));
  if (!line) return;
  if (line->size() > kMaxChatBytes) {
    chat_just_opened_ = true;
    return tell(fmt::format("Not sent: that is {} bytes, and a line of chat may have {}", line->size(), kMaxChatBytes));
  }
  chat_.reset();
  if (line->empty()) return;
  player.say(*line);
  resume();
}

void Desktop::settle_parting(const Player& player) {
  const int guests = organiser_ ? other_guests(player) : 0;
  if (guests > 0 && hands_.captured()) hands_.set_captured(false);
  const std::optional<Parting> answer =
      guests > 0 ? ask_about_host(guests, parting_ == MenuChoice::quit && handout_tab_.running()) : Parting::stop_host;
  if (!answer) return;
  keeps_host_ = answer == Parting::keep_host;
  wish_ = answer == Parting::stay ? MenuChoice::none : parting_;
  parting_ = MenuChoice::none;
}

void Desktop::draw_panels(Player& player) {
  const Presence& self = player.presence();
  mouse_panel_.record(self.turn(), self.frame_s());
  if (parting_ != MenuChoice::none) return settle_parting(player);
  if (chat_) draw_chat(player);
  if (panels_.tuning && !hud_.inspector().is_open()) tuning_panel_.draw(player, panels_.tuning);
  if (panels_.mouse && !hud_.inspector().is_open())
    mouse_panel_.draw(settings(), hands_.mouse(), turn_cap_deg_per_s(self.pose().kind, self.rules()), panels_.mouse);
  if (!panels_.menu) return settings_tabs_.stop_waiting();
  parting_ = draw_menu(player, settings(), settings_tabs_, handout_tab_, trial_form_, panels_, tour_state(player));
  if (parting_ != MenuChoice::resume) return;
  parting_ = MenuChoice::none;
  resume();
}

void Desktop::render(const MapPtr& map, const Picture& picture) {
  const Result<> drawn = renderer_.draw(map, picture, window_->pixels(), settings().antialiasing);
  if (drawn) return;
  settings().antialiasing = false;
  tell("Anti-aliasing is now off: " + drawn.error());
}

void Desktop::draw_match(Player& player, const Intent& intent, Traffic traffic) {
  // The instruments and the tour leave no room for a larger HUD.
  const bool crowded = panels_.comparison || panels_.tuning || panels_.mouse || guide_.tour() != nullptr;
  const Canvas canvas =
      overlay_.begin_frame(hands_.captured(), crowded ? std::min(settings().ui_scale, 1.0F) : settings().ui_scale);
  // Only now do the panels know whether the click was on one of them.
  if (std::exchange(clicked_, false) && !overlay_.wants_mouse() && parting_ == MenuChoice::none) resume();
  need_glyphs_of(player);
  for (const std::string& problem : std::exchange(problems_, {})) hud_.feed().add(Notice{problem, true});

  const Presence& self = player.presence();
  Picture picture = director_.compose(player, intent, settings().fov_deg, panels_.volumes);
  soundscape_.advance(player, intent, picture.camera, settings().volume);
  hud_.advance(player, traffic);
  hud_.inspector().restage(picture, self.map().solids);
  if (Tour* const tour = guide_.tour()) tour->advance(player, hud_.inspector().is_open());
  render(map_, picture);
  const HudView view{{canvas, picture.camera, hands_.bindings(), player.book().model_names()},
                     player,
                     self,
                     turn_settings(),
                     director_.followed(),
                     guide_.tour() != nullptr,
                     ballot_.choice()};
  hud_.draw(view, panels_, hands_.captured());
  if (!panels_.help && !panels_.menu && !panels_.scoreboard && !panels_.tuning && !panels_.mouse)
    guide_.draw(view.on(canvas.roomy()),
                hud_.inspector().is_open() ? Align::left
                : panels_.comparison       ? Align::right
                                           : Align::centre,
                tour_state(player) == TourState::available && !player.profile().in_menu);
  draw_panels(player);
  overlay_.draw();
}

Canvas Desktop::begin_outside() {
  if (std::exchange(map_, nullptr) || hands_.captured()) {
    hands_.set_captured(false);
    capture_mouse(false);
    soundscape_.hush();
  }
  clicked_ = false;
  wish_ = std::exchange(parting_, MenuChoice::none);

  return overlay_.begin_frame(false, settings().ui_scale);
}

void Desktop::draw_replay(ReplayScreen& replay) {
  const Canvas canvas = begin_outside();
  const Picture picture = replay.advance(settings(), overlay_.keys_struck());
  render(replay.map(), picture);
  if (!replay.draw(canvas.roomy(), picture.camera, settings())) wish_ = MenuChoice::leave;
  overlay_.draw();
}

std::optional<Plan> Desktop::draw_lobby(Lobby& lobby, const Player* joining, bool with_menu) {
  const Canvas canvas = begin_outside();
  if (with_menu && !backdrop_) backdrop_ = load_map("arena").value();
  if (with_menu) {
    render(backdrop_, {backdrop_camera(SDL_GetTicks64() / 1000.0)});
  } else {
    renderer_.draw_blank(window_->pixels());
  }
  draw_title(canvas, joining);
  if (with_menu && !problems_.empty()) lobby.problem = fmt::to_string(fmt::join(std::exchange(problems_, {}), ". "));
  std::optional<Plan> plan = with_menu ? lobby.draw(settings(), settings_tabs_, handout_tab_) : std::nullopt;
  overlay_.draw();
  return plan;
}

float Desktop::pace(std::optional<float> max_fps) {
  if (mouse_panel_.fixed_fps() > 0) max_fps = static_cast<float>(mouse_panel_.fixed_fps());
  if (guide_.buffer_s()) max_fps = kArticleFps;
  const bool vsync = settings().vsync && !max_fps;
  window_->set_mode(video_mode(settings()));
  window_->set_vsync(vsync);
  if (vsync) return static_cast<float>(window_->refresh_hz()) * kOverRefresh;
  constexpr float kSlowestFps = 15;
  return max_fps.value_or(settings().max_fps > 0 ? std::max(settings().max_fps, kSlowestFps) : 0);
}

}  // namespace blueline
