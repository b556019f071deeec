// Instances of a primitive, lit at each vertex by the sun, the sky and a lamp at the eye.
VARYING vec4 lit;

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec3 position;
layout(location = 3) in vec4 orientation;
layout(location = 4) in vec3 half_size;
layout(location = 5) in vec4 colour;
layout(location = 6) in float glow;
uniform vec3 to_sun;

vec3 turned(vec3 v) { return v + 2.0 * cross(orientation.xyz, cross(orientation.xyz, v) + orientation.w * v); }

void main() {
  vec3 world = position + turned(corner * half_size);
  vec3 normal = normalize(turned(corner_normal / half_size));
  vec3 to_eye = normalize(eye - world);
  vec3 light = vec3(0.44, 0.50, 0.62) * (0.95 + 0.3 * normal.z) + vec3(0.52, 0.44, 0.30) * max(dot(normal, to_sun), 0.0) +
               0.26 * max(dot(normal, to_eye), 0.0);
  float sheen = 0.22 * pow(max(dot(normal, normalize(to_eye + to_sun)), 0.0), 12.0);
  vec3 shaded = mix(colour.rgb * light + sheen, colour.rgb, glow);
  // Players keep most of their contrast in the haze.
  lit = vec4(mix(shaded, horizon, 0.3 * min(kMaxHaze, length(world - eye) * kHazePerWu)), colour.a);
  gl_Position = view_projection * vec4(world, 1.0);
}
#else
out vec4 pixel;

void main() { pixel = lit; }
#endif
