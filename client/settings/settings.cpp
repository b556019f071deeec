#include "client/settings/settings.hpp"

#include "shared/core/overloaded.hpp"
#include "shared/core/text.hpp"

namespace blueline {

Result<> SettingField::assign(Settings& settings, std::string_view text) const {
  const std::string value = lower(trim(text));
  if (const auto* flag = std::get_if<bool Settings::*>(&member)) {
    if (value != "true" && value != "false") return fail("{}.{} takes true or false", group, key);
    settings.** flag = value == "true";
    return {};
  }
  if (const auto* size = std::get_if<glm::ivec2 Settings::*>(&member)) {
    if (value != "auto" && !parse_size(value))
      return fail("{}.{} takes 'auto', or a size such as '1920x1080', with each from 32 to 8192", group, key);
    settings.** size = parse_size(value).value_or(glm::ivec2(0));
    return {};
  }
  const auto number = static_cast<float>(std::clamp(parse_number(value).value_or(-1), -1.0, 1e9));
  if (const auto* whole = std::get_if<int Settings::*>(&member)) {
    if (number < lowest || number > highest || number != std::floor(number))
      return fail("{}.{} takes a whole number from {} to {}", group, key, lowest, highest);
    settings.** whole = static_cast<int>(number);
    return {};
  }
  if (number < lowest || number > highest)
    return fail("{}.{} takes a number from {} to {}, with a point in decimals", group, key, lowest, highest);
  settings.*std::get<float Settings::*>(member) = number;
  if (settings.buffer_s > 0) settings.buffer_s = std::max(settings.buffer_s, kShortestBufferS);
  return {};
}

std::string SettingField::value_in(const Settings& settings) const {
  return std::visit(
      Overloaded{[&](glm::ivec2 Settings::*size) { return fmt::format("'{}'", size_text(settings.*size)); },
                 [&](auto plain) { return fmt::format("{}", settings.*plain); }},
      member);
}

std::optional<glm::ivec2> parse_size(std::string_view text) {
  const std::size_t by = lower(text).find('x');
  if (by == std::string::npos) return std::nullopt;
  const glm::dvec2 size{parse_number(trim(text.substr(0, by))).value_or(0),
                        parse_number(trim(text.substr(by + 1))).value_or(0)};
  if (std::min(size.x, size.y) < 32 || std::max(size.x, size.y) > 8192) return std::nullopt;
  return glm::ivec2(size);
}

std::string size_text(glm::ivec2 size) { return size.x == 0 ? "auto" : fmt::format("{}x{}", size.x, size.y); }

}  // namespace blueline
