#include "shared/core/portable_math.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <numbers>

// Each function shrinks its argument by an identity until a short Taylor series is enough.
namespace blueline::portable {
namespace {

static_assert(FLT_EVAL_METHOD == 0, "intermediate results must have the precision of their type");

using std::numbers::ln2;
using std::numbers::pi;

/// c[0] + c[1] x + c[2] x^2 + ...
template <std::size_t Size>
double polynomial(const std::array<double, Size>& c, double x) {
  double sum = c.back();
#pragma GCC unroll 16
  for (std::size_t i = Size - 1; i > 0; --i) sum = sum * x + c[i - 1];
  return sum;
}

/// 1 / first!, 1 / (first + step)!, ...
template <std::size_t Size>
constexpr std::array<double, Size> inverse_factorials(int first, int step) {
  std::array<double, Size> terms{};
  for (int n = first; double& term : terms) {
    double factorial = 1;
    for (int factor = 2; factor <= n; ++factor) factorial *= factor;
    term = 1 / factorial;
    n += step;
  }
  return terms;
}

/// 1, 1/3, 1/5, ...
template <std::size_t Size>
constexpr std::array<double, Size> inverse_odd_numbers() {
  std::array<double, Size> terms{};
  for (std::size_t i = 0; i < Size; ++i) terms[i] = 1 / static_cast<double>(2 * i + 1);
  return terms;
}

constexpr auto kSinTerms = inverse_factorials<6>(1, 2);
constexpr auto kCosTerms = inverse_factorials<7>(0, 2);
constexpr auto kExpTerms = inverse_factorials<10>(0, 1);
constexpr auto kAtanTerms = inverse_odd_numbers<12>();
constexpr auto kAtanhTerms = inverse_odd_numbers<7>();

}  // namespace

SinCos sin_cos(double radians) {
  // Take out whole quarter turns, which leaves at most an eighth of a turn either way.
  const double quarters = std::rint(radians * (2 / pi));
  const double rest = radians - quarters * (pi / 2);
  const auto sine = static_cast<float>(rest * polynomial(kSinTerms, -rest * rest));
  const auto cosine = static_cast<float>(polynomial(kCosTerms, -rest * rest));
  switch (std::llrint(quarters) & 3) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

float atan2(double y, double x) {
  // Fold the point into the first eighth of a turn. In the upper half of that, measure from the diagonal instead:
  // tan(a - pi/4) = (tan a - 1) / (tan a + 1).
  constexpr double kTanOfSixteenth = std::numbers::sqrt2 - 1;
  const double less = std::min(std::abs(x), std::abs(y));
  const double more = std::max(std::abs(x), std::abs(y));
  if (more == 0) return 0;
  const bool from_diagonal = less > more * kTanOfSixteenth;
  const double tangent = from_diagonal ? (less - more) / (less + more) : less / more;
  double angle = tangent * polynomial(kAtanTerms, -tangent * tangent);

  // Unfold.
  if (from_diagonal) angle += pi / 4;
  if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
  if (x < 0) angle = pi - angle;
  return static_cast<float>(std::copysign(angle, y));
}

float asin(double x) { return atan2(x, std::sqrt(1 - x * x)); }

float exp(double x) {
  // Beyond these a float is 0 or as large as it gets.
  x = std::clamp(x, -110.0, 88.0);
  const double doublings = std::rint(x / ln2);
  return static_cast<float>(std::ldexp(polynomial(kExpTerms, x - doublings * ln2), static_cast<int>(doublings)));
}

float log(double x) {
  // With x = m 2^e and m within a factor of sqrt 2 of 1: log m = 2 atanh((m - 1) / (m + 1)).
  int exponent = 0;
  std::frexp(x * std::numbers::sqrt2, &exponent);
  --exponent;
  const double mantissa = std::ldexp(x, -exponent);
  const double ratio = (mantissa - 1) / (mantissa + 1);
  return static_cast<float>(exponent * ln2 + 2 * ratio * polynomial(kAtanhTerms, ratio * ratio));
}

}  // namespace blueline::portable
