# The world tree, frames, input and events.
wild_runtime_folder(core
  USES include
  SOURCES
    action.cpp
    calendar.cpp
    frames.cpp
    game.cpp
    input.cpp
    instantiate.cpp
    memory.cpp
    motion.cpp
    names.cpp
    objects.cpp
    pose.cpp
    sines.cpp
    tree.cpp
    windows.cpp
  HOST_SOURCES twins.cpp
  OFFSETS offsets.cpp
  AMIGA_SOURCES turn.s)
