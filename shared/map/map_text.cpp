#include "shared/map/map_text.hpp"

#include <array>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

constexpr std::size_t kMaxFacesPerBrush = 130;
constexpr std::size_t kMaxFaces = 250'000;
constexpr std::size_t kMaxEntitiesAndBrushes = 100'000;
constexpr double kMaxCoordinate = 1e7;

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  Result<std::vector<EntityText>> parse() {
    std::vector<EntityText> entities;
    while (error_.empty() && skip_space()) entities.push_back(entity());
    if (!error_.empty()) return tl::unexpected(error_);
    return entities;
  }

 private:
  static bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

  /// Passes white space and comments; false at the end of the text.
  bool skip_space() {
    while (!rest_.empty()) {
      if (rest_.starts_with("//") || rest_[0] == ';') {
        take(rest_.find_first_of("\r\n"));
      } else if (is_space(rest_[0])) {
        if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) ++line_;
        take(1);
      } else {
        return true;
      }
    }
    return false;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view word(std::string_view also_ends_at = {}) {
    skip_space();
    std::size_t length = 0;
    while (length < rest_.size() && !is_space(rest_[length]) &&
           also_ends_at.find(rest_[length]) == std::string_view::npos)
      ++length;
    return take(length);
  }

  bool next_is(char c) { return skip_space() && rest_[0] == c; }
  bool accept(char c) { return next_is(c) && !take(1).empty(); }
  void expect(char c, std::string_view what) {
    if (!accept(c)) expected(what, word());
  }

  /// Records the first error and ends the text, so that every loop stops.
  void stop(std::string_view message) {
    if (error_.empty()) error_ = fmt::format("{}: {}", line_, message);
    rest_ = {};
  }
  void expected(std::string_view what, std::string_view found) {
    stop(fmt::format("expected {}, found {}", what,
                     found.empty() && rest_.empty() ? "the end of the file" : "'" + printable(found, 30) + "'"));
  }

  std::string quoted() {
    expect('"', "a quoted key or value, a brush or '}'");
    for (std::size_t i = 0; i < rest_.size() && rest_[i] != '\n'; ++i) {
      // A backslash before the last quote of a line ends a Windows path; it escapes nothing.
      const bool ends_line = i + 1 == rest_.size() || rest_[i + 1] == '\r' || rest_[i + 1] == '\n';
      if (rest_[i] == '"' && (i == 0 || rest_[i - 1] != '\\' || ends_line))
        return std::string(take(i + 1).substr(0, i));
    }
    stop("a quotation mark is not closed");
    return {};
  }

  glm::dvec3 point() {
    glm::dvec3 result{};
    expect('(', "'('");
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view text = word("()");
      const std::optional<double> value = parse_number(text);
      if (!value || std::abs(*value) > kMaxCoordinate) expected("a coordinate", text);
      result[axis] = error_.empty() ? *value / kMapUnitsPerWu : 0;
    }
    expect(')', "')'");
    return result;
  }

  void face(BrushText& brush) {
    const std::array points{point(), point(), point()};
    if (next_is('(')) skip_nested('(', ')');  // a Quake 3 texture matrix
    std::string material = lower(next_is('"') ? quoted() : std::string(word()));
    // The texture's alignment follows, which is of no use without images, and then perhaps three flags.
    std::vector<double> numbers;
    while (skip_space() && !next_is('(') && !next_is('}')) {
      if (accept('[') || accept(']')) continue;
      const std::string_view text = word("[]}");
      if (numbers.emplace_back(parse_number(text).value_or(-1e300)) == -1e300) expected("a number, '(' or '}'", text);
    }
    const bool has_flags = numbers.size() == 3 || numbers.size() == 8 || numbers.size() == 14;
    const auto flags = [&](int from_end) {
      return has_flags ? static_cast<std::uint32_t>(std::clamp(numbers.end()[-from_end], 0.0, 4e9)) : 0;
    };
    if (++faces_ > kMaxFaces) stop(fmt::format("the map has more than {} faces", kMaxFaces));
    const glm::dvec3 normal = glm::cross(points[0] - points[1], points[2] - points[1]);
    if (glm::length(normal) < 1e-12) return;
    brush.faces.push_back(
        {glm::normalize(normal), glm::dot(glm::normalize(normal), points[1]), std::move(material), flags(3), flags(2)});
    if (brush.faces.size() > kMaxFacesPerBrush) stop(fmt::format("a brush has more than {} faces", kMaxFacesPerBrush));
  }

  void count_object() {
    if (++objects_ > kMaxEntitiesAndBrushes)
      stop(fmt::format("the map has more than {} entities and brushes", kMaxEntitiesAndBrushes));
  }

  void skip_nested(char open, char close) {
    expect(open, std::string{'\'', open, '\''});
    for (int depth = 1; depth > 0 && skip_space();) {
      const char c = take(1)[0];
      depth += (c == open ? 1 : 0) - (c == close ? 1 : 0);
    }
  }

  void brush(EntityText& entity) {
    BrushText result{.line = line_};
    count_object();
    const std::string_view kind = next_is('(') || next_is('}') ? "" : word("{");
    if (kind.starts_with("patchDef")) {
      skip_nested('{', '}');
      ++entity.patches;
    } else if (kind.empty() || kind == "brushDef") {
      if (!kind.empty()) expect('{', "'{'");
      while (next_is('(')) face(result);
      if (!kind.empty()) expect('}', "'}'");
      entity.brushes.push_back(std::move(result));
    } else {
      expected("a face", kind);
    }
    expect('}', "a face or '}'");
  }

  EntityText entity() {
    EntityText result{.line = line_};
    count_object();
    expect('{', "'{' to start an entity of a Quake .map file");
    while (error_.empty() && !accept('}')) {
      if (accept('{')) {
        brush(result);
      } else {
        const std::string key = lower(quoted());
        result.properties[key] = quoted();
      }
    }
    return result;
  }

  std::string_view rest_;
  int line_ = 1;
  std::size_t faces_ = 0;
  std::size_t objects_ = 0;
  std::string error_;
};

}  // namespace

float EntityText::number(std::string_view key, float otherwise) const {
  return static_cast<float>(std::clamp(parse_number(trim((*this)[key])).value_or(otherwise), -1e5, 1e5));
}

std::optional<Vec3> EntityText::vector(std::string_view key) const {
  const std::vector<std::string> parts = words((*this)[key].substr(0, 200));
  if (parts.size() != 3) return std::nullopt;
  Vec3 result{};
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<double> value = parse_number(parts[axis]);
    if (!value || std::abs(*value) > kMaxMapExtentWu * kMapUnitsPerWu) return std::nullopt;
    result[axis] = static_cast<float>(*value);
  }
  return result;
}

Result<std::vector<EntityText>> parse_map_text(std::string_view text) { return Parser(text).parse(); }

}  // namespace blueline
