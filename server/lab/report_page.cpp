#include "server/lab/report_page.hpp"

#include "shared/core/assets.hpp"
#include "shared/core/digest.hpp"
#include "shared/core/palette.hpp"
#include "shared/os/files.hpp"

namespace blueline {

std::span<const Asset> report_assets();

namespace {

constexpr std::string_view kOpening =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"Blueline\">\n";

/// The game's typeface and palette, for style.css.
std::string house_style() {
  std::string css = fmt::format("@font-face {{ font-family: Inter; src: url(data:font/otf;base64,{}); }}\n:root {{",
                                base64(*find_asset(report_assets(), "fonts", "regular")));
  using namespace palette;
  for (const auto& [name, colour] : {std::pair("text", kText),
                                     {"muted", kMuted},
                                     {"panel", kPanel},
                                     {"raised", kRaised},
                                     {"blue", kBlue},
                                     {"confirmed", kConfirmed},
                                     {"denied", kDenied},
                                     {"phantom", kPhantom},
                                     {"gold", kGold}}) {
    const glm::ivec3 levels = glm::round(colour * 255.0F);
    css += fmt::format(" --{}: #{:02x}{:02x}{:02x};", name, levels.r, levels.g, levels.b);
  }
  return css + " }\n";
}

}  // namespace

std::string report_page(std::string_view script, std::string_view json) {
  // Escaped, no text in the data can close its element or open a comment.
  std::string data;
  for (const char& c : json) data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  const auto asset = [](std::string_view folder, std::string_view name) {
    return *find_asset(report_assets(), folder, name);
  };
  return fmt::format(
      "{}<meta name=\"viewport\" "
      "content=\"width=device-width\">\n<title>Blueline</title>\n<style>\n{}</style>\n<main></main>\n"
      "<script id=\"data\" "
      "type=\"application/json\">{}</script>\n<script>\n{}</script>\n<script>\n{}\n{}</script>\n</html>\n",
      kOpening, house_style().append(asset("report", "style")), data, asset("report", "chart"), asset("report", "page"),
      asset("report", script));
}

Result<> check_report_path(const std::filesystem::path& path) {
  return check_replaceable(path, kOpening, "a Blueline page");
}

}  // namespace blueline
