// One triangle that covers the screen at the far plane.
VARYING vec3 direction;

#ifdef VERTEX
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
  // The rows of the matrix are the camera's axes; those across the view are scaled by its zoom.
  mat3 rows = transpose(mat3(view_projection));
  direction = normalize(rows[2]) + gl_Position.x * rows[0] / dot(rows[0], rows[0]) +
              gl_Position.y * rows[1] / dot(rows[1], rows[1]);
}
#else
out vec4 pixel;

void main() {
  float height = abs(direction.z) * inversesqrt(dot(direction, direction));
  pixel = vec4(mix(kHorizon, vec3(0.20, 0.40, 0.72), height * (2.0 - height)), 1.0);
}
#endif
