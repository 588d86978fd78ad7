#pragma once

// Each function writes one file of generated/ from the standard grammar.

#include <ostream>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// re2c definitions for every rule, with tags at the components.
void emit_re2c_rules(const Grammar& grammar, std::ostream& out);

/// The set of characters of every rule, and the vector kernel's tables for UTF-8.
void emit_characters(const Grammar& grammar, std::ostream& out);

/// What each start rule requires, and the section that defines each rule.
void emit_rules(const Grammar& grammar, std::ostream& out);

/// The automaton that explains refusals, labelled with components.
void emit_recognizer(const Grammar& grammar, std::ostream& out);

/// In the order of urigram::Rule.
inline constexpr const char* start_rules[] = {"URI",          "URI-reference", "absolute-URI",
                                              "relative-ref", "IRI",           "IRI-reference",
                                              "absolute-IRI", "irelative-ref"};

/// In the order of urigram::Production.
inline constexpr const char* productions[] = {
    "scheme", "authority", "userinfo", "host",     "IPv4address", "IPv6address",
    "port",   "path",      "query",    "fragment", "iauthority",  "iuserinfo",
    "ihost",  "ipath",     "iquery",   "ifragment"};

}  // namespace urigram::compiler
