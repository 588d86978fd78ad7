// The input's bytes choose a grammar and texts for it. The grammar is compiled, and its header is
// built and run, so each input takes about a tenth of a second.

#include "fuzz/support/law.hpp"
#include "tests/compiled/trial.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram::oracle;
  const std::string_view input = urigram::fuzz::as_text(data, size);
  // A seeded stream goes on where the bytes end, so that a short input has varied texts too.
  const Chooser first = chooser_of(input);
  const Chooser rest =
      seeded_chooser(static_cast<std::uint32_t>(std::hash<std::string_view>()(input)));
  const Chooser choose = [&](std::size_t limit) {
    return size > 0 ? (--size, first(limit)) : rest(limit);
  };
  const std::size_t kind = choose(3);
  const char* const flags[] = {"-O0", "-march=native", "-DURIGRAM_NO_VECTORS"};
  const std::string flag = flags[choose(std::size(flags))];
  Trial trial;
  try {
    trial.add(kind == 0 ? subject_with_runs(choose)
                        : random_subject(choose, kind == 1 ? Recursion::none : Recursion::any));
  } catch (const urigram::compiler::GrammarError&) {
    return 0;
  }
  const std::string disagreement = trial.disagreement({flag});
  urigram::fuzz::require(disagreement.empty(), disagreement.c_str());
  return 0;
}
