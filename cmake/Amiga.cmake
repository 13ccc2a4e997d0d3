# Builds 68000 code with Debian's cross tools, from within the host's build. CMake has only one compiler for each
# language, so every step here is a custom command.
find_program(WILD_M68K_AS m68k-linux-gnu-as REQUIRED)
find_program(WILD_M68K_LD m68k-linux-gnu-ld REQUIRED)
find_program(WILD_M68K_OBJCOPY m68k-linux-gnu-objcopy REQUIRED)
find_program(WILD_M68K_CXX m68k-linux-gnu-g++ REQUIRED)

set(wild_amiga_dir ${PROJECT_BINARY_DIR}/amiga)
set(wild_amiga_includes ${wild_runtime_include_paths} ${PROJECT_SOURCE_DIR}/tests)
list(TRANSFORM wild_amiga_includes PREPEND -I)
file(MAKE_DIRECTORY ${wild_amiga_dir})

# gcc takes odd addresses to be legal. The last three flags stop it from merging byte accesses into words.
set(wild_m68k_flags -m68000 -std=c++23 -ffreestanding -fomit-frame-pointer -fno-exceptions -fno-rtti
                    -fno-threadsafe-statics -fno-delete-null-pointer-checks -fno-pic -g -ffunction-sections -fdata-sections
                    -fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize)
set(wild_m68k_for_size -Os -fno-move-loop-invariants -fno-tree-loop-im -fno-caller-saves)
set(wild_m68k_for_speed -O2)

# Makes the assembly include `output` from a C++ source that lists offsets and constants with the macros of
# runtime-loader-68k/core/asm_offsets.hpp.
function(wild_amiga_offsets output source)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE source_name)
  set(script ${PROJECT_SOURCE_DIR}/cmake/AsmOffsets.cmake)
  add_custom_command(OUTPUT ${output}
                     COMMAND ${WILD_M68K_CXX} ${wild_m68k_flags} -g0 ${wild_warnings} ${wild_amiga_includes}
                             -MD -MF ${output}.d -MT ${output} -S ${source} -o ${output}.txt
                     COMMAND ${CMAKE_COMMAND} -DINPUT=${output}.txt -DOUTPUT=${output} -DSOURCE=${source_name}
                             -P ${script}
                     DEPENDS ${source} ${script} DEPFILE ${output}.d COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Compiles or assembles each of SOURCES, and sets `result` to the ELF objects.
#   SWITCHES  NAME=number, defined for both C++ and assembly.
#   HOT       The C++ sources that are built for speed rather than size.
#   OFFSETS   A C++ source from which to make the offsets.i that the assembly sources include.
function(wild_amiga_objects result name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "OFFSETS" "SOURCES;SWITCHES;HOT")
  set(directory ${CMAKE_CURRENT_BINARY_DIR}/${name}.dir)
  file(MAKE_DIRECTORY ${directory})
  list(TRANSFORM arg_SWITCHES PREPEND --defsym= OUTPUT_VARIABLE assembly_switches)
  list(TRANSFORM arg_SWITCHES PREPEND -D OUTPUT_VARIABLE cpp_switches)
  set(offsets)
  if(arg_OFFSETS)
    set(offsets ${directory}/offsets.i)
    wild_amiga_offsets(${offsets} ${arg_OFFSETS})
  endif()

  set(objects)
  foreach(source ${arg_SOURCES})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME file)
    cmake_path(GET source PARENT_PATH folder)
    set(object ${directory}/${file}.o)
    set(inputs ${source})
    if(file MATCHES "\\.s$")
      set(command ${WILD_M68K_AS} --mri -m68000 --fatal-warnings ${assembly_switches} -I${folder} -I${directory}
                  --MD ${object}.d)
      list(APPEND inputs ${offsets})
    else()
      set(level ${wild_m68k_for_size})
      if(file IN_LIST arg_HOT)
        set(level ${wild_m68k_for_speed})
      endif()
      set(command ${WILD_M68K_CXX} ${level} ${wild_m68k_flags} ${wild_warnings} ${cpp_switches} -MD -MF ${object}.d -c)
    endif()
    add_custom_command(OUTPUT ${object} COMMAND ${command} ${wild_amiga_includes} ${source} -o ${object}
                       DEPENDS ${inputs} DEPFILE ${object}.d COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

# Builds objects that several programs share, as the target amiga-<name>. It takes the arguments of
# wild_amiga_objects. A program names the objects with LINK <name>.
function(wild_amiga_library name)
  wild_amiga_objects(objects ${name} ${ARGN})
  add_custom_target(amiga-${name} DEPENDS ${objects})
  set_target_properties(amiga-${name} PROPERTIES WILD_OBJECTS "${objects}")
endfunction()

# Makes amiga/<name>, an executable that starts at its first source, and amiga/<name>.elf, which is the same program
# with its symbols. SOURCES and SWITCHES are those of wild_amiga_objects.
#   LINK    Names of wild_amiga_library.
#   OBJECT  Makes a hunk object instead, for a game to link, and for <stem>.o also the ELF object <stem>-elf.o.
function(wild_amiga_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OBJECT" "" "SOURCES;SWITCHES;LINK")
  wild_amiga_objects(objects ${name} SOURCES ${arg_SOURCES} SWITCHES ${arg_SWITCHES})
  list(TRANSFORM arg_LINK PREPEND amiga- OUTPUT_VARIABLE libraries)
  foreach(library ${libraries})
    get_target_property(shared_objects ${library} WILD_OBJECTS)
    list(APPEND objects ${shared_objects})
  endforeach()

  set(program ${wild_amiga_dir}/${name})
  set(script ${PROJECT_SOURCE_DIR}/cmake/amiga.ld)
  set(link_options --gc-sections -e start)
  set(hunk_options)
  set(hide_symbols)
  set(elf_object)
  if(arg_OBJECT)
    set(link_options -e 0)
    set(hunk_options --object)
    # Only the public names stay global. The compiler's own helpers must not clash with a game's C library, so they are
    # hidden in the hunk object and weak in the ELF object.
    set(keep_public --wildcard -G wild_* -G _wild_* -G Wild* -G test_*)
    set(weaken_helpers -G __*i3 -G mem* -G strlen -W __*i3 -W mem* -W strlen)
    set(hide_symbols COMMAND ${WILD_M68K_OBJCOPY} ${keep_public} ${program}.elf)
    string(REGEX REPLACE "\\.o$" -elf.o elf_object ${program})
    # Each assembly source keeps a section of its own, so that a game's linker can drop those that it never calls.
    add_custom_command(OUTPUT ${elf_object}
                       COMMAND ${WILD_M68K_LD} -r -z noexecstack --force-group-allocation --unique=.text ${objects}
                               -o ${elf_object}
                       COMMAND ${WILD_M68K_OBJCOPY} ${keep_public} ${weaken_helpers} ${elf_object}
                       DEPENDS ${objects} VERBATIM)
  endif()
  add_custom_command(OUTPUT ${program} BYPRODUCTS ${program}.elf
                     COMMAND ${WILD_M68K_LD} -q -T ${script} -z noexecstack --no-warn-rwx-segments ${link_options}
                             ${objects} -o ${program}.elf
                     ${hide_symbols}
                     COMMAND wildhunk ${hunk_options} ${program}.elf -o ${program}
                     DEPENDS ${objects} ${script} wildhunk VERBATIM)
  add_custom_target(amiga-${name} ALL DEPENDS ${program} ${elf_object})
  if(libraries)
    add_dependencies(amiga-${name} ${libraries})
  endif()
endfunction()
