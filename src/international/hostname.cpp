#include <algorithm>
#include <urigram/hostname.hpp>
#include <utility>

#include "automaton/refusal.hpp"
#include "generated/characters.hpp"
#include "generated/hostname_table.hpp"
#include "international/idna.hpp"
#include "international/idna2008.hpp"
#include "international/labels.hpp"
#include "international/uts46.hpp"

namespace urigram {
namespace {

/// 255 octets in the DNS (RFC 1035 section 2.3.4), less the first length and the empty root.
constexpr std::size_t max_hostname_size = 253;

Status check_hostname_syntax(std::string_view name, Table::State start, std::string_view rule,
                             std::string_view citation) {
  using hostname_table::table;
  const Table::Progress stop = table.advance({start}, name);
  if (table.accepts(stop, name)) return {};
  return refusal(name, stop.offset, rule, citation, expected_at(table, stop.state), true);
}

bool is_dotted_decimal(std::string_view name) {
  constexpr CharSet digits_and_dots = chars::digit | CharSet(".");
  return std::ranges::all_of(name, [&](char c) { return digits_and_dots.contains(c); }) &&
         std::ranges::count(name, '.') == 3;
}

/// The rule of IDNA2008 that a label breaks, once UTS #46 has taken the name.
std::optional<std::string> fault_of(std::string_view label, bool is_ascii_name) {
  if (!is_ascii(label)) return idna2008::broken_rule(label);
  if (!idna::has_ace_prefix(label)) {
    if (is_ascii_name || label.find("--", 2) != 2) return std::nullopt;
    return "has hyphens in its third and fourth places (RFC 5890 section 2.3.2.3)";
  }
  TextBuffer unicode;
  TextBuffer again;
  if (uts46::append_to_unicode(unicode, label) == 0 &&
      uts46::append_to_ascii(again, unicode.view()) == 0 &&
      ascii::equal_ignoring_case(again.view(), label)) {
    return idna2008::broken_rule(unicode.view());
  }
  return "starts with \"xn--\" but is no A-label (RFC 5890 section 2.3.2.1)";
}

/// What the grammar cannot say of a name that it takes.
Status check_beyond_syntax(std::string_view name) {
  const bool is_ascii_name = is_ascii(name);
  if (is_ascii_name && name.size() > max_hostname_size) {
    return idna::refusal("name", name, 0, "is longer than 253 characters (RFC 1035 section 2.3.4)");
  }
  if (is_dotted_decimal(name)) {
    return idna::refusal("name", name, 0, "has the form of an address (RFC 1123 section 2.1)");
  }
  if (is_ascii_name && name.find("--") == std::string_view::npos) return {};
  // This has the lengths in ASCII, the hyphens, and the bidi and CONTEXTJ rules.
  TextBuffer unused;
  if (Status converts = idna::append_processed(unused, name); !converts) return converts;
  for (idna::Labels labels(name); labels.next();) {
    if (const std::optional<std::string> fault = fault_of(labels.label(), is_ascii_name)) {
      return idna::refusal("label", labels.label(), labels.offset(), *fault);
    }
  }
  return {};
}

}  // namespace

Status check_hostname(std::string_view name) {
  using namespace hostname_table;
  const Status syntax = check_hostname_syntax(name, hostname, "hostname", citation::hostname);
  return syntax ? check_beyond_syntax(name) : syntax;
}

Status check_idn_hostname(std::string_view name) {
  using namespace hostname_table;
  if (is_ascii(name)) return check_hostname(name);
  const Status syntax =
      check_hostname_syntax(name, idn_hostname, "idn-hostname", citation::idn_hostname);
  return syntax ? check_beyond_syntax(name) : syntax;
}

Result<std::string> domain_to_ascii(std::string_view name) {
  TextBuffer converted;
  if (const Status status = idna::append_processed(converted, name); !status) return status.error();
  return std::move(converted).take();
}

Result<std::string> domain_to_unicode(std::string_view name, MixedScripts mixed) {
  Result<std::string> converted = domain_to_ascii(name);
  if (!converted) return converted;
  TextBuffer shown;
  if (mixed == MixedScripts::keep_ascii) {
    return idna::append_unicode(shown, *converted) ? std::move(shown).take() : *converted;
  }
  for (idna::Labels labels(*converted); labels.next();) {
    const std::string_view label = labels.label();
    if (!idna::has_ace_prefix(label) || uts46::append_to_unicode(shown, label) != 0) {
      shown.write(label);
    }
    shown.write(labels.dot());
  }
  return std::move(shown).take();
}

}  // namespace urigram
