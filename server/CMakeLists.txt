blueline_library(blueline_host FOLDERS hitreg match host tuning evidence stage USES blueline_shared)
blueline_library(blueline_lab FOLDERS lab USES blueline_host blueline_handout nlohmann_json::nlohmann_json)
file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/report/*")
blueline_embed(blueline_lab report_assets ${page} "report/chart=${CHART_JS}" "fonts/regular=${FONT_REGULAR}")

blueline_program(blueline-server main.cpp blueline_host spdlog::spdlog)
blueline_program(blueline-lab lab/main.cpp blueline_lab)
