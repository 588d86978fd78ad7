urigram_add_folders(urigram_urigram src/ast)
