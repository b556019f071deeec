#include "shared/sim/avatar.hpp"

/// Reads a map, and moves both bodies through it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace blueline;
  const Result<MapPtr> map = read_map("fuzz", {data, data + size});
  if (!map) return 0;
  const Rules rules;
  for (const BodyKind kind : {BodyKind::foot, BodyKind::ship}) {
    Avatar avatar{1, spawn_body(kind, (*map)->spawns[0], {}), full_vitals(rules)};
    for (int tick = 0; tick < 20; ++tick)
      step_avatar(avatar, {.move = glm::ivec3(kFullStick), .jump = tick > 10}, rules, **map);
  }
  return 0;
}
