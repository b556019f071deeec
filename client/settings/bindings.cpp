#include "client/settings/bindings.hpp"

#include <ranges>

namespace blueline {

Bindings Bindings::defaults(BodyKind body) {
  Bindings bindings;
  for (const ControlInfo& info : kControls) {
    const std::string_view names = body == BodyKind::ship && !info.in_ship.empty() ? info.in_ship : info.on_foot;
    for (const auto name : names | std::views::split(','))
      bindings[info.control].push_back(Source::named({name.begin(), name.end()}).value());
  }
  return bindings;
}

void Bindings::bind(Control control, const Source& source) {
  unbind(source);
  (*this)[control].push_back(source);
}

void Bindings::unbind(const Source& source) {
  for (std::vector<Source>& bound : sources) std::erase(bound, source);
}

}  // namespace blueline
