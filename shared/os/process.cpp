#include "shared/os/process.hpp"

#include <fmt/format.h>
#include <uv.h>

#include <system_error>

namespace blueline {
namespace {

/// The text that a libuv call writes, or nothing if it fails. Windows allows no longer path or variable.
template <class Call>
std::string text_from(const Call& call) {
  std::string text(3 * 32768, '\0');
  std::size_t size = text.size();
  return call(text.data(), &size) == 0 ? text.substr(0, size) : "";
}

}  // namespace

std::string environment_variable(const char* name) {
  return text_from([name](char* text, std::size_t* size) { return uv_os_getenv(name, text, size); });
}

std::filesystem::path program_folder() { return std::filesystem::path(text_from(uv_exepath)).parent_path(); }

std::string machine_name() { return text_from(uv_os_gethostname); }

void print_error_line(const std::string& line) try {
  fmt::print(stderr, "{}\n", line);
} catch (const std::system_error&) {
  // There is nowhere left to say so.
  std::clearerr(stderr);
}

double peak_memory_mb() {
  uv_rusage_t usage{};
  uv_getrusage(&usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace blueline
