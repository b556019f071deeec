#pragma once

#include "shared/record/match_file.hpp"
#include "shared/rules/rule_timeline.hpp"

// The rules and the map at each tick of a match file. These throw where it is damaged; see MatchFile::reading.
namespace blueline {

class RecordedRules {
 public:
  explicit RecordedRules(const MatchFile& file);

  /// The first row governs the ticks before it too.
  const Edition& at(Tick tick) const { return editions_.at(id_at(tick)); }
  std::int64_t id_at(Tick tick) const { return in_force_at(ids_, tick); }
  const std::map<std::int64_t, Edition>& by_id() const { return editions_; }

 private:
  std::map<std::int64_t, Edition> editions_;
  std::map<Tick, std::int64_t> ids_;
};

class RecordedMaps {
 public:
  explicit RecordedMaps(const MatchFile& file);

  /// It is built again only when it differs from the last one asked for.
  const MapPtr& at(const MatchFile& file, Tick tick);
  /// The ticks at which a map began.
  std::vector<Tick> changes() const;

 private:
  std::map<Tick, std::int64_t> rows_;
  std::int64_t built_row_ = 0;
  MapPtr built_;
};

}  // namespace blueline
