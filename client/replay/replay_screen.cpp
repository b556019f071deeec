#include "client/replay/replay_screen.hpp"

#include <imgui.h>

#include "client/menu/overlay.hpp"
#include "client/menu/widgets.hpp"
#include "client/view/first_person.hpp"

namespace blueline {
namespace {

constexpr std::array<Rgb, 4> kKindColours{palette::kText, palette::kConfirmed, palette::kDenied, palette::kPhantom};
constexpr std::array kKindNames{"kills", "bookmarks", "denied", "other disputes"};

ImU32 colour_of(ReplayEvent::Kind kind) {
  const Rgb colour = kKindColours[static_cast<std::size_t>(kind)];
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1});
}

bool key_does(const Bindings& bindings, Control control, const std::function<bool(int)>& test) {
  return std::ranges::any_of(
      bindings[control], [&](const Source& source) { return source.kind == Source::Kind::key && test(source.code); });
}

bool held(int key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

}  // namespace

void ReplayScreen::seek(Moment moment) {
  if (const Result<> found = replay_.seek(moment); !found) problem_ = found.error();
  cast_ = {};
  effects_ = {};
  inspector_ = {};
}

void ReplayScreen::open(const ReplayEvent& event) {
  // What felt wrong came before the key was pressed.
  const int lead_in_s = event.kind == ReplayEvent::Kind::bookmark ? 3 : 0;
  seek(static_cast<Moment>(event.tick - lead_in_s * replay_.file().tick_hz()));
  paused_ = true;
  if (event.player != 0) eyes_ = replay_.file().player(event.player).seat;
  if (event.bullet == 0) return;
  const Result<BulletReport> report = replay_.file().reading([&] { return replay_.file().bullet(event.bullet); });
  if (!report) problem_ = report.error();
  if (!report || !report->diagram) return;
  const MatchFile& file = replay_.file();
  const Result<std::int64_t> target = file.reading([&] { return file.target(event.bullet); });
  std::string title = fmt::format("The {} bullet from {} at {}", kWeapons[report->weapon].name,
                                  replay_.name_at(report->shooter), file.player(target.value_or(0)).name);
  if (event.kind == ReplayEvent::Kind::kill && target != event.other)
    title += ", which killed " + file.player(event.other).name;
  inspector_.show(*report, title);
}

void ReplayScreen::aim_camera(const Vista& vista, const Settings& settings) {
  const Bindings& keys = settings.bindings_for(BodyKind::foot);
  const auto axis = [&](Control plus, Control minus) {
    return static_cast<float>(key_does(keys, plus, held)) - static_cast<float>(key_does(keys, minus, held));
  };
  const ImGuiIO& io = ImGui::GetIO();
  const bool looking = ImGui::IsMouseDown(ImGuiMouseButton_Right) && !io.WantCaptureMouse;
  const Intent intent{.move = {axis(Control::forward, Control::back), axis(Control::left, Control::right), 0},
                      .turn_deg = looking ? Vec2(io.MouseDelta.x, io.MouseDelta.y) * -0.2F : Vec2(0)};
  if (intent.move != Vec3(0) || looking) eyes_.reset();
  if (!camera_) {
    camera_ = camera_at(vista.map.spawns[0]);
    const auto& players = replay_.file().players();
    const auto person = std::ranges::find_if(players, [](const auto& entry) { return entry.second.is_person; });
    if (!players.empty()) eyes_ = (person != players.end() ? person : players.begin())->second.seat;
  }
  camera_->tan_half_fov_y = tan_half_fov_y(settings.fov_deg);
  if (!eyes_) return fly_free(intent, io.DeltaTime, *camera_);
  if (vista.own.alive) std::tie(camera_->position, camera_->orientation) = std::pair(eye(vista.own), vista.own.facing);
}

