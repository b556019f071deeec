// The map: baked colour and light, with a line every world unit.
VARYING vec4 coordinates;  // in the light map, and on the grid
VARYING float hazed;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_coordinates;

void main() {
  coordinates = vertex_coordinates;
  gl_Position = view_projection * vec4(position, 1.0);
  hazed = gl_Position.w * kHazePerWu;
}
#else
uniform sampler2D light_map;
out vec4 pixel;

void main() {
  vec2 pixel_wu = fwidth(coordinates.zw);
  vec2 to_line = 0.5 - abs(fract(coordinates.zw) - 0.5);
  vec2 line = clamp(1.0 - to_line / (pixel_wu + 0.006), 0.0, 1.0) * max(1.0 - pixel_wu * 5.0, 0.0);
  vec3 colour = textureLod(light_map, coordinates.xy, 0.0).rgb * (1.0 - vec3(0.30, 0.22, 0.10) * max(line.x, line.y));
  pixel = vec4(mix(colour, horizon, min(hazed, kMaxHaze)), 1.0);
}
#endif
