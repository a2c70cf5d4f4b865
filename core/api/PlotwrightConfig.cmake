# find_package(Plotwright) gives Plotwright::Core, which needs nothing else to build against.
# The component Plugins adds Plotwright::Plugins: the interfaces of plugins, which need Qt.
include(${CMAKE_CURRENT_LIST_DIR}/PlotwrightCore.cmake)
set(Plotwright_Core_FOUND TRUE)

if(Plugins IN_LIST Plotwright_FIND_COMPONENTS AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/PlotwrightPlugins.cmake)
    include(CMakeFindDependencyMacro)
    find_dependency(Qt6 6.4 COMPONENTS Core)
    include(${CMAKE_CURRENT_LIST_DIR}/PlotwrightPlugins.cmake)
    set(Plotwright_Plugins_FOUND TRUE)
endif()

foreach(Plotwright_component IN LISTS Plotwright_FIND_COMPONENTS)
    if(Plotwright_FIND_REQUIRED_${Plotwright_component} AND NOT Plotwright_${Plotwright_component}_FOUND)
        set(Plotwright_FOUND FALSE)
        set(Plotwright_NOT_FOUND_MESSAGE "This copy of Plotwright has no component ${Plotwright_component}.")
    endif()
endforeach()
