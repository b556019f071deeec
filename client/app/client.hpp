#pragma once

#include "client/app/options.hpp"

namespace blueline {

/// How one player's visit to a match went.
struct Visit {
  std::string name;
  double fps = 0;
  LinkQuality link;
  std::uint32_t bullets = 0;
  std::vector<std::pair<std::string, Tally>> by_model;
  int kills = 0;
  int deaths = 0;
  int corrections = 0;
  Vec2 bearing_deg{};                ///< of the view, at the end
  std::optional<std::string> error;  ///< if it ended other than by the player's wish
};

/// Joins the host and plays until the player quits, the time is up or the host goes. Fails if play never began.
Result<Visit> run_client(const ClientOptions& options);

}  // namespace blueline
