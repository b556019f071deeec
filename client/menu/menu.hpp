#pragma once

#include "client/hud/hud_view.hpp"
#include "client/menu/handout_tab.hpp"
#include "client/menu/widgets.hpp"

namespace blueline {

enum class MenuChoice { none, resume, tour, leave, quit };
enum class TourState { unavailable, available, running };

/// What an admin has entered for the next blind trial.
struct TrialForm {
  std::string side_a = "h3";
  std::string side_b = "h3 spread_scale=0.5";
  int pairs = 6;
  int seconds = 45;
};

/// What Esc opens in a match: settings, controls, simulated links and, for an admin, the running of the match.
MenuChoice draw_menu(Player& player, Settings& settings, SettingsTabs& settings_tabs, HandoutTab& handout_tab,
                     TrialForm& trial_form, Panels& panels, TourState tour);

/// Asks an organiser who is leaving whether the host should go on for the guests. Nothing until they answer.
enum class Parting { keep_host, stop_host, stay };
std::optional<Parting> ask_about_host(int guests, bool ends_handout);

/// A line of chat being typed. Gives it, perhaps empty, once the typing is over.
std::optional<std::string> draw_chat_line(std::string& text, bool just_opened);

}  // namespace blueline
