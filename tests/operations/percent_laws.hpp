#pragma once

// What holds for the percent-coding of any bytes. The property test and the fuzzer both check it.

#include <string>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/percent.hpp>

#include "text/percent.hpp"

namespace urigram::laws {

inline bool holds_text(const Result<std::string>& result, std::string_view text) {
  return result && *result == text;
}

inline void check_percent_coding(std::string_view text, void (*require)(bool, const char*)) {
  struct Place {
    Component component;
    Production in_uri;
    Production in_iri;
  };
  for (const Place place : {Place{Component::userinfo, Production::userinfo, Production::iuserinfo},
                            {Component::host, Production::host, Production::ihost},
                            {Component::path, Production::path, Production::ipath},
                            {Component::query, Production::query, Production::iquery},
                            {Component::fragment, Production::fragment, Production::ifragment}}) {
    const std::string encoded = percent_encode(text, place.component);
    require(check(encoded, place.in_uri).has_value(), "encoded text fits its component");
    require(holds_text(percent_decode(encoded), text), "decoding undoes encoding");

    percent::Kept kept(percent::unescaped_in(place.component));
    kept.iri_component = place.component;
    std::string in_iri;
    percent::append_escaped(in_iri, text, kept);
    require(check(in_iri, place.in_iri).has_value(), "text escaped for an IRI fits its component");
    require(holds_text(percent_decode(in_iri), text), "decoding undoes escaping for an IRI");

    kept.escapes = true;
    std::string again;
    percent::append_escaped(again, in_iri, kept);
    require(again == in_iri, "valid text needs no more escapes");
  }
  require(holds_text(form_decode(form_encode(text)), text), "form decoding undoes form encoding");

  const Result<std::string> decoded = percent_decode(text);
  require(decoded || (text[decoded.error().offset] == '%' &&
                      percent_decode(text.substr(0, decoded.error().offset))),
          "decoding fails at the first stray percent sign");
}

}  // namespace urigram::laws
