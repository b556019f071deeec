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
  float light = 0.42 + 0.14 * normal.z + 0.4 * max(dot(normal, to_sun), 0.0) +
                0.28 * max(dot(normal, normalize(eye - world)), 0.0);
  lit = vec4(mix(colour.rgb * mix(light, 1.0, glow), kHorizon, haze(world) * 0.4), colour.a);
  gl_Position = view_projection * vec4(world, 1.0);
}
#else
out vec4 pixel;

void main() { pixel = lit; }
#endif
