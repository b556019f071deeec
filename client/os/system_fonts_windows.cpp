#include "client/os/system_fonts.hpp"
#include "shared/os/process.hpp"

namespace blueline {

// Every edition of Windows 10 and 11 comes with these, whatever its language.
std::vector<FontFile> system_fonts_for(std::span<const char16_t> /*characters*/) {
  const std::filesystem::path folder = std::filesystem::path(environment_variable("WINDIR")) / "Fonts";
  std::vector<FontFile> found;
  for (const char* name : {"segoeui.ttf",                 // Arabic, Armenian, Georgian, Hebrew
                           "msyh.ttc",                    // Chinese, kana
                           "YuGothM.ttc",                 // Japanese
                           "malgun.ttf",                  // Korean
                           "msjh.ttc",                    // traditional Chinese
                           "LeelawUI.ttf",                // Thai, Lao, Khmer
                           "Nirmala.ttf", "Nirmala.ttc",  // India's scripts, before and after Windows 11 24H2
                           "ebrima.ttf",                  // Africa's
                           "seguisym.ttf"})
    found.push_back({folder / name});
  return found;
}

}  // namespace blueline
