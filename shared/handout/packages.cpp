#include "shared/handout/packages.hpp"

namespace blueline {

namespace fs = std::filesystem;

std::vector<Package> packages_in(const fs::path& folder) {
  std::vector<Package> packages{
      {"Windows",
       "Right-click the file, choose Extract All, and start blueline in the new folder. The program is not signed, so "
       "Windows may ask: choose More info, then Run anyway.",
       folder / "blueline-windows.zip"},
      {"Linux", "Unpack the file, and start bin/blueline in the new folder.", folder / "blueline-linux.tar.gz"},
      {"Debian and Ubuntu", "Install the file with apt, and start Blueline from the menu of applications.",
       folder / BLUELINE_DEB}};
  std::erase_if(packages, [](const Package& package) {
    std::error_code missing;
    return !fs::is_regular_file(package.file, missing);
  });
  return packages;
}

std::vector<Package> packages_near(const fs::path& program_folder) {
  const fs::path above = program_folder.parent_path();
  for (const fs::path& folder : {program_folder, above, above.parent_path(), above / "packages"}) {
    if (std::vector<Package> packages = packages_in(folder); !packages.empty()) return packages;
  }
  return {};
}

}  // namespace blueline
