#pragma once

#include <doctest/doctest.h>

#include <filesystem>

#include "server/lab/ground.hpp"
#include "server/lab/rig.hpp"
#include "shared/rules/rules_file.hpp"

namespace blueline {

const RuleBook& book();

/// A preset with assignments on top, written as on the console: "spread_scale=0 autoaim=false".
Rules rules_of(const std::string& preset, std::string_view assignments = "");

/// Rules under which a bullet goes exactly where it is aimed and nobody dies.
inline constexpr std::string_view kPure = "spread_scale=0 autoaim=false damage_scale=0";

const Verdict& verdict_of(const BulletReport& report, std::string_view model);

/// kPure and more.
inline std::string pure_and(std::string_view more) { return fmt::format("{} {}", kPure, more); }

/// Whether a value is within `tolerance` of what is expected.
inline bool within(double value, double expected, double tolerance) { return std::abs(value - expected) <= tolerance; }

/// A player whose controls a test holds.
struct Puppet {
  LocalPlayer* local = nullptr;
  Intent intent;  ///< held from frame to frame, apart from what acts once
  /// If set, it aims at the opponent, with the right lead.
  std::optional<Part> aims_at;
  /// Runs before each frame's act, and may change that frame's intent.
  std::function<void(const Presence&, Intent&)> script;
  /// Edits each input before it is sent, as a modified client would.
  std::function<void(Input&)> tamper;
  std::vector<Cue> cues;

  Player& player() const { return local->player; }
  Presence& self() const { return local->player.presence(); }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const Cue& cue : cues) {
      if (const Kind* one = std::get_if<Kind>(&cue)) found.push_back(*one);
    }
    return found;
  }
};

/// A match in virtual time, with the real host and players.
struct Bout {
  explicit Bout(const Rules& rules, MapPtr map = proving_ground()) : Bout(endless_match(std::move(map), rules, 1)) {}
  explicit Bout(const HostConfig& config, double start_s = 0);

  Puppet& join(const std::optional<Spawn>& post, LinkSettings link = {}, BodyKind body = BodyKind::foot);
  Puppet& join(PlayerConfig config, const std::optional<Reservation>& reservation);
  void run(double seconds) { stage.run(seconds); }
  /// Pulls the trigger for one frame, and waits for the verdicts.
  void shoot(Puppet& shooter, double wait_s = 2);
  /// The player as the host has them.
  const Participant& on_host(const Puppet& puppet) { return *stage.game().roster().find(puppet.self().seat()); }

  Stage stage;
  std::deque<Puppet> puppets;
  std::vector<BulletReport> reports;
  std::vector<Kill> kills;
};

/// Calls `edit` on each shot in an input.
std::function<void(Input&)> on_shots(std::function<void(WeaponUse&)> edit);

/// A folder that is removed with its contents.
struct Scratch {
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

  std::filesystem::path path;
};

/// The error of a result that must have failed.
template <class T>
std::string error_of(const Result<T>& result) {
  REQUIRE_FALSE(result.has_value());
  return result.error();
}

inline bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace blueline
