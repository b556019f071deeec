#pragma once

#include <nlohmann/json.hpp>

#include <span>

#include "shared/core/result.hpp"

namespace blueline {

struct ReportOptions {
  bool pool = false;  ///< sums bullets that were fired under different rules
  bool name_voters = false;
};

/// What the report's page draws, from these match files. Memory does not grow with the number of bullets.
Result<nlohmann::ordered_json> summarise_matches(std::span<const std::string> paths, const ReportOptions& options = {});

enum class ExportFormat { csv, json_lines };

/// Writes a line for each bullet, with every model's verdict.
Result<> export_bullets(const std::string& path, ExportFormat format, std::FILE* out);

}  // namespace blueline
