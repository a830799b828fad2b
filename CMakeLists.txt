# Configured by tools/setup/cmake.ts, which also fetches the pinned sources.
cmake_minimum_required(VERSION 4.4)
project(eigennote C CXX)

set(SOURCES_DIR "${PROJECT_SOURCE_DIR}/.toolchain/sources" CACHE PATH "Third-party sources")
set(EIGENNOTE_HOST tests CACHE STRING "What to build on the core: wasm, tests, native or fuzz")
option(EIGENNOTE_RUNTIME_PARAMS "Let the host list and override the WASM modules' Params" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "The native build needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# WASM has no fused multiply-add, so native builds must not use one either.
add_compile_options(-msse2 -ffp-contract=off "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
if(EIGENNOTE_HOST STREQUAL wasm)
  add_compile_options(-O3 -DNDEBUG -msimd128 -fwasm-exceptions -Wno-version-check)
elseif(EIGENNOTE_HOST STREQUAL tests)
  # Optimising Eigen's templates with sanitizers takes ten minutes, and only the kernels need it.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  set_source_files_properties(cpp/support/kernels.cpp PROPERTIES COMPILE_OPTIONS -O1)
  add_link_options(-fsanitize=address,undefined)
elseif(EIGENNOTE_HOST STREQUAL fuzz)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize=fuzzer-no-link,address,undefined>)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-O3 -DNDEBUG -march=native)
endif()

if(EIGENNOTE_RUNTIME_PARAMS)
  add_compile_definitions(EIGENNOTE_RUNTIME_PARAMS)
  add_link_options(--js-library=${PROJECT_SOURCE_DIR}/cpp/bindings/params_library.js)
endif()

add_library(third_party STATIC
  ${SOURCES_DIR}/kissfft/kiss_fft.c
  ${SOURCES_DIR}/kissfft/kiss_fftr.c
  ${SOURCES_DIR}/speexdsp/libspeexdsp/resample.c)
target_include_directories(third_party SYSTEM PUBLIC
  ${SOURCES_DIR}/eigen ${SOURCES_DIR}/kissfft ${SOURCES_DIR}/speexdsp/include/speex)
target_compile_definitions(third_party
  PUBLIC USE_SIMD OUTSIDE_SPEEX RANDOM_PREFIX=eigennote EIGEN_NO_IO
  PRIVATE FLOATING_POINT USE_SSE RESAMPLE_FULL_SINC_TABLE EXPORT=)

