#pragma once

#include "client/app/options.hpp"

namespace blueline {

/// How one player's visit to a match went.
struct Visit {
  std::string name;
  int seat = 0;
  double fps = 0;
  LinkQuality link;
  std::uint32_t bullets = 0;
  std::vector<std::pair<std::string, Tally>> by_model;
  std::uint32_t moot = 0;
  std::uint32_t lost_trades = 0;
  int kills = 0;
  int deaths = 0;
  int corrections = 0;
  Vec2 bearing_deg{};  ///< of the view, at the end
  bool keeps_host = false;
  std::optional<std::string> error;  ///< if it ended other than by the player's wish

  Tally total() const {
    Tally sum;
    for (const auto& [model, tally] : by_model) sum += tally;
    return sum;
  }
  /// The bullets that the host had not yet ruled on.
  std::uint32_t unsettled() const { return bullets - total().bullets - moot - lost_trades; }
};

/// Plays until the player quits or the time is up, and tells of their last match. Fails if play never began.
Result<Visit> run_client(const ClientOptions& options);

}  // namespace blueline
