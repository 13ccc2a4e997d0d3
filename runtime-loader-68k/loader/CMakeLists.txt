# The loader. wildloader.s includes all the other files.
wild_runtime_folder(loader
  USES format
  AMIGA_SOURCES wildloader.s)
