#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace blueline {

static_assert(std::endian::native == std::endian::little);

/// An array of 32-bit numbers that is either read or written, so that one function describes a layout.
template <class Number>
class Column {
 public:
  Column() = default;
  explicit Column(std::string_view input) : input_(input), reading_(true) {}

  bool finished() const { return ok_ && input_.empty(); }
  const std::string& output() const { return output_; }

  /// Stored as its difference from `base`, times `steps`; what is read must lie within ±`limit`.
  template <class T>
  void value(T& held, double limit, double steps = 1, T base = {}) {
    const auto stored = [steps](T from) {
      const double scaled = static_cast<double>(from) * steps;
      return std::is_integral_v<Number> ? std::rint(scaled) : scaled;
    };
    auto number = static_cast<Number>(stored(held) - stored(base));
    if (!reading_) {
      output_.append(reinterpret_cast<const char*>(&number), sizeof number);
      return;
    }
    ok_ = ok_ && input_.size() >= sizeof number;
    if (ok_) std::memcpy(&number, input_.data(), sizeof number);
    if (ok_) input_.remove_prefix(sizeof number);
    const double read = (static_cast<double>(number) + stored(base)) / steps;
    ok_ = ok_ && std::abs(read) <= limit && (std::is_signed_v<T> || read >= 0);
    held = ok_ ? static_cast<T>(read) : T{};
  }

  template <class Vector>
  void vector(Vector& held, double limit, double steps = 1, Vector base = Vector(0)) {
    for (int axis = 0; axis < Vector::length(); ++axis) value(held[axis], limit, steps, base[axis]);
  }

  /// Stored as its own bits.
  void exact(float& held, double limit) {
    static_assert(std::is_same_v<Number, std::int32_t>);
    auto bits = std::bit_cast<std::int32_t>(held);
    value(bits, -double{INT32_MIN});
    ok_ = ok_ && (!reading_ || std::abs(std::bit_cast<float>(bits)) <= limit);
    held = ok_ ? std::bit_cast<float>(bits) : 0;
  }

  template <class Vector>
  void exact_vector(Vector& held, double limit) {
    for (int axis = 0; axis < Vector::length(); ++axis) exact(held[axis], limit);
  }

  template <class... T, class Each>
  void one_of(std::variant<T...>& held, const Each& each) {
    std::size_t index = held.index();
    value(index, sizeof...(T) - 1);
    std::size_t candidate = 0;
    if (reading_) ((candidate++ == index ? void(held.template emplace<T>()) : void()), ...);
    std::visit(each, held);
  }

  template <class T, class Each>
  void list(std::vector<T>& items, std::size_t limit, const Each& each) {
    std::size_t size = items.size();
    value(size, static_cast<double>(limit));
    items.resize(size);
    for (std::size_t i = 0; i < size; ++i) each(items[i], i);
  }

  template <class T, class Each>
  void maybe(std::optional<T>& held, const Each& each) {
    bool present = held.has_value();
    value(present, 1);
    if (!present) return held.reset();
    each(held ? *held : held.emplace());
  }

 private:
  std::string_view input_;
  std::string output_;
  bool reading_ = false;
  bool ok_ = true;
};

}  // namespace blueline
