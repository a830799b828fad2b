# score.wasm is a small separate module, which js/score instantiates synchronously to write a score.
# It also has the score follower, whose interface is synchronous too.
# Its input is validated beforehand, so it is built without exception handling.
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS "")
set(FLAGS -Oz -msimd128 -Wno-version-check)

file(GLOB SOURCES CONFIGURE_DEPENDS *.cpp)
# Chord recognition runs in core.wasm.
list(FILTER SOURCES EXCLUDE REGEX "/source_chords.cpp$")
add_executable(score_wasm ${SOURCES} ../bindings/score_wasm.cpp
  ../bindings/follower_wasm.cpp ../alignment/position_tracker.cpp
  ../network/model.cpp ../network/sequence.cpp ../support/kernels.cpp)
set_source_files_properties(../support/kernels.cpp PROPERTIES COMPILE_OPTIONS -O3)
# A unity build is smaller, and compiles in a fraction of the time.
set_target_properties(score_wasm PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  OUTPUT_NAME score SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(score_wasm PRIVATE ..)
target_include_directories(score_wasm SYSTEM PRIVATE ${SOURCES_DIR}/eigen)
target_compile_definitions(score_wasm PRIVATE NDEBUG EIGEN_NO_IO)
target_compile_options(score_wasm PRIVATE ${FLAGS} -msse2 -ffp-contract=off -fno-rtti
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=." -Wno-c23-extensions)
set(EXPORTS _malloc _engrave _arrangeChart _computeKeyShift _shiftChordNote _findChordShape
  _createFollower _pushFollowerOnset _computeFollowerConfidence)
list(JOIN EXPORTS , EXPORTS)
target_link_options(score_wasm PRIVATE ${FLAGS} --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
  -sINITIAL_HEAP=1MB -sFILESYSTEM=0 -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=${EXPORTS})
