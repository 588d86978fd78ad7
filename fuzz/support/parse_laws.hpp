#pragma once

// What must hold of every parse, for the harness and the tests.

#include <cstdlib>
#include <string>
#include <string_view>
#include <urigram/isa.hpp>
#include <urigram/parse.hpp>
#include <vector>

#include "simd/dispatch.hpp"

namespace urigram::fuzz {

/// `scalar`, which is the automaton alone, comes first and the best comes last. A run that names a
/// kernel in `URIGRAM_ISA` is about that one alone.
inline const std::vector<Isa>& available_isas() {
  static const std::vector<Isa> isas = [] {
    std::vector<Isa> all{Isa::scalar, Isa::neon, Isa::avx2, Isa::avx512};
    const char* const named = std::getenv("URIGRAM_ISA");
    std::erase_if(all, [&](Isa isa) {
      return !is_available(isa) ||
             (named != nullptr && isa != Isa::scalar && name_of(isa) != named);
    });
    return all;
  }();
  return isas;
}

inline Result<View> parse_on(Isa isa, std::string_view text, Rule rule, Bidi bidi = Bidi::refuse) {
  activate(isa);
  return parse(text, rule, bidi);
}

inline bool same_outcome(const Result<View>& a, const Result<View>& b) {
  if (a && b) return a->layout() == b->layout();
  return !a && !b && a.error().offset == b.error().offset && a.error().code == b.error().code &&
         a.error().component == b.error().component;
}

/// RFC 3986 section 5.3.
inline std::string reassembled(const View& view) {
  const auto part = [](const char* before, View::OptionalText component, const char* after) {
    return component ? before + std::string(*component) + after : "";
  };
  return part("", view.scheme(), ":") + (view.host() ? "//" : "") + part("", view.user(), "") +
         part(":", view.password(), "") + (view.userinfo() ? "@" : "") + part("", view.host(), "") +
         part(":", view.port(), "") + std::string(view.path()) + part("?", view.query(), "") +
         part("#", view.fragment(), "");
}

/// Whether every kernel gives what `verdict`, the plain matcher's, says.
template <class Verdict>
bool agrees_with(const Verdict& verdict, std::string_view text, Rule rule, Bidi bidi) {
  for (const Isa isa : available_isas()) {
    const Result<View> view = parse_on(isa, text, rule, bidi);
    const bool agrees = view ? verdict.valid && view->layout() == verdict.layout &&
                                   view->host_kind() == verdict.host_kind
                             : !verdict.valid && view.error().offset == verdict.offset;
    if (!agrees) return false;
  }
  return true;
}

}  // namespace urigram::fuzz
