#include <rapidcheck.h>

#include "shared/core/text.hpp"
#include "shared/protocol/admin_key.hpp"
#include "tests/support/bout.hpp"

namespace blueline {
namespace {

TEST_CASE("numbers come off the wire as they went on") {
  CHECK(rc::check([](std::vector<int> numbers, std::uint64_t big) {
    for (int& number : numbers) number /= 8;
    const auto serialize = [](Wire& wire, std::vector<int>& list, std::uint64_t& last) {
      wire.list(list, 1000, [&](int& number) { wire.around(number, 7); });
      wire.big(last);
    };
    Wire writer;
    serialize(writer, numbers, big);
    const Bytes bytes = std::move(writer).take();
    Wire reader(bytes);
    std::vector<int> read;
    std::uint64_t read_big = 0;
    serialize(reader, read, read_big);
    RC_ASSERT(reader.finished() && read == numbers && read_big == big);
  }));
}

TEST_CASE("a message that is cut short or runs on is refused") {
  Bytes bytes = encode(Input{.commands = {{}, {{1, 2, 3}}}, .actions = {WeaponUse{}, Claim{}}});
  CHECK(decode_client_message(bytes, 0).has_value());
  for (std::size_t size = 0; size < bytes.size(); ++size)
    CHECK_FALSE(decode_client_message(std::span(bytes).first(size), 0).has_value());
  bytes.push_back(0);
  CHECK_FALSE(decode_client_message(bytes, 0).has_value());
}

TEST_CASE("a link that is not a number is refused") {
  CHECK_FALSE(decode_client_message(encode(Profile{.link = {std::nanf("")}}), 0).has_value());
}

TEST_CASE("a player's history equals the host's whatever is lost, and no datagram is too large") {
  CHECK(rc::check([](std::uint64_t seed) {
    Random random(seed);
    WorldSender sender(60);
    WorldReceiver receiver(60);
    Receipts acknowledged;
    const auto anywhere = [&](float limit) {
      return Vec3(random.uniform(-limit, limit), random.uniform(-limit, limit), random.uniform(-limit, limit));
    };
    for (Tick tick = 1000; tick < 1010; ++tick) {
      Frame frame(1 + random.below(kMaxPlayers));
      for (Pose& pose : frame)
        pose = {.alive = true,
                .life = static_cast<Life>(random.chance(0.5F) ? 1 : random.bits()),
                .kind = BodyKind::ship,
                .position = anywhere(2000),
                .velocity = anywhere(100),
                .facing = Quat(anywhere(3))};
      sender.record(tick, frame);
      for (int i = 0; i < 200; ++i) sender.add({static_cast<Seat>(random.below(frame.size()))});
      bool whole = false;
      std::vector<Tracer> tracers;
      for (const Bytes& part : sender.parts(acknowledged)) {
        RC_ASSERT(encode(Snapshot{tick, 0, 0, 0, Avatar{.body = {BodyKind::ship}}, part}).size() <=
                  kMaxUnreliableBytes);
        if (random.chance(0.9F)) whole = receiver.receive(tick, part, tracers);
      }
      if (!whole) continue;
      acknowledged.add(tick);
      const Scene scene = receiver.history().at(static_cast<Moment>(tick));
      for (int seat = 0; seat < std::ssize(frame); ++seat)
        RC_ASSERT(scene[seat].position == frame[seat].position && scene[seat].facing == frame[seat].facing);
    }
  }));
  CHECK(encode(Missiles{0, std::vector(kMaxMissiles, MissileState{.target = 1})}).size() <= kMaxUnreliableBytes);
}

TEST_CASE("players who keep turning cost half as much once their trend is known") {
  WorldSender sender(60);
  Receipts receipts;
  Receipts newest_alone;
  for (Tick tick = 0; tick < 12; ++tick) {
    const Quat facing = upright({2.3F * static_cast<float>(tick), 0});
    Frame frame(
        16,
        {.alive = true, .position = facing * kLeft * -0.934F, .velocity = facing * kForward * 2.25F, .facing = facing});
    sender.record(tick, frame);
    if (tick <= 8) receipts.add(tick);
  }
  newest_alone.add(8);
  CHECK(2 * sender.parts(receipts)[0].size() < sender.parts(newest_alone)[0].size());
}

TEST_CASE("text keeps any script, loses control characters, and is cut between characters") {
  CHECK(printable("Zoë 李 Ωμέγα") == "Zoë 李 Ωμέγα");
  CHECK(printable("a\n\x1b[2J\xff\xc0\x80") == "a??[2J???");
  CHECK(printable("李李", 5) == "李");
}

TEST_CASE("the admin key's file replaces nothing but another key") {
  const Scratch scratch;
  const Digest key = random_digest();
  for (int time = 0; time < 2; ++time) CHECK(write_admin_key(scratch.path / "key", key).has_value());
  CHECK(read_admin_key(scratch.path / "key").value() == key);
  CHECK_FALSE(write_admin_key(scratch.write("notes", "mine"), key).has_value());
  CHECK(scratch.read("notes") == "mine");
}

}  // namespace
}  // namespace blueline
