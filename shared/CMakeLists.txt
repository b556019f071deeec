blueline_library(blueline_shared
  FOLDERS core os map rules sim turn net protocol lan player bot record
  USES PkgConfig::enet PkgConfig::uv PkgConfig::sodium PkgConfig::zstd SQLiteCpp tomlplusplus::tomlplusplus)

file(GLOB assets CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/assets/maps/*.map" "${PROJECT_SOURCE_DIR}/assets/rules/*.toml"
  "${PROJECT_SOURCE_DIR}/assets/record/*.sql" "${PROJECT_SOURCE_DIR}/assets/handout/*")
blueline_embed(blueline_shared game_assets ${assets})

# Apart, so that the host links no HTTP server.
blueline_library(blueline_handout FOLDERS handout USES blueline_shared)
target_include_directories(blueline_handout SYSTEM PRIVATE "${HTTPLIB_HEADERS}")
if(httplib_FOUND)
  # Its header calls the libraries that it was built with.
  target_link_libraries(blueline_handout PRIVATE PkgConfig::httplib ${httplib_STATIC_LIBRARIES})
endif()
target_compile_definitions(blueline_handout PRIVATE "BLUELINE_DEB=\"${BLUELINE_DEB}\"")
set_target_properties(blueline_handout PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