file(GLOB CORE_SOURCES CONFIGURE_DEPENDS cpp/*/*.cpp)
list(FILTER CORE_SOURCES EXCLUDE REGEX "/cpp/(backprop|bindings|models)/[^/]*$")
if(EIGENNOTE_HOST STREQUAL wasm)
  # Only what runs for every frame is worth its size in the download.
  file(GLOB COLD_SOURCES CONFIGURE_DEPENDS cpp/learning/*.cpp cpp/rhythm/*.cpp cpp/sources/*.cpp cpp/alignment/*.cpp
    cpp/pet/*.cpp cpp/*/*_file.cpp cpp/*/*model.cpp cpp/drums/groove.cpp cpp/score/*.cpp
    cpp/harmony/*.cpp cpp/timbre/*.cpp cpp/ensemble/*.cpp cpp/assignment/*.cpp cpp/practice/*.cpp)
  list(FILTER COLD_SOURCES EXCLUDE REGEX "/(pet|calibrator|beat_tracker).cpp$")
  list(REMOVE_ITEM CORE_SOURCES ${COLD_SOURCES})
endif()

add_library(common INTERFACE)
target_include_directories(common INTERFACE cpp)
target_compile_options(common INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(common INTERFACE third_party)

add_library(core STATIC ${CORE_SOURCES})
target_link_libraries(core PUBLIC common)

# The library imports this table too. With braces for brackets, its JSON is a C++ initialiser list.
set(file ${PROJECT_SOURCE_DIR}/cpp/music/program_classes.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
file(READ ${file} rows)
string(REPLACE "[" "{" rows "${rows}")
string(REPLACE "]" "}" rows "${rows}")
file(CONFIGURE OUTPUT program_classes.inc CONTENT "${rows}")
set_property(SOURCE cpp/music/general_midi.cpp PROPERTY INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR})

if(NOT EIGENNOTE_HOST STREQUAL wasm)
  # Each folder is compiled as one unit, so that Eigen's templates are instantiated only once for it.
  set_target_properties(core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source ${CORE_SOURCES})
    string(REGEX MATCH "([^/]+)/[^/]+$" _ ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  endforeach()
endif()

if(EIGENNOTE_HOST STREQUAL native)
  file(GLOB BINDINGS CONFIGURE_DEPENDS cpp/bindings/training_*.cpp cpp/backprop/*.cpp)
  add_library(training SHARED ${BINDINGS})
  target_link_libraries(training PRIVATE core)
  return()
endif()

if(EIGENNOTE_HOST STREQUAL fuzz)
  add_executable(fuzzer tests/fuzz/model_files_fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE core -fsanitize=fuzzer,address,undefined)
  return()
endif()

foreach(model skeleton decoder rhythm)
  set(file ${PROJECT_SOURCE_DIR}/cpp/models/${model}.bin)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${model}.inc CONTENT "${bytes}")
endforeach()
add_library(models STATIC cpp/models/built_in.cpp)
target_include_directories(models PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(models PUBLIC core)

if(EIGENNOTE_HOST STREQUAL wasm)
  file(GLOB BINDINGS CONFIGURE_DEPENDS cpp/bindings/embind_*.cpp)
  add_subdirectory(cpp/score)
  # What a plain transcription never needs is a second module, which loads on first use.
  set(core_BINDINGS ${BINDINGS})
  set(extras_BINDINGS ${BINDINGS})
  set(CORE_MODULES "family|notes|resampler|rhythm|score|spectrogram")
  list(FILTER core_BINDINGS INCLUDE REGEX "embind_(types|${CORE_MODULES}).cpp$")
  list(FILTER extras_BINDINGS EXCLUDE REGEX "embind_(${CORE_MODULES}).cpp$")
  add_library(cold OBJECT ${COLD_SOURCES})
  target_compile_options(cold PRIVATE -Os)
  target_link_libraries(cold PRIVATE common)
  target_sources(core PRIVATE $<TARGET_OBJECTS:cold>)
  # The bindings go without, since clang-tidy reads their commands.
  foreach(library core cold)
    target_precompile_headers(${library} PRIVATE
      cpp/support/outlined_throw.hpp cpp/support/precompiled.hpp)
  endforeach()
  target_precompile_headers(models REUSE_FROM core)
  # Every user downloads the core module, so its bindings are as small as they can be.
  foreach(module core extras)
    add_executable(${module}_wasm ${${module}_BINDINGS})
    set_target_properties(${module}_wasm PROPERTIES OUTPUT_NAME ${module})
    target_compile_options(${module}_wasm PRIVATE $<IF:$<STREQUAL:${module},core>,-Oz,-Os>
      -include${PROJECT_SOURCE_DIR}/cpp/support/outlined_throw.hpp)
    target_link_libraries(${module}_wasm PRIVATE models embind)
    # The glue leaves Node out, since its imports upset bundlers. Node is handed the bytes.
    target_link_options(${module}_wasm PRIVATE -O3 -msimd128 -fwasm-exceptions -Wno-version-check
      -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
      -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sMALLOC=emmalloc
      --emit-tsd=${module}.d.ts)
  endforeach()
  return()
endif()

set(GOOGLETEST ${SOURCES_DIR}/googletest/googletest)
add_library(gtest STATIC ${GOOGLETEST}/src/gtest-all.cc ${GOOGLETEST}/src/gtest_main.cc)
target_include_directories(gtest SYSTEM PUBLIC ${GOOGLETEST}/include PRIVATE ${GOOGLETEST})

file(GLOB TEST_SOURCES CONFIGURE_DEPENDS tests/core/*_test.cpp)
add_executable(core_tests ${TEST_SOURCES})
target_link_libraries(core_tests PRIVATE models gtest)
set_target_properties(core_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
target_compile_definitions(core_tests PRIVATE MODELS_DIR="${PROJECT_SOURCE_DIR}/cpp/models")

add_executable(native_notes tests/core/native_notes.cpp)
target_link_libraries(native_notes PRIVATE models)

add_custom_target(check COMMAND core_tests --gtest_brief=1 DEPENDS native_notes)
