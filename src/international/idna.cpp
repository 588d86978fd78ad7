#include "international/idna.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "generated/characters.hpp"
#include "international/labels.hpp"
#include "international/uts46.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::idna {
namespace {

constexpr CharSet host_label_chars = chars::alpha | chars::digit | CharSet("-_");

bool consists_of(std::string_view text, const CharSet& set) {
  return std::all_of(text.begin(), text.end(), [&](char c) { return set.contains(c); });
}

/// Labels such as `_sip` and `r3---sn` are at home in the DNS, but not in IDNA.
bool is_exempt(std::string_view label) {
  return consists_of(label, host_label_chars) && !has_ace_prefix(label) &&
         (label.find('_') != std::string_view::npos || label.find("--") != std::string_view::npos);
}

/// `name` with letters in place of each exempt label, so that ICU judges only its length.
std::string with_stand_ins(std::string_view name) {
  std::string masked(name);
  for (Labels labels(name); labels.next();) {
    const std::size_t size = labels.label().size();
    if (is_exempt(labels.label())) masked.replace(labels.offset(), size, size, 'a');
  }
  return masked;
}

void append_lower_cased(TextBuffer& out, std::string_view text) {
  out.end_at(std::transform(text.begin(), text.end(), out.room(text.size()), ascii::to_lower));
}

void append_without_stand_ins(TextBuffer& out, std::string_view converted, std::string_view name) {
  for (Labels given(name), made(converted); made.next();) {
    append_lower_cased(out,
                       given.next() && is_exempt(given.label()) ? given.label() : made.label());
    out.write(made.dot());
  }
}

/// ICU judges a whole name, so each label is tried alone to find the one at fault.
Error find_fault(std::string_view name, uts46::Faults faults) {
  // The bidi rule binds every label once one is right-to-left, as this Hebrew alef is.
  const std::string context = uts46::breaks_bidi_rule(faults) ? "\u05D0." : "a.";
  for (Labels labels(name); labels.next();) {
    if (labels.is_last() && labels.label().empty()) break;
    TextBuffer unused;
    const uts46::Faults own =
        uts46::append_to_ascii(unused, context + with_stand_ins(labels.label()) + ".a");
    if (own != 0) return refusal("label", labels.label(), labels.offset(), uts46::broken_rule(own));
  }
  return refusal("name", name, 0, uts46::broken_rule(faults));
}

/// For a name that has `faults` as it stands.
Status append_with_exemptions(TextBuffer& out, std::string_view name, uts46::Faults faults) {
  TextBuffer converted;
  if (const std::string masked = with_stand_ins(name); masked != name) {
    faults = uts46::append_to_ascii(converted, masked);
  }
  if (faults != 0) return find_fault(name, faults);
  append_without_stand_ins(out, converted.view(), name);
  return {};
}

bool is_number(std::string_view label) {
  return ascii::equal_ignoring_case(label.substr(0, 2), "0x")
             ? consists_of(label.substr(2), chars::hexdig)
             : consists_of(label, chars::digit);
}

}  // namespace

Error refusal(std::string_view what, std::string_view text, std::size_t offset,
              std::string_view rule) {
  constexpr std::size_t most_quoted = 100;
  const std::string_view start = utf8::truncated(text, most_quoted);
  return {ErrorCode::invalid_domain, offset, Component::host,
          "the domain " + std::string(what) + " \"" + printable(start) +
              (start.size() < text.size() ? "...\" " : "\" ") + std::string(rule)};
}

bool reads_as_ipv4(std::string_view name) noexcept {
  if (name.empty() || !chars::digit.contains(name.front())) return false;
  for (Labels labels(name); labels.next();) {
    if (!is_number(labels.label())) return false;
  }
  return true;
}

Status append_ascii(TextBuffer& out, std::string_view name) {
  if (!is_ascii(name)) return append_processed(out, name);
  out.write(name);
  return {};
}

Status append_processed(TextBuffer& out, std::string_view name) {
  if (name.size() > max_name_size) {
    return refusal("name", name, 0, "is longer than " + std::to_string(max_name_size) + " bytes");
  }
  const std::size_t start = out.size();
  if (const uts46::Faults faults = uts46::append_to_ascii(out, name); faults != 0) {
    if (Status status = append_with_exemptions(out, name, faults); !status) return status;
  }
  if (!reads_as_ipv4(out.view().substr(start)) || is_ascii(name)) return {};
  out.truncate(start);
  return address_in_disguise(name);
}

Error address_in_disguise(std::string_view name) {
  return refusal("name", name, 0, "would become an IPv4 address");
}

bool append_unicode(TextBuffer& out, std::string_view name) {
  if (name.size() > max_name_size || name.find("--") == std::string_view::npos) return false;
  TextBuffer unicode;
  // ICU judges lengths only on the way to ASCII, and a short name has none too long.
  if (name.size() > max_label_size || !is_ascii(name)) {
    if (!append_processed(unicode, name)) return false;
    unicode.truncate(0);
  }
  if (uts46::append_to_unicode(unicode, name) != 0 &&
      uts46::append_to_unicode(unicode, with_stand_ins(name)) != 0) {
    return false;
  }
  const std::size_t start = out.size();
  bool has_unicode = false;
  for (Labels given(name), made(unicode.view()); given.next() && made.next();) {
    if (has_ace_prefix(given.label()) && !is_ascii(made.label()) &&
        !uts46::mixes_scripts(made.label())) {
      out.write(made.label());
      has_unicode = true;
    } else {
      append_lower_cased(out, given.label());
    }
    out.write(given.dot());
  }
  if (!has_unicode) out.truncate(start);
  return has_unicode;
}

bool is_safe_to_show(std::string_view name) {
  TextBuffer converted;
  if (!append_ascii(converted, name)) return false;
  for (Labels labels(name); labels.next();) {
    if (is_ascii(labels.label())) continue;
    converted.truncate(0);
    if (uts46::append_to_unicode(converted, labels.label()) != 0) return false;
    if (uts46::mixes_scripts(converted.view())) return false;
  }
  return true;
}

}  // namespace urigram::idna
