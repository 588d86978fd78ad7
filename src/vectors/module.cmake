urigram_add_folders(urigram_testing src/vectors/model src/vectors/random src/vectors/suite
                    src/vectors)
