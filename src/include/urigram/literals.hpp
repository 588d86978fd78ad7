#pragma once

// References that are checked as the program is compiled:
//
//     using namespace urigram::literals;
//     constexpr auto home = "https://example.org/a"_uri;

#include <cstddef>
#include <string_view>
#include <urigram/parse.hpp>

namespace urigram {
namespace detail {

/// A string literal as a template argument, which lasts as long as the program.
template <std::size_t Size>
struct ReferenceLiteral {
  constexpr ReferenceLiteral(const char (&literal)[Size]) noexcept {
    for (std::size_t i = 0; i < Size; ++i) bytes[i] = literal[i];
  }
  constexpr std::string_view text() const noexcept { return {bytes, Size - 1}; }

  char bytes[Size]{};
};

/// A compiler prints the arguments of the template in which an assertion fails.
template <std::size_t Offset, char Found, bool IsIri>
constexpr void refuse_literal_at_offset() noexcept {
  static_assert(IsIri || static_cast<unsigned char>(Found) < 0x80,
                "urigram: a _uri literal is ASCII only, so escape the character or use _iri");
  static_assert(IsIri || static_cast<unsigned char>(Found) >= 0x80,
                "urigram: this literal is not a URI reference (RFC 3986); the arguments of "
                "refuse_literal_at_offset give the place and the character");
  static_assert(!IsIri,
                "urigram: this literal is not an IRI reference (RFC 3987); the arguments of "
                "refuse_literal_at_offset give the place and the character");
}

template <ReferenceLiteral Literal, Rule Start>
constexpr View view_of_literal() noexcept {
  constexpr std::size_t fault = constant::fault_in(Literal.text(), Start, Bidi::refuse);
  if constexpr (fault == constant::no_fault) {
    constexpr View view = ConstantView::of(Literal.text(), constant::layout_of(Literal.text()));
    return view;
  } else {
    refuse_literal_at_offset<fault, Literal.bytes[fault], is_iri_rule(Start)>();
    return {};
  }
}

}  // namespace detail

inline namespace literals {

/// A URI reference. An invalid one does not compile, and a valid one costs nothing at run time.
template <detail::ReferenceLiteral Literal>
constexpr View operator""_uri() noexcept {
  return detail::view_of_literal<Literal, Rule::uri_reference>();
}

/// The same for an IRI reference, in UTF-8.
template <detail::ReferenceLiteral Literal>
constexpr View operator""_iri() noexcept {
  return detail::view_of_literal<Literal, Rule::iri_reference>();
}

}  // namespace literals
}  // namespace urigram