Picture ReplayScreen::advance(const Settings& settings, std::span<const SDL_Scancode> keys_struck) {
  const auto pressed = [&](int key) { return std::ranges::count(keys_struck, key) > 0; };
  const Bindings& keys = settings.bindings_for(BodyKind::foot);
  if (key_does(keys, Control::up, pressed)) paused_ = !paused_;
  const int step = int{key_does(keys, Control::look_right, pressed)} - int{key_does(keys, Control::look_left, pressed)};
  if (step != 0) seek(std::rint(replay_.moment()) + (paused_ ? step : step * 5 * replay_.file().tick_hz()));
  if (inspector_.is_open() && (!paused_ || key_does(keys, Control::inspector, pressed) || pressed(SDL_SCANCODE_ESCAPE)))
    inspector_ = {};

  const float frame_s = paused_ || !problem_.empty() ? 0 : std::min(ImGui::GetIO().DeltaTime, 0.1F) * speed_;
  const MapPtr map = replay_.map();
  const Result<std::vector<Fired>> fired = replay_.advance(frame_s);
  if (!fired) problem_ = fired.error();
  if (map != replay_.map()) effects_ = {};
  const Vista vista{replay_.history(),
                    replay_.moment(),
                    *replay_.map(),
                    *replay_.edition().rules,
                    frame_s,
                    replay_.missiles(),
                    eyes_,
                    eyes_ ? replay_.history().at(replay_.moment())[*eyes_] : Pose{}};
  for (const Fired& one : fired.value_or(std::vector<Fired>{}))
    effects_.add_shot(one, drawn_muzzle(vista.scene()[one.flight.bullet().shooter]));
  cast_.advance(vista, effects_);
  effects_.advance(vista);
  aim_camera(vista, settings);

  Picture picture{*camera_};
  cast_.draw(vista, picture);
  effects_.draw(picture);
  inspector_.restage(picture, vista.map.solids);
  return picture;
}

std::string ReplayScreen::clock_text(Moment moment) const {
  const double seconds = (moment - static_cast<Moment>(replay_.first_tick())) / replay_.file().tick_hz();
  return fmt::format("{:.0f}:{:05.2f}", std::floor(seconds / 60), std::fmod(seconds, 60));
}

std::string ReplayScreen::describe(const ReplayEvent& event) const {
  const auto name = [this](std::int64_t id) { return replay_.file().player(id).name; };
  const std::string time = clock_text(static_cast<Moment>(event.tick));
  if (event.kind == ReplayEvent::Kind::bookmark)
    return fmt::format("{}  {}: that felt wrong", time, name(event.player));
  if (event.player == 0) return fmt::format("{}  {} died", time, name(event.other));
  constexpr std::array kVerbs{"killed", "", "was denied on", "is disputed on"};
  return fmt::format("{}  {} {} {}", time, name(event.player), kVerbs[static_cast<std::size_t>(event.kind)],
                     name(event.other));
}

void ReplayScreen::draw_timeline() {
  const auto first = static_cast<Moment>(replay_.first_tick());
  const Moment span = std::max(1.0, static_cast<Moment>(replay_.last_tick()) - first);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x), 1.6F * ImGui::GetFontSize()};
  ImGui::InvisibleButton("timeline", size);
  if (ImGui::IsItemActive()) seek(first + span * (ImGui::GetMousePos().x - corner.x) / size.x);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto x_of = [&](Moment moment) {
    return std::floor(corner.x + size.x * static_cast<float>((moment - first) / span));
  };
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, ImGui::GetColorU32(ImGuiCol_FrameBg));
  std::array<float, 4> last_x{};
  for (const ReplayEvent& event : replay_.events()) {
    const auto kind = static_cast<std::size_t>(event.kind);
    const float x = x_of(static_cast<Moment>(event.tick));
    const float top = corner.y + size.y * static_cast<float>(kind) / 4;
    if (kinds_shown_[kind] && std::exchange(last_x[kind], x) != x)
      list.AddRectFilled({x, top}, {x + 2, top + size.y / 4}, colour_of(event.kind));
  }
  list.AddRectFilled({x_of(replay_.moment()) - 1, corner.y - 2}, {x_of(replay_.moment()) + 2, corner.y + size.y + 2},
                     ImGui::GetColorU32(ImGuiCol_SliderGrabActive));
}

