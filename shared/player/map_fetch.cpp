#include "shared/player/map_fetch.hpp"

#include "shared/core/compression.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kCacheBytes = 256 << 20;

fs::path cached(const fs::path& folder, const Digest& digest) { return folder / (hex(digest) + ".map"); }

/// Removes the oldest maps until the rest fit.
void trim_cache(const fs::path& folder) {
  std::error_code ignored;
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().filename().string().size() == cached({}, {}).string().size())
      newest_first.emplace(entry.last_write_time(ignored), entry);
  }
  for (std::uintmax_t total = 0; const auto& [time, entry] : newest_first) {
    total += std::clamp<std::uintmax_t>(entry.file_size(ignored), kCacheBytes / 256, kMaxMapBytes);
    if (total > kCacheBytes) fs::remove(entry, ignored);
  }
}

}  // namespace

MapStore store_of(MapPtr map) {
  return {[map = std::move(map)](const MapOffer&) { return map; }};
}

MapStore map_cache(const fs::path& folder) {
  return {[folder](const MapOffer& offer) {
            return read_file(cached(folder, offer.digest), kMaxMapBytes)
                .and_then([&](const std::string& text) { return read_map(offer.name, text); })
                .value_or(nullptr);
          },
          [folder](const Map& map) {
            if (write_file(cached(folder, map.digest), map.text, IfExists::replace)) trim_cache(folder);
          }};
}

Result<MapPtr> MapFetch::add(std::string_view chunk) {
  received_ += chunk;
  if (received_.size() < offer_.packed_bytes && !chunk.empty()) return nullptr;
  std::optional<std::string> text = decompress(received_, kMaxMapBytes);
  if (!text || digest_of(*text) != offer_.digest) return fail("it was damaged on the way");
  return read_map(offer_.name, std::move(*text));
}

}  // namespace blueline
