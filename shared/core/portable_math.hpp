#pragma once

// The elementary functions, with the same bits on every platform. IEEE 754 fixes the result of + - * / and the square
// root, but each C library rounds sin, exp and the rest in its own way, and a host and a client who differ in one bit
// can differ by a step after rounding to wire precision. So everything under shared/ uses these. They work in doubles
// and are good to about 1e-10, which is far below a float's last place.
namespace blueline::portable {

struct SinCos {
  float sin = 0;
  float cos = 1;
};

/// For angles up to a million radians.
SinCos sin_cos(double radians);
inline float sin(double radians) { return sin_cos(radians).sin; }
inline float cos(double radians) { return sin_cos(radians).cos; }
inline float tan(double radians) {
  const SinCos both = sin_cos(radians);
  return both.sin / both.cos;
}

/// From -pi to pi; 0 at the origin.
float atan2(double y, double x);
/// For `x` from -1 to 1.
float asin(double x);

float exp(double x);
/// For a positive `x`.
float log(double x);

}  // namespace blueline::portable
