#pragma once

#include <thread>

#include "server/stage/console.hpp"
#include "tests/support/bout.hpp"

namespace blueline {

/// A bout with all that blueline-server runs beside its host: the console, house players, maps and tuning.
struct Hosting : Bout {
  inline static const Digest kAdminKey = digest_of("admin");

  explicit Hosting(MapPtr map = proving_ground()) : Bout(with_admin_key(std::move(map))) {}

  static HostConfig with_admin_key(MapPtr map) {
    HostConfig config = endless_match(std::move(map), rules_of("h3"), 1);
    config.admin_key = kAdminKey;
    return config;
  }

  void serve(double seconds) {
    for (int tick = 0; tick < seconds * 60; ++tick) {
      stage.step();
      // Virtual time must not outrun a chore.
      for (console.serve(); console.busy(); console.serve()) std::this_thread::yield();
    }
  }

  Scratch scratch;
  Tuning tuning =
      Tuning::open(stage.host().book(), {scratch.path / "saved", scratch.path / "drafts"}, "h3", {}).value();
  HousePlayers house{stage, 1};
  MapDesk maps{stage.host(), scratch.path, "arena"};
  Recorder recorder{stage.host(), {}};
  std::vector<std::string> answers;
  Console console{stage,
                  house,
                  tuning,
                  maps,
                  recorder,
                  [](const std::string&) {},
                  [this](const std::string& line) { answers.push_back(line); }};
};

}  // namespace blueline
