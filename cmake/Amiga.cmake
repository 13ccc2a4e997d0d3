# Builds 68000 code with Debian's cross tools, from within the host's build.
find_program(WILD_M68K_AS m68k-linux-gnu-as REQUIRED)
find_program(WILD_M68K_LD m68k-linux-gnu-ld REQUIRED)
find_program(WILD_M68K_OBJCOPY m68k-linux-gnu-objcopy REQUIRED)
find_program(WILD_M68K_CXX m68k-linux-gnu-g++ REQUIRED)

set(wild_amiga_dir ${PROJECT_BINARY_DIR}/amiga)
set(wild_amiga_includes ${wild_runtime_include_paths} ${PROJECT_SOURCE_DIR}/tests)
list(TRANSFORM wild_amiga_includes PREPEND -I)
file(MAKE_DIRECTORY ${wild_amiga_dir})

# gcc takes odd addresses to be legal. The last three flags stop it from merging byte accesses into words.
set(wild_m68k_flags -m68000 -std=c++20 -ffreestanding -fomit-frame-pointer -fno-exceptions -fno-rtti
                    -fno-threadsafe-statics -fno-delete-null-pointer-checks -fno-pic -g -ffunction-sections -fdata-sections
                    -fno-store-merging -fno-expensive-optimizations -fno-tree-vectorize)

# Compiles or assembles each source, and sets `result` to the ELF objects. HOT sources are built for speed.
function(wild_amiga_objects result name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;SWITCHES;HOT")
  set(objects)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}.dir)
  foreach(source ${arg_SOURCES})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME file)
    cmake_path(GET source PARENT_PATH folder)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.dir/${file}.o)
    if(file MATCHES "\\.s$")
      list(TRANSFORM arg_SWITCHES PREPEND --defsym= OUTPUT_VARIABLE switches)
      set(command ${WILD_M68K_AS} --mri -m68000 --fatal-warnings ${switches} -I${folder} --MD ${object}.d)
    else()
      list(TRANSFORM arg_SWITCHES PREPEND -D OUTPUT_VARIABLE switches)
      set(level -Os -fno-move-loop-invariants -fno-tree-loop-im -fno-caller-saves)
      if(file IN_LIST arg_HOT)
        set(level -O2)
      endif()
      set(command ${WILD_M68K_CXX} ${level} ${wild_m68k_flags} ${wild_warnings} ${switches} -MD -MF ${object}.d -c)
    endif()
    add_custom_command(OUTPUT ${object} COMMAND ${command} ${wild_amiga_includes} ${source} -o ${object}
                       DEPENDS ${source} DEPFILE ${object}.d COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

# Builds objects that several programs share, as the target amiga-<name>. A program names them with LINK <name>.
function(wild_amiga_library name)
  wild_amiga_objects(objects ${name} ${ARGN})
  add_custom_target(amiga-${name} DEPENDS ${objects})
  set_target_properties(amiga-${name} PROPERTIES WILD_OBJECTS "${objects}")
endfunction()

# Makes amiga/<name>: an executable that starts at its first source, or with OBJECT a hunk object and, for
# <stem>.o, the ELF object <stem>-elf.o. amiga/<name>.elf is the same with its symbols. SWITCHES are NAME=number.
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
  set(link --gc-sections -e start)
  set(convert)
  set(elf)
  set(hide)
  if(arg_OBJECT)
    set(link -e 0)
    # The compiler's own helpers must not clash with a game's C library: they are hidden, or in ELF weak.
    set(helpers -G __*i3 -G mem* -G strlen -W __*i3 -W mem* -W strlen)
    set(ours --wildcard -G wild_* -G _wild_* -G Wild* -G test_*)
    set(hide COMMAND ${WILD_M68K_OBJCOPY} ${ours} ${program}.elf)
    set(convert --object)
    string(REGEX REPLACE "\\.o$" -elf.o elf ${program})
    add_custom_command(OUTPUT ${elf} COMMAND ${WILD_M68K_LD} -r -z noexecstack --force-group-allocation ${objects} -o ${elf}
                       COMMAND ${WILD_M68K_OBJCOPY} ${ours} ${helpers} ${elf} DEPENDS ${objects} VERBATIM)
  endif()
  add_custom_command(OUTPUT ${program} BYPRODUCTS ${program}.elf
                     COMMAND ${WILD_M68K_LD} -q -T ${script} -z noexecstack --no-warn-rwx-segments ${link} ${objects}
                             -o ${program}.elf
                     ${hide} COMMAND wildhunk ${convert} ${program}.elf -o ${program}
                     DEPENDS ${objects} ${script} wildhunk VERBATIM)
  add_custom_target(amiga-${name} ALL DEPENDS ${program} ${elf})
  if(libraries)
    add_dependencies(amiga-${name} ${libraries})
  endif()
endfunction()
