#include "shared/core/compression.hpp"

#include <zstd.h>

namespace blueline {

std::string compress(std::string_view text) {
  std::string data(ZSTD_compressBound(text.size()), '\0');
  data.resize(ZSTD_compress(data.data(), data.size(), text.data(), text.size(), ZSTD_CLEVEL_DEFAULT));
  return data;
}

std::optional<std::string> decompress(std::string_view data, std::size_t max_bytes) {
  const unsigned long long size = ZSTD_getFrameContentSize(data.data(), data.size());
  if (size > max_bytes) return std::nullopt;
  std::string text(size, '\0');
  if (ZSTD_decompress(text.data(), text.size(), data.data(), data.size()) != size) return std::nullopt;
  return text;
}

}  // namespace blueline
