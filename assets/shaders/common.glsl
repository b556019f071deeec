// Put before every shader.
uniform mat4 view_projection;
uniform vec3 eye;
uniform vec3 horizon;

// How much of a surface's colour is lost to the air, for each world unit and at most.
const float kHazePerWu = 0.004;
const float kMaxHaze = 0.45;
