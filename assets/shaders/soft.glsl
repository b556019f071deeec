// Streaks and decals, which fade towards a distance of 1 from their middle.
VARYING vec2 from_middle;
VARYING vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertex_from_middle;
layout(location = 2) in vec4 colour;

void main() {
  from_middle = vertex_from_middle;
  tint = colour;
  gl_Position = view_projection * vec4(position, 1.0);
}
#else
out vec4 pixel;

void main() { pixel = vec4(tint.rgb, tint.a * clamp(1.6 - 1.6 * dot(from_middle, from_middle), 0.0, 1.0)); }
#endif
