// Put before every shader.
uniform mat4 view_projection;
uniform vec3 eye;

const vec3 kHorizon = vec3(0.74, 0.82, 0.90);

// How much of a surface's colour is lost to the air.
float haze(vec3 position) { return min(0.45, length(position - eye) * 0.004); }
