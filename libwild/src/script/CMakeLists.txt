# The script compiler. compile_scripts.cpp explains how its files fit together.
wild_library_folder(script
  USES graph include
  SOURCES
    bind_objects.cpp
    code_generator.cpp
    compile_scripts.cpp
    lexer.cpp
    local_scope.cpp
    natives.cpp
    parse_body.cpp
    parse_constants.cpp
    parse_expressions.cpp
    parse_members.cpp
    parse_modules.cpp
    parse_names.cpp
    parse_statements.cpp
    scene_objects.cpp
    symbols.cpp
    token_cursor.cpp
    type_check.cpp)
