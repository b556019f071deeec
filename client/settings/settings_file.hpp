#pragma once

#include <filesystem>

#include "client/settings/settings.hpp"

namespace blueline {

/// What the text does not mention keeps its default. Errors start with `source` and the line.
Result<Settings> parse_settings(const std::string& source, std::string_view toml);
std::string settings_to_toml(const Settings& settings);

/// The settings, and their file. A file that cannot be read is reported and never overwritten.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path);

  Settings& settings() { return settings_; }
  /// Why the defaults are in use although the file exists.
  const std::optional<std::string>& problem() const { return problem_; }

  /// Writes the settings if they have changed.
  Result<> save();

 private:
  Result<Settings> read() const;

  std::filesystem::path path_;
  Settings settings_;
  Settings saved_;
  std::optional<std::string> problem_;
};

}  // namespace blueline
