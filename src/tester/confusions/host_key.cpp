#include "tester/confusions/host_key.hpp"

#include <algorithm>
#include <urigram/host.hpp>
#include <urigram/hostname.hpp>

#include "tester/judging/components.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram::testing {
namespace {

constexpr std::string_view a_label_prefix = "xn--";

bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

/// Some parsers decode a host and others do not, so `%2541` and `%41` must both end as `a`.
std::string decoded_to_the_end(std::string_view text) {
  std::string bytes;
  for (const char c : text) {
    bytes += ascii::to_lower(c);
    while (bytes.size() >= percent::escape_size) {
      const std::size_t start = bytes.size() - percent::escape_size;
      if (!percent::starts_with_escape(std::string_view(bytes).substr(start))) break;
      const char byte = ascii::to_lower(percent::byte_of(&bytes[start]));
      bytes.replace(start, percent::escape_size, 1, byte);
    }
  }
  return bytes;
}

/// Applies IDNA's mapping to characters that become ASCII or vanish, such as full-width letters and
/// the soft hyphen. It goes by the character, since IDNA may refuse the name as a whole.
std::string with_ascii_mappings(std::string_view name) {
  std::string mapped;
  for (const std::string_view token : tokens_of(name)) {
    if (is_ascii(token)) {
      mapped += token;
      continue;
    }
    const Result<std::string> form = domain_to_ascii('a' + std::string(token) + 'a');
    const bool is_mapped = form && !form->starts_with(a_label_prefix);
    mapped += is_mapped ? std::string_view(*form).substr(1, form->size() - 2) : token;
  }
  return mapped;
}

std::string label_key(std::string label) {
  if (is_ascii(label) && !label.starts_with(a_label_prefix)) return label;
  if (const Result<std::string> form = domain_to_ascii(label)) return *form;
  // Parsers keep, replace or encode what IDNA refuses, so only its ASCII can be compared. In an
  // A-label that is what comes before the last hyphen (RFC 3492 section 3.1).
  if (is_ascii(label)) label = label.substr(0, label.rfind('-')).erase(0, a_label_prefix.size());
  std::erase_if(label, is_beyond_ascii);
  return label + "\uFFFD";
}

}  // namespace

std::string host_key(std::string_view host) {
  std::string name = decoded_to_the_end(host);
  if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);
  const std::size_t zone = std::min(name.find('%'), name.size());
  if (const auto address = parse_ipv6(std::string_view(name).substr(0, zone))) {
    return '[' + std::string(address->begin(), address->end()) + name.substr(zone);
  }
  const std::string mapped = with_ascii_mappings(name);
  std::string key;
  for (const std::string_view label : split_at(mapped, ".")) {
    key += label_key(std::string(label)) + '.';
  }
  key.pop_back();
  return key;
}

}  // namespace urigram::testing
