#include "client/render/piece_meshes.hpp"

namespace blueline {
namespace {

constexpr int kSides = 12;
constexpr int kSphereRings = 6;

struct Vertex {
  Vec3 position;
  Vec3 normal;
};

struct Instance {
  Vec3 position;
  glm::vec4 orientation;
  Vec3 half_size;
  Rgba colour;
  float glow;
};

void add_quad(std::vector<Vertex>& mesh, const std::array<Vertex, 4>& corners) {
  for (const std::array<int, 3> triangle : {std::array{0, 1, 2}, std::array{0, 2, 3}}) {
    const Vec3 a = corners[triangle[0]].position;
    if (glm::length(glm::cross(corners[triangle[1]].position - a, corners[triangle[2]].position - a)) < 1e-5F) continue;
    for (const int corner : triangle) mesh.push_back(corners[corner]);
  }
}

std::vector<Vertex> box() {
  std::vector<Vertex> mesh;
  for (const Vec3 normal : {kForward, -kForward, kLeft, -kLeft, kUp, -kUp}) {
    const Vec3 u{normal.z, normal.x, normal.y};
    const Vec3 v = glm::cross(normal, u);
    add_quad(
        mesh,
        {{{normal - u - v, normal}, {normal + u - v, normal}, {normal + u + v, normal}, {normal - u + v, normal}}});
  }
  return mesh;
}

/// A bar whose front end is `front` times the size of its back.
std::vector<Vertex> bar(float front) {
  constexpr float kFlat = 0.55F;
  constexpr std::array<Vec2, 8> kOutline{
      {{1, kFlat}, {kFlat, 1}, {-kFlat, 1}, {-1, kFlat}, {-1, -kFlat}, {-kFlat, -1}, {kFlat, -1}, {1, -kFlat}}};
  const auto rear = [&](int corner) { return Vec3(-1, kOutline[corner % 8]); };
  const auto fore = [&](int corner) { return Vec3(1, kOutline[corner % 8] * front); };
  std::vector<Vertex> mesh;
  const auto add_face = [&](Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const Vec3 normal = unit(glm::cross(b - a, c - a));
    add_quad(mesh, {{{a, normal}, {b, normal}, {c, normal}, {d, normal}}});
  };
  for (int corner = 0; corner < 8; ++corner) add_face(rear(corner), rear(corner + 1), fore(corner + 1), fore(corner));
  for (int corner = 1; corner < 7; corner += 2) {
    add_face(fore(0), fore(corner), fore(corner + 1), fore(corner + 2));
    add_face(rear(corner + 2), rear(corner + 1), rear(corner), rear(0));
  }
  return mesh;
}

/// A point of an outline: its place and its normal, each as (along x, away from the axis).
using Knot = std::pair<Vec2, Vec2>;

/// Spins an outline, given from -x to +x, about the x axis.
std::vector<Vertex> lathe(const std::vector<Knot>& outline) {
  const auto at = [&](std::size_t knot, int side) {
    const float angle = 2 * kPi * static_cast<float>(side) / kSides;
    const auto spin = [&](Vec2 p) { return Vec3(p.x, p.y * std::cos(angle), p.y * std::sin(angle)); };
    return Vertex{spin(outline[knot].first), spin(outline[knot].second)};
  };
  std::vector<Vertex> mesh;
  for (std::size_t knot = 1; knot < outline.size(); ++knot) {
    for (int side = 0; side < kSides; ++side)
      add_quad(mesh, {at(knot - 1, side), at(knot - 1, side + 1), at(knot, side + 1), at(knot, side)});
  }
  return mesh;
}

std::vector<Vertex> shape_of(Primitive primitive) {
  if (primitive == Primitive::box) return box();
  if (primitive == Primitive::bar) return bar(1);
  if (primitive == Primitive::taper) return bar(0.62F);
  if (primitive == Primitive::cone)
    return lathe({{{-1, 0}, {-1, 0}}, {{-1, 1}, {-1, 0}}, {{-1, 1}, {0.45F, 0.9F}}, {{1, 0}, {0.45F, 0.9F}}});
  if (primitive == Primitive::cylinder)
    return lathe({{{-1, 0}, {-1, 0}},
                  {{-1, 1}, {-1, 0}},
                  {{-1, 1}, {0, 1}},
                  {{1, 1}, {0, 1}},
                  {{1, 1}, {1, 0}},
                  {{1, 0}, {1, 0}}});
  std::vector<Knot> outline;
  for (int ring = 0; ring <= kSphereRings; ++ring) {
    const float angle = kPi * static_cast<float>(ring) / kSphereRings;
    const Vec2 point{-std::cos(angle), std::sin(angle)};
    outline.emplace_back(point, point);
  }
  return lathe(outline);
}

}  // namespace

PieceMeshes::PieceMeshes() {
  for (std::size_t i = 0; i < meshes_.size(); ++i) {
    const std::vector<Vertex> vertices = shape_of(static_cast<Primitive>(i));
    const GLuint vertex_array = new_vertex_array();
    upload(new_buffer(0, {3, 3}), vertices, GL_STATIC_DRAW);
    meshes_[i] = {vertex_array, new_buffer(2, {3, 4, 3, 4, 1}, true), static_cast<GLsizei>(vertices.size())};
  }
}

void PieceMeshes::draw(std::span<const Piece> pieces, const Frustum& frustum) const {
  std::array<std::vector<Instance>, static_cast<std::size_t>(Primitive::count)> instances;
  for (const Piece& piece : pieces) {
    Vec3 half_size = glm::max(piece.half_size, 1e-5F);
    const float pixel_wu = frustum.pixel_wu() * glm::distance(frustum.eye(), piece.position);
    if (glm::length(half_size) < pixel_wu / 2 || !frustum.may_show(piece.position, glm::length(half_size))) continue;
    const bool boxed = piece.colour.a == 1 && std::max(half_size.y, half_size.z) < 2.5F * pixel_wu;
    if (boxed && piece.primitive > Primitive::bar)
      half_size *= Vec3(piece.primitive == Primitive::sphere ? 0.88F : 1, 0.88F, 0.88F);
    const Quat& q = piece.orientation;
    instances[static_cast<std::size_t>(boxed ? Primitive::box : piece.primitive)].push_back(
        {piece.position, {q.x, q.y, q.z, q.w}, half_size, piece.colour, piece.glow});
  }
  for (std::size_t i = 0; i < meshes_.size(); ++i) {
    if (instances[i].empty()) continue;
    glBindVertexArray(meshes_[i].vertex_array);
    upload(meshes_[i].instances, instances[i], GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLES, 0, meshes_[i].vertices, static_cast<GLsizei>(instances[i].size()));
  }
}

}  // namespace blueline
