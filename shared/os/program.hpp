#pragma once

#include <CLI/CLI.hpp>

#include <cstring>
#include <functional>

#include "shared/core/result.hpp"
#include "shared/core/text.hpp"
#include "shared/os/process.hpp"

// What the three programs' main functions have in common. CLI11 is slow to compile, so only they include this.
namespace blueline {

/// Accepts a number within the range; give it to `transform`. Unlike CLI::Range it refuses NaN, says what it wants in
/// plain words, and drops leading zeros, which would make CLI11 read 010 as eight.
inline CLI::Validator between(double lowest, double highest) {
  const std::string range = fmt::format("{} to {}", lowest, highest);
  return {[=](std::string& text) {
            const std::optional<double> value = parse_number(text);
            if (!value || *value < lowest || *value > highest)
              return fmt::format("'{}' is not a number from {}", text, range);
            if (text.starts_with('+')) text.erase(0, 1);
            while (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9') text.erase(0, 1);
            return std::string();
          },
          range};
}

/// Fails if `run` does, or if what it printed did not all reach standard output.
inline Result<> with_output_checked(const std::function<Result<>()>& run) try {
  Result<> outcome = run();
  if (outcome && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0))
    return fail("cannot write the output: {}", std::strerror(errno));
  return outcome;
} catch (const std::system_error& error) {
  return fail("{}", error.what());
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
    print_error_line(fmt::format("{}: {}; see --help", app.get_name(), printable(error.what(), 400)));
    return 2;
  }
  const Result<> outcome = with_output_checked(run);
  if (!outcome) print_error_line(fmt::format("{}: {}", app.get_name(), printable(outcome.error(), 1000)));
  return outcome ? 0 : 1;
}

}  // namespace blueline
