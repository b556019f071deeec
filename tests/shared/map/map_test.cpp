#include <rapidcheck.h>

#include "shared/core/text.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

const std::string kFloor = box_brush({{-2, -2, -1}, {2, 2, 0}});
const std::string kSpawn = "{\n\"classname\" \"info_player_start\"\n\"origin\" \"32 0 24\"\n\"angle\" \"90\"\n}\n";

std::string world(const std::string& brushes) { return "{\n\"classname\" \"worldspawn\"\n" + brushes + "}\n"; }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

TEST_CASE("whatever is left out of a map, or not read as it was typed, is named in a warning") {
  const auto warning = [](const std::string& text) { return listed(read_map("test.map", text).value()->warnings); };
  const auto many = [](int count, const std::string& classname) {
    std::string text = world(kFloor) + kSpawn;
    for (int i = 0; i < count; ++i) text += replaced(kSpawn, "info_player_start", classname);
    return text;
  };
  CHECK(mentions(warning(many(49, "info_dummy")), "first 48 dummies"));
  CHECK(mentions(warning(many(257, "info_sign")), "first 256 signs"));
  CHECK(mentions(warning(many(4097, "light")), "first 4096 lights"));
  CHECK(warning(many(48, "info_dummy")).empty());
  CHECK(mentions(warning(world("") + kSpawn), "nothing in it is solid"));
  const std::string hurt = "{\n\"classname\" \"trigger_hurt\"\n\"dmg\" \"0,5\"\n" + kFloor + "}\n";
  CHECK(mentions(warning(hurt + world(kFloor) + kSpawn), "test.map:1: dmg is ignored, since '0,5'"));
}

TEST_CASE("a map reads the same however it was saved") {
  const std::string clean = world(kFloor) + kSpawn;
  for (const std::string& text :
       {clean, "\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
        replaced(clean, "\n", " // note\n\n\t"), replaced(replaced(clean, "( ", "("), " )", ")"),
        replaced(replaced(clean, "classname", "ClassName"), "info_player", "INFO_Player"),
        replaced(clean, "floor 0 0 0 1 1", "{fence [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"),
        replaced(clean, "floor 0 0 0 1 1", "\"a b\" 0 0 0 1 1 0 0 0"),
        replaced(clean, "\"worldspawn\"", "\"worldspawn\"\n\"wad\" \"C:\\wads\\\"")}) {
    CAPTURE(text);
    const MapPtr map = read_map("test.map", text).value();
    CHECK(map->warnings.empty());
    CHECK(map->solids.bounds().low == Vec3(-2, -2, -1));
    CHECK(map->solids.bounds().high == Vec3(2, 2, 0));
    CHECK(glm::distance(map->spawns.at(0).feet, {0.5F, 0, 0}) < 0.02F);
    CHECK(map->spawns[0].yaw_deg == 90);
  }
}

TEST_CASE("a bad map gives its file, line and cause") {
  CHECK(error_of(read_map("a.map", replaced(world(kFloor), "( 128 192 0 )", "( 128 1,5 0 )"))) ==
        "a.map:4: expected a coordinate, found '1,5'");
  CHECK(mentions(error_of(read_map("a.map", world(kFloor).substr(0, 75))), "the end of the file"));
  CHECK(error_of(read_map("a.map", world(kFloor) + replaced(kSpawn, "32 0 24", "32 0")))
            .starts_with("a.map:12: the origin"));
  CHECK(mentions(error_of(read_map("a.map", "")), "no floor"));
  CHECK(mentions(error_of(load_map("nowhere")), "arena"));
}

TEST_CASE("a map without a spawn point, or with patches, plays with a warning") {
  const MapPtr map =
      read_map("a.map", world(kFloor + "{\npatchDef2\n{\nt\n( 1 1 0 0 0 )\n( ( ( 0 0 0 0 0 ) ) )\n}\n}\n")).value();
  CHECK(map->warnings.size() == 2);
  CHECK(within(map->spawns.at(0).feet.z, 0, 0.05));
}

TEST_CASE("clip stops bodies but not bullets, and triggers and liquids stop neither") {
  const Bounds wall{{1, -2, 0}, {1.5F, 2, 2}};
  const auto stops = [&](const std::string& text) {
    const MapPtr map = read_map("a.map", text + kSpawn).value();
    return std::pair(map->solids.sweep({0, 0, 1}, {3, 0, 1}, kShipShape).fraction < 1,
                     !map->solids.clear_line({0, 0, 1}, {3, 0, 1}));
  };
  CHECK(stops(world(kFloor + box_brush(wall))) == std::pair(true, true));
  CHECK(stops(world(kFloor + box_brush(wall, "common/CLIP"))) == std::pair(true, false));
  CHECK(stops(world(kFloor + box_brush(wall, "*water"))) == std::pair(false, false));
  CHECK(stops(world(kFloor) + replaced(world(box_brush(wall)), "worldspawn", "trigger_once")) ==
        std::pair(false, false));
}

TEST_CASE("a damaged map is read or refused, and never crashes") {
  CHECK(rc::check([](const std::vector<std::pair<std::uint16_t, char>>& edits) {
    std::string text = world(kFloor + kFloor) + kSpawn;
    for (const auto& [at, byte] : edits | std::views::take(3)) text[at % text.size()] = byte;
    const Result<MapPtr> map = read_map("a.map", text);
    RC_ASSERT((map ? !(*map)->spawns.empty() : map.error().starts_with("a.map:")));
  }));
}

TEST_CASE("the built-in maps load without warnings, and the arena has sight lines of 18 and over 30 wu") {
  for (const char* name : {"arena", "range", "mine"}) CHECK(load_map(name).value()->warnings.empty());
  const MapPtr arena = load_map("arena").value();
  CHECK(arena->solids.clear_line({-9, 9.4F, 1.95F}, {9, 9.4F, 1.95F}));
  CHECK(arena->solids.clear_line({-15.5F, 1.2F, 2.2F}, {15.5F, 1.2F, 2.2F}));
}

}  // namespace
}  // namespace blueline
