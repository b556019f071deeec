blueline_library(blueline_shared
  FOLDERS core os map rules sim turn net protocol lan player bot record
  USES PkgConfig::enet PkgConfig::sodium PkgConfig::zstd SQLiteCpp tomlplusplus::tomlplusplus)

file(GLOB assets CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/assets/maps/*.map" "${PROJECT_SOURCE_DIR}/assets/rules/*.toml"
  "${PROJECT_SOURCE_DIR}/assets/record/*.sql")
blueline_embed(blueline_shared game_assets ${assets})
