#pragma once

#include <bit>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "shared/core/math.hpp"
#include "shared/core/time.hpp"
#include "shared/net/transport.hpp"

namespace blueline {

/// A stream of bits that either reads or writes, so that one function describes both directions of a message.
/// Whatever is read is within the range that was asked for; after bad input the stream yields zeros and is not `ok`.
class Wire {
 public:
  /// Writes.
  Wire() : bytes_(kUsualBytes) {}
  /// Reads. Ticks travel as their low bits, and are taken to be those nearest `near`.
  explicit Wire(std::span<const std::uint8_t> input, Tick near = 0) : input_(input), reading_(true), near_(near) {}

  bool reading() const { return reading_; }
  bool ok() const { return ok_; }
  /// Whether all was well and nothing but padding is left to read.
  bool finished() const { return ok_ && position_ == input_.size() && pending_bits_ < 8; }
  void require(bool condition) { ok_ = ok_ && (condition || !reading_); }
  Bytes take() &&;

  /// An unsigned number, a flag or an enumerator in `count` bits, at most 32.
  template <class T>
  void bits(T& value, int count) {
    value = static_cast<T>(transfer(static_cast<std::uint32_t>(value), count));
  }
  void flag(bool& value) { bits(value, 1); }
  /// A number or an enumerator from 0 to `highest`.
  template <class T, class Limit>
  void up_to(T& value, Limit highest) {
    const auto limit = static_cast<std::uint32_t>(highest);
    value = static_cast<T>(checked(transfer(static_cast<std::uint32_t>(value), std::bit_width(limit)), limit));
  }
  /// An unsigned number that is usually small: 0 takes one bit, 1 and 2 take three.
  template <class T>
  void count(T& value, std::uint32_t highest = 1 << 30) {
    value = static_cast<T>(checked(transfer_small(static_cast<std::uint32_t>(value)), highest));
  }
  /// A signed number that is usually near `expected`.
  void around(int& value, int expected = 0);

  void big(std::uint64_t& value);
  void tick(Tick& value);
  void full_tick(Tick& value);
  void full_moment(Moment& value);
  /// A moment that is usually close to `reference`.
  void moment(Moment& value, Moment reference);

  /// Exact, and within the range.
  void real(float& value, float lowest, float highest);
  /// Rounded to 1 / `steps`, and within ±`limit`.
  void fixed(float& value, float steps, float limit);
  void fixed(Vec3& value, float steps, float limit);
  /// A unit vector, as yaw and pitch of `precision` bits per turn.
  void direction(Vec3& value, int precision);

  /// Text from the other end is made printable.
  void text(std::string& value, std::size_t max_bytes);
  /// Whole bytes, which end the message and so need no length.
  void rest(Bytes& value);

  template <class Container>
  void blob(Container& value, std::size_t max_bytes) {
    list(value, max_bytes, [this](auto& byte) { this->bits(byte, 8); });
  }

  template <class Container, class Each>
  void list(Container& items, std::size_t max_size, const Each& each) {
    std::size_t size = items.size();
    count(size, max_size);
    require(size <= input_.size() * 8);
    if (reading_) items.resize(ok_ ? size : 0);
    for (auto& item : items) each(item);
  }

  template <class T, class Each>
  void maybe(std::optional<T>& value, const Each& each) {
    bool present = value.has_value();
    flag(present);
    if (reading_) value = present ? std::optional<T>(T{}) : std::nullopt;
    if (present) each(*value);
  }

  template <class... T, class Each>
  void one_of(std::variant<T...>& value, int index_bits, const Each& each) {
    std::size_t index = value.index();
    bits(index, index_bits);
    require(index < sizeof...(T));
    std::size_t candidate = 0;
    if (reading_) ((candidate++ == index ? void(value.template emplace<T>()) : void()), ...);
    std::visit(each, value);
  }

 private:
  static constexpr std::size_t kUsualBytes = 128;

  std::uint32_t transfer(std::uint32_t value, int count) {
    const std::uint64_t mask = (std::uint64_t{1} << count) - 1;
    if (!reading_) {
      pending_ |= (value & mask) << pending_bits_;
      pending_bits_ += count;
      if (pending_bits_ >= 32) drain();
      return value;
    }
    if (pending_bits_ < count && !fill(count)) return 0;
    value = pending_ & mask;
    pending_ >>= count;
    pending_bits_ -= count;
    return ok_ ? value : 0;
  }
  /// Moves the whole bytes of what is pending to the output.
  void drain();
  /// Takes in as much input as fits. False, and no longer `ok`, if fewer than `count` bits are left.
  bool fill(int count);
  std::uint32_t transfer_small(std::uint32_t value);
  std::uint32_t checked(std::uint32_t value, std::uint32_t highest) {
    require(value <= highest);
    return value <= highest ? value : 0;
  }

  Bytes bytes_;
  std::span<const std::uint8_t> input_;
  std::size_t position_ = 0;  ///< in `input_` or `bytes_`
  std::uint64_t pending_ = 0;
  int pending_bits_ = 0;
  bool reading_ = false;
  bool ok_ = true;
  Tick near_ = 0;
};

/// A direction as it will be after crossing the wire.
Vec3 round_direction(Vec3 direction, int precision);

}  // namespace blueline
