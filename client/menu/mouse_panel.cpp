#include "client/menu/mouse_panel.hpp"

#include <imgui.h>

#include <numeric>

#include "client/menu/overlay.hpp"

namespace blueline {
namespace {

constexpr std::size_t kFrames = 120;
/// The plots stand still after this many frames without motion, so that they can be read.
constexpr int kIdleFramesShown = 12;

/// A row of radio buttons.
template <class T>
void choose(const char* label, T& value, std::initializer_list<std::pair<const char*, T>> choices) {
  ImGui::PushID(label);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(label);
  for (float offset = 5.5F * ImGui::GetFontSize(); const auto& [name, choice] : choices) {
    ImGui::SameLine(std::exchange(offset, 0.0F));
    if (ImGui::RadioButton(name, value == choice)) value = choice;
  }
  ImGui::PopID();
}

}  // namespace

void MousePanel::record(const TurnOutcome& turn, float frame_s) {
  idle_frames_ = turn.asked == Vec2(0) && turn.turned == Vec2(0) ? std::min(idle_frames_ + 1, kIdleFramesShown) : 0;
  if (idle_frames_ == kIdleFramesShown) return;
  samples_.push_back({turn, frame_s});
  if (samples_.size() > kFrames) samples_.pop_front();
}

void MousePanel::draw_plots() const {
  const std::array plots{std::tuple("Asked for", &TurnOutcome::asked, palette::kText),
                         std::tuple("Turned", &TurnOutcome::turned, palette::kConfirmed),
                         std::tuple("Carried", &TurnOutcome::carried, palette::kBlue),
                         std::tuple("Thrown away", &TurnOutcome::discarded, palette::kDanger)};
  float top_deg = 0.5F;
  for (const Sample& sample : samples_)
    top_deg = std::max({top_deg, std::abs(sample.turn.asked[axis_]), std::abs(sample.turn.carried[axis_])});
  ImGui::TextDisabled("One bar for each frame; a full bar is %.2f°.", top_deg);
  for (const auto& [name, member, colour] : plots) {
    std::array<float, kFrames> degrees{};
    std::ranges::transform(samples_, degrees.end() - std::ssize(samples_),
                           [&, m = member](const Sample& sample) { return std::abs((sample.turn.*m)[axis_]); });
    const float figure =
        member == &TurnOutcome::carried ? std::ranges::max(degrees) : std::reduce(degrees.begin(), degrees.end());
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, {colour.r, colour.g, colour.b, 1});
    ImGui::PlotHistogram(
        fmt::format("{}\n{:.1f}° {}", name, figure, member == &TurnOutcome::carried ? "at most" : "in all").c_str(),
        degrees.data(), kFrames, 0, nullptr, 0, top_deg,
        {ImGui::GetContentRegionAvail().x - 7 * ImGui::GetFontSize(), 2.6F * ImGui::GetFontSize()});
    ImGui::PopStyleColor();
  }
}

void MousePanel::draw(Settings& settings, MousePoll& mouse, Vec2 cap_deg_per_s, bool& open) {
  if (begin_panel("Mouse", &open, {0.61F, 0.125F}, {0.378F, 0.7F})) {
    const auto frames = static_cast<float>(samples_.size());
    const float seconds = std::transform_reduce(samples_.begin(), samples_.end(), 1e-6F, std::plus{},
                                                [](const Sample& sample) { return sample.frame_s; });
    ImGui::Text("Mouse reports at %.0f Hz; %.0f frames a second.", mouse.measured_hz(), frames / seconds);
    cap_deg_per_s.x > 0 ? ImGui::Text("Turn cap %.0f°/s.", cap_deg_per_s[axis_])
                        : ImGui::TextUnformatted("This body has no turn cap; spawn as a ship to see one.");
    draw_plots();
    choose("Axis", axis_, {{"yaw", 0}, {"pitch", 1}});
    choose("Mouse", mouse.imitated_hz, {{"as it is", 0}, {"imitate 125 Hz", 125}});
    choose("Frames", fixed_fps_, {{"free", 0}, {"30", 30}, {"60", 60}, {"200", 200}, {"500", 500}});
    const float in_use_s = turn_settings(settings).buffer_s;
    float chosen_s = in_use_s;
    choose("Buffer", chosen_s, {{"off", 0}, {"1/16 s", kShortestBufferS}, {"1/4 s", 0.25F}, {"1 s", kLongestBufferS}});
    if (chosen_s != in_use_s) std::tie(settings.buffer_s, bypassed_buffer_s_) = std::pair(chosen_s, std::nullopt);
    ImGui::Checkbox("Drop the carry when the hand reverses", &settings.drop_on_reversal);
    if (ImGui::Button("Reproduce the fault"))
      std::tie(mouse.imitated_hz, fixed_fps_, bypassed_buffer_s_) =
          std::tuple(kArticleMouseHz, static_cast<int>(kArticleFps), settings.buffer_s);
    ImGui::SameLine();
    if (ImGui::Button("Cure it"))
      std::tie(settings.buffer_s, bypassed_buffer_s_) =
          std::pair(std::max(settings.buffer_s, kShortestBufferS), std::nullopt);
  }
  ImGui::End();
}

}  // namespace blueline
