#pragma once

#include <memory>
#include <string>
#include <vector>

#include "shared/core/digest.hpp"
#include "shared/map/solids.hpp"

namespace blueline {

inline constexpr std::size_t kMaxMapBytes = 32 << 20;

/// A place to appear: where the feet go, and the way to face.
struct Spawn {
  Vec3 feet{};
  float yaw_deg = 0;
};

struct Light {
  Vec3 position{};
  Vec3 colour{1};
  float reach_wu = 0;
};

/// Where a practice target lives, and the name of its drill.
struct DummyPost {
  Spawn spawn;
  std::string drill;
};

/// Words that float in the world.
struct Sign {
  Vec3 position{};
  std::string text;
};

struct Map {
  std::string name;
  std::string text;  ///< the source, which a host sends to clients that lack it
  Digest digest{};
  Solids solids;
  std::vector<Spawn> spawns;  ///< never empty
  std::vector<Light> lights;
  std::vector<DummyPost> dummies;
  std::vector<Sign> signs;
  int brushes_in_file = 0;
  std::vector<std::string> warnings;
};

using MapPtr = std::shared_ptr<const Map>;

/// Builds a map from .map text; errors and warnings start with `name`.
Result<MapPtr> read_map(const std::string& name, std::string text);

/// A built-in map, or else the file of that name.
Result<MapPtr> load_map(const std::string& name_or_path);

/// The built-in map with this content, if there is one.
MapPtr built_in_map(const Digest& digest);

}  // namespace blueline
