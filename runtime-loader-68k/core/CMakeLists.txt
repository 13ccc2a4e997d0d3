# The world tree, frames, input and events.
wild_runtime_folder(core
  UNCHECKED
  USES include
  SOURCES
    handover.cpp
    input.cpp
    make_nodes.cpp
    memory.cpp
    pose.cpp
    simulation.cpp
    tables.cpp
    tree.cpp
  OFFSETS offsets.cpp
  AMIGA_SOURCES turn.s)
