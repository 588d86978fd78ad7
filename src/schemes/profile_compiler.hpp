#pragma once

// From the ABNF of a profile to its tables: ahead of time for the built-in schemes, and at run time
// for the users'.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <vector>

#include "compiler/automata/automaton.hpp"
#include "compiler/grammar.hpp"
#include "schemes/profile.hpp"

namespace urigram {

/// Owns what a `Profile` views.
struct CompiledProfile {
  struct Scheme {
    std::string name;
    std::optional<std::uint16_t> default_port{};
  };

  Profile view(std::string_view scheme) const noexcept {
    const auto start = [this](std::size_t i) {
      return static_cast<Profile::State>(i < automaton.starts.size() ? automaton.starts[i]
                                                                     : Profile::dead);
    };
    return {automaton.table(flags), scheme, citation, source, host_is_domain, start(0), start(1)};
  }

  std::string source;
  std::vector<Scheme> schemes;
  bool empty_path_is_root = false;
  std::string citation;
  bool host_is_domain = false;
  /// Its starts are `scheme-part` and, if there is one, `domain-prefix`.
  compiler::Automaton automaton;
  std::vector<std::uint8_t> flags;
};

/// In lower case, the one ASCII string that `expression` matches, if that is all it matches.
std::optional<std::string> literal_of(const compiler::Expression& expression);

/// `base` has the rules of RFC 3986 and of grammar/schemes/common.abnf.
Result<CompiledProfile, compiler::GrammarError> compile_profile(std::string_view text,
                                                                const std::string& file,
                                                                const compiler::Grammar& base);

}  // namespace urigram
