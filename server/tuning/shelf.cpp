#include "server/tuning/shelf.hpp"

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxNameBytes = 40;

bool is_plain_name(std::string_view name) {
  const auto plain = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '_'; };
  return !name.empty() && name.size() <= kMaxNameBytes && printable(name) == name && std::ranges::all_of(name, plain);
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names = stems_in(folder, ".toml");
  std::erase_if(names, std::not_fn(is_plain_name));
  return names;
}

}  // namespace

Shelf Shelf::of_this_user() { return {saved_rules_folder(), data_folder() / "unsaved-rules"}; }

std::vector<std::string> Shelf::names() const {
  constexpr std::size_t kMaxSaved = 200;
  constexpr std::size_t kMaxDrafts = 10;
  std::vector<std::string> all = built_in_presets();
  const std::vector<std::string> kept = names_in(saved);
  const std::vector<std::string> unsaved = names_in(drafts);
  std::copy_n(kept.begin(), std::min(kept.size(), kMaxSaved), std::back_inserter(all));
  std::copy_n(unsaved.rbegin(), std::min(unsaved.size(), kMaxDrafts), std::back_inserter(all));
  return all;
}

std::string Shelf::locate(const std::string& name) const {
  if (!path_to_save(name)) return name;
  for (const fs::path& folder : {saved, drafts}) {
    std::error_code unreadable;
    if (const fs::path file = folder / (name + ".toml"); fs::exists(file, unreadable)) return file.string();
  }
  return name;
}

Result<fs::path> Shelf::path_to_save(const std::string& name) const {
  if (!is_plain_name(name)) return fail("a preset's name is 1 to {} letters, digits, '-' and '_'", kMaxNameBytes);
  if (std::ranges::count(built_in_presets(), lower(name)) > 0)
    return fail("{} is a built-in preset; choose another name", name);
  return saved / (name + ".toml");
}

fs::path Shelf::new_draft() const { return drafts / fmt::format("unsaved-{}.toml", dated_name()); }

}  // namespace blueline
