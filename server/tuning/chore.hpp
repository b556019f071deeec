#pragma once

#include <functional>

#include "shared/core/result.hpp"

namespace blueline {

/// The quick end of a Chore, which runs in the tick. It gives a line that says what was done.
using ChoreEnd = std::function<Result<std::string>()>;

/// Work that may take longer than a tick, such as reading a map or writing a file. It runs on another thread, and so
/// touches nothing but what it has copied.
using Chore = std::function<ChoreEnd()>;

/// For a caller that has no tick to keep.
inline Result<std::string> do_now(const Chore& chore) { return chore()(); }

}  // namespace blueline
