#pragma once

#include <filesystem>

#include "shared/rules/rules_file.hpp"

namespace blueline {

/// A user's rules files: presets that they saved, and drafts of edits that they did not. Both load by name.
struct Shelf {
  std::filesystem::path saved;
  std::filesystem::path drafts;

  static Shelf of_this_user();

  /// Built-in presets, saved ones, then the newest drafts.
  std::vector<std::string> names() const;
  /// The file of the saved preset or draft called `name`, or else `name` itself, for load_preset.
  std::string locate(const std::string& name) const;

  /// Fails unless `name` is safe as a file name and is not a built-in preset's.
  Result<std::filesystem::path> path_to_save(const std::string& name) const;
  /// A path that no other draft has.
  std::filesystem::path new_draft() const;
};

}  // namespace blueline
