// The sky, infinitely far away. Its layers take the last depths before the far plane.
VARYING vec3 tint;

#ifdef VERTEX
layout(location = 0) in vec4 direction_and_layer;
layout(location = 1) in vec3 colour;

void main() {
  tint = colour;
  gl_Position = view_projection * vec4(direction_and_layer.xyz, 0.0);
  gl_Position.z = gl_Position.w * (1.0 - 2e-6 * (5.0 - direction_and_layer.w)) - 1e-7;
}
#else
out vec4 pixel;

void main() { pixel = vec4(tint, 1.0); }
#endif
