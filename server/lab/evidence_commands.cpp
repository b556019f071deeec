#include "server/lab/commands.hpp"
#include "server/lab/report.hpp"
#include "server/lab/report_page.hpp"
#include "shared/core/json_text.hpp"
#include "shared/os/files.hpp"
#include "shared/record/match_file.hpp"

namespace blueline {

Result<> report_command(const LabOptions& options) {
  const std::string out = options.out.empty() ? "report.html" : options.out;
  std::vector<std::string> files;
  for (const std::string& argument : options.files)
    std::ranges::move(files_matching(argument), std::back_inserter(files));
  return check_report_path(out)
      .and_then([&] {
        return summarise_matches(files, {options.pool, options.name_voters});
      })
      .and_then([&](const nlohmann::ordered_json& json) {
        const std::string text = json_text(json);
        return write_file(out, report_page("report", text), IfExists::replace).map([&] {
          fmt::print("{}\n", options.json ? text : "wrote " + out);
        });
      });
}

Result<> export_command(const LabOptions& options) {
  const std::string name = lower(options.out);
  const ExportFormat format = options.json || name.ends_with(".jsonl") || name.ends_with(".json")
                                  ? ExportFormat::json_lines
                                  : ExportFormat::csv;
  if (options.out.empty()) return export_bullets(options.subject, format, stdout);
  if (const Result<MatchFile> readable = MatchFile::open(options.subject); !readable) return fail(readable);
  const Result<OpenFile> out = create_file(options.out);
  if (!out) return fail("cannot write {}: {}; choose another --out", options.out, out.error());
  return export_bullets(options.subject, format, out->get());
}

}  // namespace blueline
