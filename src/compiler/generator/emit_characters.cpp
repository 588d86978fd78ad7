#include <algorithm>
#include <string>
#include <vector>

#include "compiler/analysis/values.hpp"
#include "compiler/automata/encoding.hpp"
#include "compiler/cpp_text.hpp"
#include "compiler/generator/emit.hpp"

namespace urigram::compiler {
namespace {

void write_char_set(const std::string& name, const std::vector<Range>& values, std::ostream& out) {
  out << "inline constexpr CharSet " << name << "{R\"set(";
  for (const Range& range : values) {
    for (char32_t c = range.first; c <= range.last; ++c) out << static_cast<char>(c);
  }
  out << ")set\"};\n";
}

void write_ascii_sets(const Grammar& grammar, std::ostream& out) {
  out << "// The characters that can stand unescaped in each rule.\nnamespace urigram::chars {\n\n";
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    const std::vector<Range> values = unescaped_values(grammar, rule);
    const bool is_printable_ascii =
        !values.empty() && values.front().first >= ' ' && values.back().last <= '~';
    if (is_printable_ascii) write_char_set(identifier(grammar[rule].name), values, out);
  }
  out << "\n// RFC 3986 section 3.2.\ninline constexpr CharSet authority_ends = gen_delims - "
         "authority;\n";
  out << "\n}  // namespace urigram::chars\n\n";
}

void write_code_point_sets(const Grammar& grammar, std::ostream& out) {
  out << "namespace urigram::code_points {\n\n";
  for (const char* name : {"ucschar", "iprivate", "bidi-formatting", "unseen", "control"}) {
    const std::vector<Range> values = unescaped_values(grammar, grammar.find(name).value());
    out << "inline constexpr CodePointSet<" << values.size() << "> " << identifier(name) << "{{{\n";
    for (const Range& range : values) {
      out << std::hex << "    {0x" << std::uint32_t{range.first} << ", 0x"
          << std::uint32_t{range.last} << "},\n"
          << std::dec;
    }
    out << "}}};\n";
  }
  out << "\n}  // namespace urigram::code_points\n\n";
}

// The first bytes after which any continuation bytes, the first of them in `second`, make a
// character that every component of an IRI may hold.
std::vector<int> sure_leads(const Grammar& grammar, ByteRange second) {
  const auto values_of = [&](const char* name) {
    return unescaped_values(grammar, grammar.find(name).value());
  };
  std::vector<int> leads;
  for (const Range& range : without(values_of("ucschar"), values_of("bidi-formatting"))) {
    for (const ByteSequence& sequence : encode(range, Encoding::utf8)) {
      // The kernel counts continuation bytes for two and three bytes only.
      if (sequence.size() > 3) continue;
      const bool ends_in_anything =
          std::all_of(sequence.begin() + 2, sequence.end(),
                      [](auto bytes) { return bytes.first == 0x80 && bytes.last == 0xBF; });
      if (!ends_in_anything || sequence[1].first > second.first || sequence[1].last < second.last) {
        continue;
      }
      for (int lead = sequence[0].first; lead <= sequence[0].last; ++lead) leads.push_back(lead);
    }
  }
  return leads;
}

void write_lead_table(const char* name, const std::vector<int>& leads, std::ostream& out) {
  std::vector<int> nibbles(16);
  for (const int lead : leads) nibbles[lead % 16] |= 1 << (lead / 16 % 8);
  out << "alignas(16) inline constexpr CharSet::NibbleTable " << name << "{"
      << number_rows(nibbles, 16) << "};\n";
}

}  // namespace

void emit_characters(const Grammar& grammar, std::ostream& out) {
  out << "#pragma once\n\n#include \"simd/char_set.hpp\"\n\n";
  write_ascii_sets(grammar, out);
  write_code_point_sets(grammar, out);
  out << "// UTF-8 lead bytes, less their top bit, that can only start a ucschar that RFC 3987 "
         "4.1\n"
         "// allows, given the range of the second byte.\nnamespace urigram::sure_leads {\n\n";
  write_lead_table("before_80_to_9f", sure_leads(grammar, {0x80, 0x9F}), out);
  write_lead_table("before_a0_to_bf", sure_leads(grammar, {0xA0, 0xBF}), out);
  out << "\n}  // namespace urigram::sure_leads\n";
}

}  // namespace urigram::compiler
