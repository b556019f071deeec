#pragma once

#include <span>
#include <string_view>

#include "client/view/palette.hpp"

struct ImDrawList;
struct ImFont;

namespace blueline {

enum class Type { small, normal, bold, large, title, count };
inline constexpr std::array<float, static_cast<std::size_t>(Type::count)> kTypeSizes{14, 16, 18, 34, 64};
using Fonts = std::array<ImFont*, kTypeSizes.size()>;

enum class Align { left, centre, right };

struct Ink {
  Ink(Rgb rgb, float alpha = 1) : colour(rgb, alpha) {}
  Rgba colour;
};

/// Draws the HUD, in units that make any screen at least 1280 by 720, divided by the `growth` that a player has chosen.
class Canvas {
 public:
  Canvas(ImDrawList& list, const Fonts& fonts, Vec2 screen, float scale, float growth)
      : list_(list), fonts_(fonts), size_(screen / scale), scale_(scale), growth_(growth) {}

  /// 1 or more.
  float growth() const { return growth_; }
  /// The same screen without that growth, for read-outs that need all of it.
  Canvas roomy() const { return {list_, fonts_, size_ * scale_, scale_ / growth_, 1}; }

  Vec2 size() const { return size_; }
  Vec2 middle() const { return size_ / 2.0F; }

  /// `at` is on the text's top edge. Returns its width.
  float text(Vec2 at, std::string_view text, Ink ink = palette::kText, Type type = Type::normal,
             Align align = Align::left) const;
  /// Centred text with a dark backing, to be read against the world.
  void caption(Vec2 at, std::string_view words, Ink ink = palette::kText, Type type = Type::normal) const;
  /// Text broken into lines of at most `width`.
  void paragraph(Vec2 at, float width, std::string_view text, Ink ink, Type type) const;
  Vec2 measure(std::string_view text, Type type, float wrap_width = 0) const;

  void panel(Vec2 at, Vec2 size, float alpha = 0.85F) const;
  /// A panel with a line of colour along its top.
  void card(Vec2 at, Vec2 size, Rgb accent, float alpha = 0.85F) const;
  /// Convex, and given clockwise.
  void polygon(std::initializer_list<Vec2> corners, Ink ink) const;
  /// An arrowhead that points down at `tip`, with a dark edge to show against any background.
  void pointer(Vec2 tip, float size, Ink ink) const;
  void box(Vec2 at, Vec2 size, Ink ink) const;
  /// A bar that is filled from the left.
  void meter(Vec2 at, Vec2 size, float share, Ink ink) const;
  void line(Vec2 from, Vec2 to, Ink ink, float width = 1.5F) const;
  void arc(Vec2 centre, float radius, float from_turns, float to_turns, Ink ink, float width = 1.5F) const;
  void ring(Vec2 centre, float radius, Ink ink, float width = 1.5F) const { arc(centre, radius, 0, 1, ink, width); }
  void disc(Vec2 centre, float radius, Ink ink) const;
  /// A line through values from `lowest` at the bottom to `highest` at the top.
  void plot(Vec2 at, Vec2 size, std::span<const float> values, float lowest, float highest, Ink ink) const;

  /// Nothing is drawn outside this until `unclip`.
  void clip(Vec2 at, Vec2 size) const;
  void unclip() const;

 private:
  ImDrawList& list_;
  Fonts fonts_;
  Vec2 size_;
  float scale_;
  float growth_;
};

}  // namespace blueline
