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
  Profile view(std::string_view scheme) const noexcept {
    return {scheme,      citation,           host_is_domain,
            scheme_part, domain_prefix,      byte_classes.data(),
            class_count, transitions.data(), traits.data()};
  }

  std::vector<std::string> schemes;
  /// One for each of `schemes`.
  std::vector<std::optional<std::uint16_t>> default_ports;
  bool empty_path_is_root = false;

  compiler::Automaton automaton;
  std::string citation;
  bool host_is_domain = false;
  Profile::State scheme_part = Profile::dead;
  Profile::State domain_prefix = Profile::dead;
  std::vector<std::uint8_t> byte_classes;
  std::size_t class_count = 0;
  std::vector<Profile::State> transitions;
  std::vector<std::uint8_t> traits;
};

/// `base` has the rules of RFC 3986 and of grammar/schemes/common.abnf.
Result<CompiledProfile, compiler::GrammarError> compile_profile(std::string_view text,
                                                                const std::string& file,
                                                                const compiler::Grammar& base);

}  // namespace urigram
