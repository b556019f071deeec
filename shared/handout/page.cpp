#include "shared/handout/page.hpp"

#include "shared/core/assets.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

/// Any machine on the LAN can name a match.
std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : text) html += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
  return html;
}

}  // namespace

std::string handout_page(std::span<const Package> packages, std::span<const Advert> matches) {
  std::string downloads;
  for (const Package& package : packages) {
    downloads += fmt::format(
        "<section><a href=\"/{0}\" download>{1}<small>{0}, {2:.0f}&nbsp;MB</small></a><p>{3}</p></section>\n",
        package.file.filename().string(), package.system,
        std::ceil(static_cast<double>(stamp_of(package.file).bytes) / 1e6), package.instructions);
  }
  std::string listed = matches.empty()
                           ? "<p>Nobody is hosting yet. The game lists each match as soon as it starts.</p>\n"
                           : "<p>Click the match in the game's list, or type its address there.</p>\n";
  for (const Advert& match : matches) {
    listed +=
        fmt::format("<section><code>{}</code><p>{}, on {}{}</p></section>\n", match.address.text(), as_html(match.name),
                    as_html(match.map), match.needs_password ? ". Ask the organiser for the password" : "");
  }
  return fmt::format(fmt::runtime(*find_asset(game_assets(), "handout", "page")), fmt::arg("downloads", downloads),
                     fmt::arg("matches", listed));
}

}  // namespace blueline
