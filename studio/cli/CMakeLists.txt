# Each verbs/NameVerb.cpp defines addNameVerb. Verbs.inc lists them for main.cpp.
file(GLOB verb_sources CONFIGURE_DEPENDS verbs/*Verb.cpp)
list(TRANSFORM verb_sources REPLACE ".*/([A-Za-z]+)\\.cpp" "PLOTWRIGHT_VERB(add\\1)\n" OUTPUT_VARIABLE verbs)
list(JOIN verbs "" verbs)
file(CONFIGURE OUTPUT Verbs.inc CONTENT "${verbs}")

find_package(CLI11 CONFIG REQUIRED)
plotwright_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(plotwright ${sources})
set_target_properties(plotwright PROPERTIES AUTOMOC OFF UNITY_BUILD_BATCH_SIZE 16)
target_include_directories(plotwright PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(plotwright PRIVATE plotwright::api plotwright::exports plotwright::diagrams
                      plotwright::speech plotwright::lsp CLI11::CLI11)
target_compile_definitions(plotwright PRIVATE PLOTWRIGHT_VERSION="${PROJECT_VERSION}")
