#include "client/menu/handout_tab.hpp"

#include <imgui.h>

#include "client/menu/widgets.hpp"
#include "shared/os/process.hpp"

namespace blueline {

void HandoutTab::draw_offer() {
  if (ImGui::GetTime() > searched_s_ + 1) {
    packages_ = packages_near(program_folder());
    searched_s_ = ImGui::GetTime();
  }
  ImGui::TextWrapped("Guests who lack the game can fetch it from this machine with a browser. No internet is needed.");
  if (packages_.empty()) {
    ImGui::TextWrapped("To offer that, put blueline-windows.zip or blueline-linux.tar.gz in %s",
                       program_folder().string().c_str());
    return;
  }
  for (const Package& package : packages_) ImGui::TextDisabled("%s", package.file.string().c_str());
  if (!ImGui::Button("Hand the game out")) return;
  Result<Handout> started = Handout::start(packages_);
  problem_ = started ? "" : started.error();
  if (started) urls_ = handout_.emplace(std::move(*started)).urls();
}

void HandoutTab::draw_running() {
  ImGui::TextUnformatted("Tell your guests to open this in a browser:");
  for (const std::string& url : urls_) ImGui::BulletText("%s", url.c_str());
  ImGui::TextDisabled("Downloads so far: %d", handout_->downloads());
  if (!ImGui::Button("Stop handing it out")) return;
  stopping_ = std::async(std::launch::async, [stopped = std::move(handout_)]() mutable { stopped.reset(); });
  handout_.reset();
}

void HandoutTab::draw() {
  tab("Hand out", [this] {
    handout_ ? draw_running() : draw_offer();
    show_problem(problem_);
  });
}

}  // namespace blueline
