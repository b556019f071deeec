#include "client/render/gl.hpp"

#include <fmt/format.h>

#include <numeric>
#include <stdexcept>

namespace blueline {

Shader::Shader(std::string_view name) : program_(glCreateProgram()) {
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n{}",
                    stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out" : "#define VARYING in",
                    *find_asset(client_assets(), "shaders", "common"), *find_asset(client_assets(), "shaders", name));
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program_);
  GLint linked = 0;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked != 0) return;
  std::array<char, 300> log{};
  glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
  throw std::runtime_error(
      fmt::format("the graphics driver rejects the shader '{}' ({}); update the driver", name, log.data()));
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
