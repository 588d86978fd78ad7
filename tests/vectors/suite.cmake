urigram_test_suite(vectors urigram_oracle urigram_testing)
add_test(NAME vectors_oracle COMMAND test_vectors --report_level=short
                                     --run_test=suites/the_plain_matcher_agrees_with_every_expected_answer)

add_executable(mutation_score)
urigram_own_code(mutation_score)
urigram_add_folders(mutation_score tests/vectors/score)
target_link_libraries(mutation_score PRIVATE urigram_oracle urigram_testing)
add_test(NAME mutation_score COMMAND mutation_score URI-reference 101)
