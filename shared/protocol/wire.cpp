#include "shared/protocol/wire.hpp"

#include <bit>
#include <cstring>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// Thousands of years of ticks, and small enough for a moment to hold exactly.
constexpr std::uint64_t kTickLimit = std::uint64_t{1} << 43;

glm::ivec2 pack_direction(Vec3 direction, int precision) {
  const Vec2 turns = bearing_deg(direction) / 360.0F;
  const auto steps = static_cast<float>(1 << precision);
  return glm::ivec2(std::lrint(turns.x * steps), std::lrint(turns.y * steps)) & ((1 << precision) - 1);
}

Vec3 unpack_direction(glm::ivec2 packed, int precision) {
  const glm::dvec2 angle = glm::dvec2(packed) * (2 * std::numbers::pi / (1 << precision));
  const portable::SinCos yaw = portable::sin_cos(angle.x);
  const portable::SinCos pitch = portable::sin_cos(angle.y);
  return {yaw.cos * pitch.cos, yaw.sin * pitch.cos, pitch.sin};
}

}  // namespace

Vec3 round_direction(Vec3 direction, int precision) {
  return unpack_direction(pack_direction(direction, precision), precision);
}

Bytes Wire::take() && {
  pending_bits_ += 7;
  drain();
  bytes_.resize(position_);
  return std::move(bytes_);
}

void Wire::drain() {
  static_assert(std::endian::native == std::endian::little);
  if (bytes_.size() < position_ + sizeof pending_) bytes_.resize(2 * position_ + sizeof pending_);
  std::memcpy(&bytes_[position_], &pending_, sizeof pending_);
  position_ += pending_bits_ / 8;
  pending_ >>= pending_bits_ / 8 * 8;
  pending_bits_ %= 8;
}

bool Wire::fill(int count) {
  for (; pending_bits_ <= 56 && position_ < input_.size(); pending_bits_ += 8)
    pending_ |= std::uint64_t{input_[position_++]} << pending_bits_;
  require(pending_bits_ >= count);
  return ok_;
}

void Wire::rest(Bytes& value) {
  if (reading_) {
    if (ok_)
      value.assign(input_.end() - static_cast<std::ptrdiff_t>(input_.size() - position_ + pending_bits_ / 8),
                   input_.end());
    position_ = input_.size();
  } else {
    pending_bits_ += 7;
    drain();
    bytes_.resize(position_);
    bytes_.insert(bytes_.end(), value.begin(), value.end());
    position_ = bytes_.size();
  }
  pending_ = pending_bits_ = 0;
}

// Exponential Golomb: as many zeros as value + 1 has bits after its first, a one, and those bits.
std::uint32_t Wire::transfer_small(std::uint32_t value) {
  int extra = 0;
  if (reading_) {
    if (pending_bits_ < 32) fill(1);
    extra = std::countr_zero(pending_);
    require(extra < 32);
    if (!ok_ || transfer(0, extra + 1) == 0) return 0;
  } else {
    extra = static_cast<int>(std::bit_width(value + 1)) - 1;
    transfer(1U << extra, extra + 1);
  }
  return (transfer(value + 1 - (1U << extra), extra) | 1U << extra) - 1;
}

void Wire::around(int& value, int expected) {
  const int difference = value - expected;
  std::uint32_t folded = difference > 0 ? 2U * difference - 1 : -2U * difference;
  count(folded);
  value = expected + ((folded & 1) != 0 ? static_cast<int>(folded / 2 + 1) : -static_cast<int>(folded / 2));
}

void Wire::big(std::uint64_t& value) {
  const std::uint64_t low = transfer(static_cast<std::uint32_t>(value), 32);
  value = std::uint64_t{transfer(value >> 32, 32)} << 32 | low;
}

void Wire::tick(Tick& value) {
  auto low = static_cast<Serial>(value);
  bits(low, 16);
  if (reading_) value = near_ + serial_gap(low, static_cast<Serial>(near_));
}

void Wire::full_tick(Tick& value) {
  auto whole = static_cast<std::uint64_t>(value);
  big(whole);
  require(whole < kTickLimit);
  value = ok_ ? static_cast<Tick>(whole) : 0;
}

void Wire::full_moment(Moment& value) {
  Tick whole = tick_before(value);
  auto steps = static_cast<int>((value - static_cast<Moment>(whole)) * kMomentStepsPerTick);
  full_tick(whole);
  up_to(steps, kMomentStepsPerTick - 1);
  value = static_cast<Moment>(whole) + static_cast<Moment>(steps) / kMomentStepsPerTick;
}

void Wire::moment(Moment& value, Moment reference) {
  int steps =
      reading_ ? 0 : static_cast<int>(std::clamp(std::rint((value - reference) * kMomentStepsPerTick), -1e8, 1e8));
  around(steps);
  value = reference + static_cast<Moment>(steps) / kMomentStepsPerTick;
}

void Wire::real(float& value, float lowest, float highest) {
  value = std::bit_cast<float>(transfer(std::bit_cast<std::uint32_t>(value), 32));
  require(value >= lowest && value <= highest);
  if (!ok_) value = lowest;
}

void Wire::fixed(float& value, float steps, float limit) {
  const auto half = static_cast<std::int64_t>(limit * steps);
  std::int64_t shifted = reading_ ? 0 : std::clamp<std::int64_t>(std::llrint(value * steps), -half, half - 1) + half;
  up_to(shifted, 2 * half - 1);
  if (reading_) value = static_cast<float>(shifted - half) / steps;
}

void Wire::fixed(Vec3& value, float steps, float limit) {
  for (int axis = 0; axis < 3; ++axis) fixed(value[axis], steps, limit);
}

void Wire::direction(Vec3& value, int precision) {
  glm::ivec2 packed = reading_ ? glm::ivec2(0) : pack_direction(value, precision);
  bits(packed.x, precision);
  bits(packed.y, precision);
  if (reading_) value = unpack_direction(packed, precision);
}

void Wire::text(std::string& value, std::size_t max_bytes) {
  if (!reading_) value = printable(value, max_bytes);
  blob(value, max_bytes);
  if (reading_) value = printable(value, max_bytes);
}

}  // namespace blueline
