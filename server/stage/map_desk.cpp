#include "server/stage/map_desk.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxNames = 200;

std::string with_warnings(std::string line, const Map& map) {
  for (const std::string& warning : map.warnings) line += "; " + map.title() + warning.substr(map.name.size());
  return line;
}

Result<PackedMap> load_and_pack(const std::string& name_or_path) {
  return load_map(name_or_path).map([](const MapPtr& map) { return PackedMap(map); });
}

}  // namespace

MapDesk::MapDesk(Host& host, std::filesystem::path folder, const std::string& first)
    : host_(host), folder_(std::move(folder)) {
  if (std::ranges::count(names(), first) == 0) named_.push_back(first);
  watch_ = watch_for(locate(folder_, first));
}

std::string MapDesk::locate(const std::filesystem::path& folder, const std::string& name) {
  std::error_code unreadable;
  const std::filesystem::path file = folder / (name + ".map");
  return std::ranges::count(built_in_maps(), lower(name)) == 0 && std::filesystem::exists(file, unreadable)
             ? file.string()
             : name;
}

std::optional<FileWatch> MapDesk::watch_for(const std::string& located) {
  if (std::ranges::count(built_in_maps(), lower(located)) > 0) return std::nullopt;
  return FileWatch(located, kMaxMapBytes);
}

std::vector<std::string> MapDesk::names() const {
  std::vector<std::string> all = built_in_maps();
  for (const std::vector<std::string>& more : {named_, stems_in(folder_, ".map")})
    all.insert(all.end(), more.begin(), more.end());
  all.resize(std::min(all.size(), kMaxNames));
  return all;
}

void MapDesk::play_on(PackedMap& map) {
  retired_.push_back(host_.game().map());
  host_.change_map(std::move(map));
}

Chore MapDesk::change(const std::string& name) {
  // The watch starts before the load, so that a save in between is noticed.
  return [this, name, located = locate(folder_, name)]() -> ChoreEnd {
    return [this, name, watch = watch_for(located), loaded = load_and_pack(located)]() mutable -> Result<std::string> {
      if (!loaded) return fail(loaded);
      play_on(*loaded);
      host_.game().restart_match();
      if (std::ranges::count(names(), name) == 0) named_.push_back(name);
      watch_ = watch;
      return with_warnings("map " + host_.game().map()->title(), *host_.game().map());
    };
  };
}

Chore MapDesk::set_rotation(std::vector<std::string> names) {
  return [this, names = std::move(names), checked = rotation_, folder = folder_]() mutable -> ChoreEnd {
    if (names.size() > kMaxNames) return [] { return fail("a rotation may have {} maps", kMaxNames); };
    for (const std::string& name : names) {
      if (std::ranges::count(checked, name) > 0) continue;
      if (const Result<MapPtr> map = load_map(locate(folder, name)); !map) return [map] { return fail(map); };
      checked.push_back(name);
    }
    return [this, names] { return adopt_rotation(names); };
  };
}

std::string MapDesk::adopt_rotation(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (std::ranges::count(this->names(), name) == 0) named_.push_back(name);
  }
  rotation_ = names;
  next_in_rotation_ =
      !rotation_.empty() && std::filesystem::path(rotation_[0]).stem() == host_.game().map()->title() ? 1 : 0;
  return rotation_.empty() ? "no map rotation" : "map rotation " + listed(rotation_);
}

std::optional<Chore> MapDesk::rotate_after_match() {
  const int finished = host_.game().matches_finished();
  if (std::exchange(matches_finished_, finished) == finished || rotation_.empty()) return std::nullopt;
  return change(rotation_[next_in_rotation_++ % rotation_.size()]);
}

std::optional<Chore> MapDesk::reload_if_saved() {
  if (!watch_ || !watch_->was_saved()) return std::nullopt;
  return [this, path = watch_->path()]() -> ChoreEnd {
    Result<PackedMap> loaded = read_file(path, kMaxMapBytes)
                                   .and_then([&](std::string text) { return read_map(path.string(), std::move(text)); })
                                   .map([](const MapPtr& map) { return PackedMap(map); });
    return [this, loaded = std::move(loaded)]() mutable -> Result<std::string> {
      if (!loaded) return fail("{}; the match keeps its map", loaded.error());
      play_on(*loaded);
      return with_warnings("reloaded the map " + host_.game().map()->title(), *host_.game().map());
    };
  };
}

std::optional<Chore> MapDesk::free_retired() {
  const auto unused = std::ranges::find_if(retired_, [](const MapPtr& map) { return map.use_count() == 1; });
  if (unused == retired_.end()) return std::nullopt;
  const auto last_owner = std::make_shared<MapPtr>(std::move(*unused));
  retired_.erase(unused);
  return [last_owner]() -> ChoreEnd {
    last_owner->reset();
    return [] { return std::string(); };
  };
}

}  // namespace blueline
