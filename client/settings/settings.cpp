#include "client/settings/settings.hpp"

#include "shared/core/text.hpp"

namespace blueline {

Result<> SettingField::assign(Settings& settings, std::string_view text) const {
  const std::string value = lower(trim(text));
  if (const auto* flag = std::get_if<bool Settings::*>(&member)) {
    if (value != "true" && value != "false") return fail("{}.{} takes true or false", group, key);
    settings.** flag = value == "true";
    return {};
  }
  const auto number = static_cast<float>(std::clamp(parse_number(value).value_or(-1), -1.0, 1e9));
  if (number < lowest || number > highest)
    return fail("{}.{} takes a number from {} to {}, with a point in decimals", group, key, lowest, highest);
  settings.*std::get<float Settings::*>(member) = number;
  if (settings.buffer_s > 0) settings.buffer_s = std::max(settings.buffer_s, kShortestBufferS);
  return {};
}

}  // namespace blueline
