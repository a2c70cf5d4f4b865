find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck CONFIG REQUIRED)
# Only as an oracle for plurals.
find_package(ICU REQUIRED COMPONENTS i18n uc)

# Optimising the tests would cost more time than it saves.
add_compile_options($<$<CONFIG:Release>:-O0>)

# Makes one program of a folder. Each NameTest.cpp in it holds the class NameTest, which CTest runs by that name.
# Each subfolder compiles as one unit, so a change rebuilds only its own area.
function(plotwright_tests folder)
    plotwright_sources(sources ${folder})
    add_executable(${folder}-tests ${sources} support/TestRegistry.cpp)
    set_target_properties(${folder}-tests PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${folder}-tests PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${folder}-tests PRIVATE Qt6::Test ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH area)
        cmake_path(GET area FILENAME area)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${area})
        if(source MATCHES "/([A-Za-z]+Test)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${folder}-tests ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

set_source_files_properties(support/TestRegistry.cpp PROPERTIES
                            COMPILE_DEFINITIONS PLOTWRIGHT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

plotwright_tests(core plotwright::api plotwright::lsp rapidcheck ICU::i18n ICU::uc)
target_sources(core-tests PRIVATE support/ConsoleMain.cpp)
# The longest starts first, so that the others run beside it.
set_tests_properties(MansionTest PROPERTIES COST 1000)

if(NOT PLOTWRIGHT_CORE_ONLY)
    plotwright_tests(studio plotwright::app)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
        target_sources(studio-tests PRIVATE support/ThreadOrder.cpp)
        foreach(function _ZN11QThreadPool5startESt8functionIFvvEEi _ZN11QThreadPoolD1Ev
                _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
            target_link_options(studio-tests PRIVATE LINKER:--wrap=${function})
        endforeach()
    endif()
    # These drive the built command from outside.
    plotwright_tests(cli plotwright::game)
    target_sources(cli-tests PRIVATE support/ConsoleMain.cpp)
    add_dependencies(cli-tests plotwright)
    # Qt Test gives all rows of a function five minutes together, which a busy machine can use up.
    set_tests_properties(PlayersAgreeTest PROPERTIES COST 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)

    add_test(NAME InstallTest
             COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
                     -DREADELF=${CMAKE_READELF} -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/InstallTest.cmake)

    find_package(benchmark CONFIG REQUIRED)
    plotwright_sources(benchmark_sources benchmarks)
    add_executable(benchmarks ${benchmark_sources} support/TestRegistry.cpp)
    target_link_libraries(benchmarks PRIVATE plotwright::app Qt6::Test benchmark::benchmark)
    # The linker keeps the first copy of each inline function, so unoptimised ones here would slow the engine too.
    target_compile_options(benchmarks PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

if(PLOTWRIGHT_FUZZ)
    add_subdirectory(fuzzers)
else()
    # Never built. It puts the sources that only other presets compile where the lint finds them.
    plotwright_sources(fuzzer_sources fuzzers)
    add_library(lint-only OBJECT EXCLUDE_FROM_ALL ${fuzzer_sources} support/ThreadOrder.cpp ../core/web/Callbacks.cpp)
    set_source_files_properties(../core/web/Callbacks.cpp PROPERTIES
                                COMPILE_OPTIONS "-include;${PROJECT_SOURCE_DIR}/core/web/Iterators.h")
    set_target_properties(lint-only PROPERTIES UNITY_BUILD OFF AUTOMOC OFF AUTORCC OFF)
    target_link_libraries(lint-only PRIVATE plotwright::analysis Qt6::Core)
endif()
