blueline_library(blueline_host FOLDERS hitreg match host tuning evidence stage USES blueline_shared)
blueline_library(blueline_lab FOLDERS lab USES blueline_host nlohmann_json::nlohmann_json)
file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/report/*")
find_file(CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)
blueline_embed(blueline_lab report_assets ${page} ${CHART_JS} ${FONT_REGULAR})

blueline_program(blueline-server main.cpp blueline_host spdlog::spdlog)
blueline_program(blueline-lab lab/main.cpp blueline_lab)
