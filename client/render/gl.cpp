#include "client/render/gl.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <stdexcept>

#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// Throws with the driver's own message unless the shader or program has `status`.
void require(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log,
             std::string_view name) {
  GLint good = 0;
  get(object, status, &good);
  if (good != 0) return;
  std::array<char, 600> log{};
  get_log(object, log.size(), nullptr, log.data());
  throw std::runtime_error(fmt::format("the graphics driver cannot {} the shader '{}' ({}); update the driver",
                                       status == GL_LINK_STATUS ? "link" : "compile", name,
                                       fmt::join(words(log.data()), " ")));
}

}  // namespace

Shader::Shader(std::string_view name) : program_(glCreateProgram()) {
  const std::string_view stages = *find_asset(client_assets(), "shaders", name);
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n{}",
                    stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out" : "#define VARYING in",
                    *find_asset(client_assets(), "shaders", "common"), stages);
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    require(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, name);
    glAttachShader(program_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program_);
  require(program_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, name);
}

GLuint new_vertex_array() {
  GLuint array = 0;
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  return array;
}

GLuint new_buffer(GLuint first, std::initializer_list<int> floats, bool per_instance) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  const auto stride = static_cast<GLsizei>(std::accumulate(floats.begin(), floats.end(), 0) * sizeof(float));
  std::uintptr_t offset = 0;
  for (GLuint attribute = first; const int count : floats) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, stride, std::bit_cast<const void*>(offset));
    glVertexAttribDivisor(attribute++, per_instance ? 1 : 0);
    offset += count * sizeof(float);
  }
  return buffer;
}

}  // namespace blueline
