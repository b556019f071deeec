#pragma once

#include <filesystem>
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

/// A volume that does something to a body inside it.
struct Zone {
  Brush brush;
  float damage_per_s = 0;
  std::optional<Vec3> launch;  ///< a jump pad's velocity under a gravity of 1, which gives the same arc under any
  std::optional<Spawn> destination;
};

struct Map {
  std::string name;
  std::string text;  ///< the source, which a host sends to clients that lack it
  Digest digest{};
  Solids solids;
  std::vector<Brush> scenery;
  std::vector<Zone> zones;
  std::vector<Spawn> spawns;  ///< never empty
  std::vector<Light> lights;
  std::vector<DummyPost> dummies;
  std::vector<Sign> signs;
  int brushes_in_file = 0;
  std::vector<std::string> warnings;

  /// The name without a file's folder and extension.
  std::string title() const { return std::filesystem::path(name).stem().string(); }
};

using MapPtr = std::shared_ptr<const Map>;

/// Builds a map from .map text; errors and warnings start with `name`.
Result<MapPtr> read_map(const std::string& name, std::string text);

/// A built-in map, or else the file of that name.
Result<MapPtr> load_map(const std::string& name_or_path);

std::vector<std::string> built_in_maps();

/// The built-in map with this content, if there is one.
MapPtr built_in_map(const Digest& digest);

}  // namespace blueline
