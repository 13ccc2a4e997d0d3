# Builds a libFuzzer program for each kind of input. scripts/sanitize seeds and runs them.
add_library(fuzz-common OBJECT fuzz.cpp ../rig/play.cpp)
target_link_libraries(fuzz-common PUBLIC wild fmt::fmt glm::glm)
target_include_directories(fuzz-common PUBLIC .. ${wild_include_paths})

foreach(target iff image save script values wabl)
  if(WILD_SANITIZE)
    add_executable(fuzz-${target} ${target}.cpp)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
  else()
    # There is no libFuzzer to link with, but the target still gives clang-tidy the file's flags.
    add_library(fuzz-${target} OBJECT EXCLUDE_FROM_ALL ${target}.cpp)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE fuzz-common)
endforeach()
