#pragma once

#include <glad/gl.h>

#include <initializer_list>
#include <span>
#include <string_view>

#include "shared/core/assets.hpp"
#include "shared/core/math.hpp"

// Thin helpers over OpenGL 3.3. What they create lasts as long as the window's context.
namespace blueline {

/// Shaders, fonts and the icon.
std::span<const Asset> client_assets();

/// A program from assets/shaders/NAME.glsl, which holds both stages.
class Shader {
 public:
  /// Throws, with its message, if the driver rejects it.
  explicit Shader(std::string_view name);

  void use() const { glUseProgram(program_); }
  void set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(program_, uniform), 1, GL_FALSE, &value[0][0]);
  }
  void set(const char* uniform, Vec3 value) const {
    glUniform3fv(glGetUniformLocation(program_, uniform), 1, &value[0]);
  }

 private:
  GLuint program_;
};

/// Creates a vertex array and binds it.
GLuint new_vertex_array();

/// Adds a buffer to the bound vertex array. Its elements are runs of floats with these lengths, from attribute `first`.
GLuint new_buffer(GLuint first, std::initializer_list<int> floats, bool per_instance = false);

template <class T>
void upload(GLuint buffer, const std::vector<T>& elements, GLenum usage) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(elements.size() * sizeof(T)), elements.data(), usage);
}

}  // namespace blueline
