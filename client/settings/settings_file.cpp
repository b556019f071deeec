#include "client/settings/settings_file.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/rules/toml_entries.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxFileBytes = 256 << 10;
constexpr std::array<std::string_view, 2> kBindingGroups{"foot_controls", "ship_controls"};

/// Applies the entry's value to one setting.
using Reader = std::function<Result<>(const TomlEntry&)>;

/// Takes from `theirs` whatever `ours` has left as it was in `before`.
void merge(Settings& ours, const Settings& before, const Settings& theirs) {
  for (const SettingField& field : kSettingFields) {
    std::visit([&](auto member) { ours.*member = ours.*member == before.*member ? theirs.*member : ours.*member; },
               field.member);
  }
  for (std::size_t body = 0; body < ours.bindings.size(); ++body) {
    if (ours.bindings[body] == before.bindings[body]) ours.bindings[body] = theirs.bindings[body];
  }
}

Reader binding_reader(Bindings& bindings, Control control) {
  return [&bindings, control](const TomlEntry& entry) -> Result<> {
    bindings[control].clear();
    for (const std::string& name : entry.values) {
      const std::optional<Source> source = Source::named(name);
      if (!source)
        return fail("there is no key, button or axis called '{}'; write it as 'W', 'Mouse 1' or 'Pad a'",
                    printable(name, 40));
      bindings.bind(control, *source);
    }
    return {};
  };
}

}  // namespace

Result<Settings> parse_settings(const std::string& source, std::string_view toml) {
  Settings settings;
  std::map<std::string, Reader> readers;
  for (const SettingField& field : kSettingFields)
    readers[fmt::format("{}.{}", field.group, field.key)] = [&](const TomlEntry& entry) {
      return field.assign(settings, entry.value());
    };
  for (std::size_t body = 0; body < kBindingGroups.size(); ++body) {
    for (const ControlInfo& info : kControls)
      readers[fmt::format("{}.{}", kBindingGroups[body], info.key)] =
          binding_reader(settings.bindings[body], info.control);
  }
  const auto read = [&](const TomlEntry& entry) -> Result<> {
    if (const auto reader = readers.find(entry.key); reader != readers.end()) return reader->second(entry);
    std::vector<std::string> keys;
    keys.reserve(readers.size());
    for (const auto& [key, reader] : readers) keys.push_back(key);
    return fail("unknown setting '{}'; did you mean {}?", printable(entry.key, 60), nearest_word(entry.key, keys));
  };
  return read_toml_entries(source, toml, read).map([&] { return settings; });
}

std::string settings_to_toml(const Settings& settings) {
  std::ostringstream text;
  text << "format = " << kTomlFormat << "\n";
  for (std::string_view group; const SettingField& field : kSettingFields) {
    if (std::exchange(group, field.group) != field.group) text << "\n[" << group << "]\n";
    text << fmt::format("{:<28} # {}\n", fmt::format("{} = {}", field.key, field.value_in(settings)), field.label);
  }
  for (std::size_t body = 0; body < kBindingGroups.size(); ++body) {
    text << "\n[" << kBindingGroups[body] << "]\n";
    for (const ControlInfo& info : kControls) {
      toml::array names;
      for (const Source& source : settings.bindings[body][info.control]) names.push_back(source.name());
      text << info.key << " = " << names << "\n";
    }
  }
  return text.str();
}

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  if (const Result<Settings> stored = read()) {
    saved_ = settings_ = *stored;
  } else {
    problem_ = stored.error() + ". Default settings are in use, and the file is left as it is";
  }
}

Result<Settings> SettingsFile::read() const {
  std::error_code error;
  if (std::filesystem::symlink_status(path_, error).type() == std::filesystem::file_type::not_found) return Settings{};
  return read_file(path_, kMaxFileBytes).and_then([this](const std::string& text) {
    return parse_settings(path_.string(), text);
  });
}

Result<> SettingsFile::save() {
  if (settings_ == saved_) return {};
  // It may have been edited, well or badly, since it was read.
  const Result<Settings> stored = read();
  if (!stored) return fail("settings are not saved: {}", stored.error());
  merge(settings_, saved_, *stored);
  return write_file(path_, settings_to_toml(settings_), IfExists::replace).map([this] { saved_ = settings_; });
}

}  // namespace blueline
