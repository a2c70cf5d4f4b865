find_package(TBB CONFIG REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

plotwright_library(language fmt::fmt)
plotwright_library(engine plotwright::language)
plotwright_library(agents plotwright::engine)
plotwright_library(story plotwright::agents nlohmann_json::nlohmann_json)
plotwright_library(evidence fmt::fmt nlohmann_json::nlohmann_json)
plotwright_library(deduction plotwright::evidence ${CADICAL_LIBRARY})
plotwright_library(mystery plotwright::story plotwright::deduction TBB::tbb)
plotwright_library(analysis plotwright::mystery)
plotwright_library(api plotwright::analysis)

# The stock phrases are a rule file that designers can copy, compiled in as a string.
set(stock_phrases ${PROJECT_SOURCE_DIR}/samples/common/english.plot)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stock_phrases})
file(READ ${stock_phrases} stock_phrases)
file(CONFIGURE OUTPUT StockPhrases.inc CONTENT "R\"plot(@stock_phrases@)plot\"" @ONLY)
target_include_directories(plotwright_mystery PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