void ReplayScreen::draw_transport() {
  if (ImGui::Button(paused_ ? "Play ###play" : "Pause###play")) paused_ = !paused_;
  for (const auto& [label, ticks] : {std::pair("‹ tick", -1), std::pair("tick ›", 1)}) {
    ImGui::SameLine();
    if (!ImGui::Button(label)) continue;
    paused_ = true;
    seek(std::rint(replay_.moment()) + ticks);
  }
  for (const float speed : {0.05F, 0.25F, 1.0F, 4.0F}) {
    ImGui::SameLine();
    if (ImGui::RadioButton(fmt::format("{}×", speed).c_str(), speed_ == speed)) speed_ = speed;
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(11 * ImGui::GetFontSize());
  if (ImGui::BeginCombo("##view", eyes_ ? replay_.name_at(*eyes_).c_str() : "Free camera")) {
    if (ImGui::Selectable("Free camera")) eyes_.reset();
    const Scene scene = replay_.history().at(replay_.moment());
    for (int seat = 0; seat < scene.seats(); ++seat) {
      if (scene[seat].life != 0 && ImGui::Selectable(fmt::format("{}##{}", replay_.name_at(seat), seat).c_str()))
        eyes_ = seat;
    }
    ImGui::EndCombo();
  }
  const Edition& edition = replay_.edition();
  const WeaponRules& first = edition.rules->weapons[0];
  ImGui::SameLine();
  ImGui::TextUnformatted(fmt::format("{} of {}    preset {}, hitreg {}, {} speed {}", clock_text(replay_.moment()),
                                     clock_text(static_cast<Moment>(replay_.last_tick())), edition.preset,
                                     replay_.file().models()[edition.rules->hitreg], kWeapons[0].key,
                                     first.speed_wu_per_s)
                             .c_str());
  draw_timeline();
  if (const std::optional<std::string> caveat = replay_.file().caveat(); caveat && problem_.empty())
    return show_problem(*caveat);
  problem_.empty()
      ? ImGui::TextDisabled(
            "Space pauses. Left and Right step, or skip 5 s. Move, or drag with the right button, for a free camera.")
      : show_problem(problem_);
}

void ReplayScreen::draw_events() {
  for (std::size_t kind = 0; kind < kinds_shown_.size(); ++kind) {
    if (kind % 2 == 1) ImGui::SameLine(8 * ImGui::GetFontSize());
    ImGui::Checkbox(kKindNames[kind], &kinds_shown_[kind]);
  }
  std::vector<const ReplayEvent*> shown;
  for (const ReplayEvent& event : replay_.events()) {
    if (kinds_shown_[static_cast<std::size_t>(event.kind)]) shown.push_back(&event);
  }
  ImGui::BeginChild("events");
  ImGuiListClipper visible;
  for (visible.Begin(static_cast<int>(shown.size())); visible.Step();) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
      const std::string line = describe(*shown[i]);
      Overlay::need_glyphs(line);
      ImGui::PushStyleColor(ImGuiCol_Text, colour_of(shown[i]->kind));
      if (ImGui::Selectable(fmt::format("##{}", i).c_str())) open(*shown[i]);
      ImGui::SameLine(1);
      ImGui::TextUnformatted(line.c_str());
      ImGui::PopStyleColor();
    }
  }
  ImGui::EndChild();
}

bool ReplayScreen::draw(const Canvas& canvas, const Camera& camera, const Settings& settings) {
  bool stays_open = true;
  if (inspector_.is_open()) {
    inspector_.draw({canvas, camera, settings.bindings_for(BodyKind::foot), replay_.file().models()});
  } else {
    if (eyes_) canvas.ring(canvas.middle(), 5, palette::kShield);
    if (begin_panel("Replay", &stays_open, {0.0125F, 0.795F}, {0.975F, 0.185F})) draw_transport();
    ImGui::End();
  }
  if (begin_panel("Click one to inspect it", nullptr, {0.735F, 0.02F}, {0.2525F, 0.48F})) draw_events();
  ImGui::End();
  return stays_open;
}

}  // namespace blueline
