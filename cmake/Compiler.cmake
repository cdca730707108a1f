# Settings that every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wimplicit-fallthrough)
endif()

# On Windows GCC spills the registers of AVX to a stack that it has not aligned for them (its bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()
# On Arm GCC fuses a multiplication with an addition, which rounds differently; ratings must not differ by machine.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64" AND NOT MSVC)
    add_compile_options(-ffp-contract=off)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# Most of a source file's time goes on its headers, so the files of a folder are compiled, and linted, as one.
option(SOWSTONE_UNITY "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD ${SOWSTONE_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# moc reads only sources, and need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# sowstone_sources(TARGET [BATCH NAME] FILES...) adds a batch to a target that spans several folders. Small folders
# share one by name.
function(sowstone_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" BATCH "")
    set(files ${arg_UNPARSED_ARGUMENTS})
    target_sources(${target} PRIVATE ${files})
    if(NOT arg_BATCH)
        list(GET files 0 first)
        get_filename_component(first "${first}" ABSOLUTE)
        get_filename_component(folder "${first}" DIRECTORY)
        get_filename_component(arg_BATCH "${folder}" NAME)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${arg_BATCH})
endfunction()
