#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace blueline {

/// A histogram of how long ticks took, in steps of 2%, whose size does not grow with uptime.
class TickCosts {
 public:
  void add(double microseconds) {
    ++counts_[std::min(counts_.size() - 1, static_cast<std::size_t>(std::log(std::max(microseconds, 1.0)) / kLogStep))];
    ++total_;
    recent_us_ += (microseconds - recent_us_) * 0.02;
  }

  int recent_us() const { return static_cast<int>(recent_us_); }

  /// The time that this share of ticks stayed under.
  int quantile_us(double share) const {
    std::size_t step = 0;
    for (std::uint64_t seen = 0; static_cast<double>(seen) < share * static_cast<double>(total_);)
      seen += counts_[step++];
    return static_cast<int>(std::exp(static_cast<double>(step) * kLogStep));
  }

 private:
  static constexpr double kLogStep = 0.02;

  std::array<std::uint64_t, 900> counts_{};
  std::uint64_t total_ = 0;
  double recent_us_ = 0;
};

}  // namespace blueline
