# The public headers for C and assembly.
wild_runtime_folder(include
  USES loader)
