#pragma once

#include "server/host/host.hpp"
#include "server/tuning/chore.hpp"
#include "server/tuning/file_watch.hpp"

namespace blueline {

/// Which map the host plays: chosen by name, taken in turn from a rotation, and reloaded when its file is saved.
class MapDesk {
 public:
  /// `folder` holds maps that load by name. `first` is what the host's map was loaded from; `host` must outlive it.
  MapDesk(Host& host, std::filesystem::path folder, const std::string& first);

  /// The file of the map in `folder` that is called `name`, or else `name` itself, for load_map.
  static std::string locate(const std::filesystem::path& folder, const std::string& name);

  /// The match goes on, on its map, while one of these chores runs.
  Chore change(const std::string& name);
  Chore set_rotation(std::vector<std::string> names);
  /// Call each tick.
  std::optional<Chore> rotate_after_match();
  /// Call these a few times a second.
  std::optional<Chore> reload_if_saved();
  /// Even freeing a large map takes longer than a tick.
  std::optional<Chore> free_retired();

  /// The maps that an admin may choose: built in, in the folder, or already named on the host.
  std::vector<std::string> names() const;
  const std::vector<std::string>& rotation() const { return rotation_; }

 private:
  static std::optional<FileWatch> watch_for(const std::string& located);
  void play_on(PackedMap& map);
  std::string adopt_rotation(const std::vector<std::string>& names);

  Host& host_;
  std::filesystem::path folder_;
  std::vector<std::string> named_;
  std::vector<std::string> rotation_;
  std::size_t next_in_rotation_ = 0;
  int matches_finished_ = 0;
  std::optional<FileWatch> watch_;
  std::vector<MapPtr> retired_;
};

}  // namespace blueline
