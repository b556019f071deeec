#pragma once

#include "server/host/host.hpp"
#include "server/tuning/file_watch.hpp"

namespace blueline {

/// Which map the host plays: chosen by name, taken in turn from a rotation, and reloaded when its file is saved.
class MapDesk {
 public:
  /// `folder` holds maps that load by name. `first` is what the host's map was loaded from; `host` must outlive it.
  MapDesk(Host& host, std::filesystem::path folder, const std::string& first);

  /// The file of the map in `folder` that is called `name`, or else `name` itself, for load_map.
  static std::string locate(const std::filesystem::path& folder, const std::string& name);

  /// Each of these gives a line that says what it did.
  Result<std::string> change(const std::string& name);
  Result<std::string> set_rotation(std::vector<std::string> names);
  /// Call each tick.
  std::optional<Result<std::string>> rotate_after_match();
  /// Call a few times a second.
  std::optional<Result<std::string>> reload_if_saved();

  /// The maps that an admin may choose: built in, in the folder, or already named on the host.
  std::vector<std::string> names() const;
  const std::vector<std::string>& rotation() const { return rotation_; }

 private:
  void watch(const std::string& name);

  Host& host_;
  std::filesystem::path folder_;
  std::vector<std::string> named_;
  std::vector<std::string> rotation_;
  std::size_t next_in_rotation_ = 0;
  int matches_finished_ = 0;
  std::optional<FileWatch> watch_;
};

}  // namespace blueline
