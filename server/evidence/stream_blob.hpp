#pragma once

#include "server/hitreg/stream.hpp"
#include "shared/record/match_file.hpp"

// The match file's table `stream`. Stored data depends on this layout.
namespace blueline {

/// Consecutive ticks, compressed. Their rules and map are in the file's other tables.
std::string encode_stream(std::vector<RefereeTick> ticks);

/// Gives `each` every tick of the file's stream in turn, exactly as the referee was fed it. A file of version 1 has
/// none. It throws where the file is damaged; see MatchFile::reading.
void read_stream(const MatchFile& file, const std::function<void(const RefereeTick&)>& each);

}  // namespace blueline
