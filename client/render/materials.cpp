#include "client/render/materials.hpp"

#include <map>

#include "shared/core/digest.hpp"

namespace blueline {

Material material_called(std::string_view name) {
  static const std::map<std::string_view, Material> known{
      {"floor", {{0.60, 0.65, 0.72}}},        {"wall", {{0.90, 0.90, 0.89}}},
      {"deck", {{0.40, 0.49, 0.63}}},         {"trim", {{0.15, 0.22, 0.38}}},
      {"crate", {{0.90, 0.74, 0.42}}},        {"rock", {{0.56, 0.55, 0.60}}},
      {"orange", {{0.98, 0.55, 0.20}}},       {"teal", {{0.12, 0.66, 0.68}}},
      {"yellow", {{0.98, 0.80, 0.28}}},       {"violet", {{0.58, 0.46, 0.86}}},
      {"green", {{0.36, 0.72, 0.46}}},        {"red", {{0.80, 0.42, 0.46}}},
      {"floor_orange", {{0.82, 0.66, 0.52}}}, {"floor_teal", {{0.44, 0.70, 0.72}}},
      {"target", {{0.98, 0.97, 0.94}, true}}, {"glow", {{0.25, 0.72, 1.0}, true}},
      {"lamp", {{1.0, 0.96, 0.84}, true}}};
  if (const auto found = known.find(name); found != known.end()) return found->second;
  for (const auto& [word, material] :
       {std::pair("lava", Material{{1, 0.45, 0.08}, true}), std::pair("slime", Material{{0.4, 0.9, 0.1}}),
        std::pair("water", Material{{0.15, 0.4, 0.7}}), std::pair("teleport", Material{{0.5, 0.25, 1}, true})}) {
    if (name.find(word) != std::string_view::npos) return material;
  }
  const Digest digest = digest_of(name);
  return {Rgb(0.5F + static_cast<float>(digest[0]) / 1200) + Rgb(digest[1], digest[2], digest[3]) / 2600.0F};
}

}  // namespace blueline
