urigram_add_folders(urigram_core src/editing)
