# The mutator serves the harnesses that read references. Their names come before this one's.
if(URIGRAM_FUZZERS)
  foreach(reader IN ITEMS international operations parse repair sri_round_trip)
    target_sources(fuzz_${reader} PRIVATE support/grammar_mutator.cpp)
  endforeach()
endif()
