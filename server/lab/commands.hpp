#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/lab/mouse.hpp"
#include "shared/core/result.hpp"
#include "shared/net/address.hpp"
#include "shared/net/impairment.hpp"

// The lab's commands. Each prints a table for people, or one JSON object.
namespace blueline {

/// Every command's options; each reads its own.
struct LabOptions {
  bool json = false;
  std::string rules = "h3";
  std::vector<std::string> assignments;
  std::uint64_t seed = 1;

  std::string weapon = "rifle";
  bool zoomed = false;
  std::vector<float> ranges_wu;
  int bursts = 100'000;
  std::string aim = "head";
  int kills = 41;

  std::vector<std::string> scenarios;
  std::vector<float> rtts_ms;
  LinkSettings link{.rtt_ms = 100};
  std::optional<float> victim_rtt_ms;  ///< each of these three is by default the shooter's
  std::optional<float> victim_jitter_ms;
  std::optional<float> victim_loss_percent;
  std::optional<std::uint64_t> bullets;
  bool over_udp = false;
  std::string out;
  std::vector<std::string> files;
  bool pool = false;
  bool name_voters = false;

  std::string map = "arena";
  int bots = 12;
  double match_s = 150;
  std::string record;

  std::optional<double> poll_hz;
  std::optional<double> fps;
  std::optional<float> hand_deg_per_s;
  std::optional<float> buffer_s;
  float cap_deg_per_s = 150;

  std::string subject;  ///< a map, a host or a folder
  std::string bind = "0.0.0.0";
  std::uint16_t port = kDefaultPort;
  int clients = 16;
  double seconds = 10;
  double hours = 1;
};

Result<> spread_command(const LabOptions& options);
Result<> ttk_command(const LabOptions& options);
Result<> duel_command(const LabOptions& options);
Result<> match_command(const LabOptions& options);
Result<> sweep_command(const LabOptions& options);
Result<> mouse_command(const LabOptions& options);
Result<> map_command(const LabOptions& options);
Result<> report_command(const LabOptions& options);
Result<> export_command(const LabOptions& options);
Result<> soak_command(const LabOptions& options);
Result<> hosts_command(const LabOptions& options);
Result<> handout_command(const LabOptions& options);
Result<> swarm_command(const LabOptions& options);
Result<> rules_command(const LabOptions& options);

}  // namespace blueline
