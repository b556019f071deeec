#pragma once

#include <nlohmann/json.hpp>

#include "shared/protocol/verdict.hpp"

namespace blueline {

inline nlohmann::ordered_json tally_json(const Tally& t) {
  return {{"bullets", t.bullets}, {"seen", t.seen},       {"hits", t.hits},
          {"denied", t.denied},   {"phantom", t.phantom}, {"behind_cover", t.behind_cover}};
}

}  // namespace blueline
