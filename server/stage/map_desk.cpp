#include "server/stage/map_desk.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxNames = 200;

std::string with_warnings(std::string line, const Map& map) {
  for (const std::string& warning : map.warnings) line += "; " + map.title() + warning.substr(map.name.size());
  return line;
}

}  // namespace

MapDesk::MapDesk(Host& host, std::filesystem::path folder, const std::string& first)
    : host_(host), folder_(std::move(folder)) {
  watch(first);
}

std::string MapDesk::locate(const std::filesystem::path& folder, const std::string& name) {
  std::error_code unreadable;
  const std::filesystem::path file = folder / (name + ".map");
  return std::ranges::count(built_in_maps(), lower(name)) == 0 && std::filesystem::exists(file, unreadable)
             ? file.string()
             : name;
}

void MapDesk::watch(const std::string& name) {
  if (std::ranges::count(names(), name) == 0) named_.push_back(name);
  watch_.reset();
  if (std::ranges::count(built_in_maps(), lower(name)) == 0) watch_.emplace(locate(folder_, name), kMaxMapBytes);
}

std::vector<std::string> MapDesk::names() const {
  std::vector<std::string> all = built_in_maps();
  for (const std::vector<std::string>& more : {named_, stems_in(folder_, ".map")})
    all.insert(all.end(), more.begin(), more.end());
  all.resize(std::min(all.size(), kMaxNames));
  return all;
}

Result<std::string> MapDesk::change(const std::string& name) {
  return load_map(locate(folder_, name)).map([&](const MapPtr& map) {
    host_.change_map(map);
    host_.game().restart_match();
    watch(name);
    return with_warnings("map " + map->title(), *map);
  });
}

Result<std::string> MapDesk::set_rotation(std::vector<std::string> names) {
  if (names.size() > kMaxNames) return fail("a rotation may have {} maps", kMaxNames);
  for (const std::string& name : names) {
    if (std::ranges::count(rotation_, name) > 0) continue;
    if (const Result<MapPtr> map = load_map(locate(folder_, name)); !map) return fail(map);
    if (std::ranges::count(this->names(), name) == 0) named_.push_back(name);
  }
  rotation_ = std::move(names);
  next_in_rotation_ =
      !rotation_.empty() && std::filesystem::path(rotation_[0]).stem() == host_.game().map()->title() ? 1 : 0;
  return rotation_.empty() ? "no map rotation" : "map rotation " + listed(rotation_);
}

std::optional<Result<std::string>> MapDesk::rotate_after_match() {
  const int finished = host_.game().matches_finished();
  if (std::exchange(matches_finished_, finished) == finished || rotation_.empty()) return std::nullopt;
  return change(rotation_[next_in_rotation_++ % rotation_.size()]);
}

std::optional<Result<std::string>> MapDesk::reload_if_saved() {
  std::optional<Result<std::string>> text = watch_ ? watch_->poll() : std::nullopt;
  if (!text) return std::nullopt;
  const Result<MapPtr> map =
      text->and_then([this](std::string& saved) { return read_map(watch_->path().string(), std::move(saved)); });
  if (!map) return fail("{}; the match keeps its map", map.error());
  host_.change_map(*map);
  return with_warnings("reloaded the map " + (*map)->title(), **map);
}

}  // namespace blueline
