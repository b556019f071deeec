#pragma once

#include <CLI/CLI.hpp>

#include <functional>

#include "shared/core/result.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"

// What the three programs' main functions have in common. CLI11 is slow to compile, so only they include this.
namespace blueline {

/// Accepts a number within the range. Unlike CLI::Range it refuses NaN, and says what it wants in plain words.
inline CLI::Validator between(double lowest, double highest) {
  const std::string range = fmt::format("{} to {}", lowest, highest);
  return {[=](const std::string& text) {
            const std::optional<double> value = parse_number(text);
            return value && *value >= lowest && *value <= highest
                       ? ""
                       : fmt::format("'{}' is not a number from {}", text, range);
          },
          range};
}

/// Parses the command line and runs the program. Any failure is one line on standard error and a non-zero status.
inline int run_program(CLI::App& app, int argc, char** argv, const std::function<Result<>()>& run) {
  // Options are the same on every platform, and "/maps/a.map" is a path.
  for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
  app.allow_windows_style_options(false);
  try {
    std::vector<std::string> arguments = begin_program(argc, argv);
    std::ranges::reverse(arguments);  // as CLI11 takes them
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    fmt::print(stderr, "{}: {}; see --help\n", app.get_name(), printable(error.what(), 400));
    return 2;
  }
  const Result<> outcome = run();
  if (!outcome) fmt::print(stderr, "{}: {}\n", app.get_name(), printable(outcome.error(), 1000));
  return outcome ? 0 : 1;
}

}  // namespace blueline
