# The peers are C++, which only this folder needs. Imported targets' headers count as system ones.
enable_language(CXX)
pkg_check_modules(bench_libraries REQUIRED IMPORTED_TARGET jansson OGRE bullet ode)

file(GLOB sources CONFIGURE_DEPENDS *.c peers/*.cpp)
add_executable(riposte-bench ${sources})
set_target_properties(riposte-bench PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(riposte-bench PRIVATE .)
target_compile_definitions(riposte-bench PRIVATE _XOPEN_SOURCE=700
    RP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Our side gets the flags that games get. The peers' inline code gets the compiler's best.
target_compile_options(riposte-bench PRIVATE
    "$<$<COMPILE_LANGUAGE:C>:$<TARGET_PROPERTY:riposte_flags,INTERFACE_COMPILE_OPTIONS>>"
    "$<$<COMPILE_LANGUAGE:CXX>:-O3;-Wall;-Wextra>")

foreach(layer present runtime content core)
    if(TARGET riposte_${layer})
        target_link_libraries(riposte-bench PRIVATE riposte_${layer} PkgConfig::bench_libraries)
        break()
    endif()
endforeach()
