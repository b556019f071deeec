#pragma once

#include <filesystem>

#include "shared/core/result.hpp"

namespace blueline {

/// One self-contained HTML page that draws `json` with the named script from assets/report.
std::string report_page(std::string_view script, std::string_view json);

/// Fails if a page written there would replace anything but an earlier page.
Result<> check_report_path(const std::filesystem::path& path);

}  // namespace blueline
