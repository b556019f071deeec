#pragma once

#include <functional>

#include "shared/protocol/host_messages.hpp"

namespace blueline {

/// Where a player looks for a map before asking the host for it, and keeps one that they were sent. Either may be
/// empty.
struct MapStore {
  std::function<MapPtr(const MapOffer&)> find;
  std::function<void(const Map&)> keep;
};

/// A store that has just this map.
MapStore store_of(MapPtr map);

/// A store in a folder. Files are named by their content's hash, so nothing that a host says can name another file.
MapStore map_cache(const std::filesystem::path& folder);

/// One map on its way from the host.
class MapFetch {
 public:
  explicit MapFetch(MapOffer offer) : offer_(std::move(offer)) {}

  const MapOffer& offer() const { return offer_; }
  MapRequest next_request() const { return {offer_.edition, static_cast<std::uint32_t>(received_.size())}; }
  float progress() const {
    return static_cast<float>(received_.size()) / static_cast<float>(std::max(1U, offer_.packed_bytes));
  }

  /// The map once it is whole, or null while there is more to ask for.
  Result<MapPtr> add(std::string_view chunk);

 private:
  MapOffer offer_;
  std::string received_;
};

}  // namespace blueline
