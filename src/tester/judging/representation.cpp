#include "tester/judging/judge.hpp"

#include <algorithm>
#include <urigram/host.hpp>

#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

bool has(Aspects aspects, Aspect aspect) { return aspects[static_cast<std::size_t>(aspect)]; }

bool is_bracketed(std::string_view host) { return host.starts_with('[') && host.ends_with(']'); }

std::string_view without_brackets(std::string_view host) {
  return is_bracketed(host) ? host.substr(1, host.size() - 2) : host;
}

/// Letter case means nothing in a scheme, a host or an escape (RFC 3986 section 6.2.2.1).
bool is_caseless(Component component) {
  return component == Component::scheme || component == Component::host;
}

std::string case_folded(Component component, std::string_view text) {
  if (is_caseless(component)) return ascii::lower_cased(text);
  std::string folded;
  for (const std::string_view token : tokens_of(text)) {
    folded += is_escape(token) ? ascii::lower_cased(token) : std::string(token);
  }
  return folded;
}

std::string leniently_decoded(std::string_view text) {
  std::string bytes;
  for (const std::string_view token : tokens_of(text)) {
    is_escape(token) ? bytes += percent::byte_of(token.data()) : bytes += token;
  }
  return bytes;
}

std::string only_ascii(std::string text) {
  std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  return text;
}

bool is_respelled(Component component, std::string_view expected, std::string_view actual) {
  if (component == Component::port) {
    const auto value = [](std::string_view digits) {
      return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    };
    return is_number(expected) && is_number(actual) && value(expected) == value(actual);
  }
  const std::optional<Ipv6Address> address = parse_ipv6(without_brackets(expected));
  return component == Component::host && is_bracketed(expected) == is_bracketed(actual) &&
         address && address == parse_ipv6(without_brackets(actual));
}

bool is_same_value(Component component, std::string_view expected, std::string_view actual,
                   Aspects allowed) {
  const auto fold = [&](std::string_view text) {
    return has(allowed, Aspect::letter_case) ? case_folded(component, text) : std::string(text);
  };
  if (has(allowed, Aspect::brackets) && !is_bracketed(actual)) {
    expected = without_brackets(expected);
  }
  if (fold(expected) == fold(actual)) return true;
  if (has(allowed, Aspect::spelling) && is_respelled(component, expected, actual)) return true;
  // To escape a reserved character is to change its meaning (RFC 3986 section 2.2).
  if (!has(allowed, Aspect::decoding) || count_reserved(actual) < count_reserved(expected)) {
    return false;
  }
  const std::string bytes = leniently_decoded(expected);
  const bool ignores_case = has(allowed, Aspect::letter_case) && is_caseless(component);
  const auto is_decoding = [&](const std::string& text) {
    if (ignores_case ? ascii::equal_ignoring_case(bytes, text) : bytes == text) return true;
    // A string type replaces the bytes that it cannot hold.
    return utf8::valid_prefix(bytes) != bytes.size() && text != only_ascii(text) &&
           fold(only_ascii(bytes)) == fold(only_ascii(text));
  };
  return is_decoding(std::string(actual)) || is_decoding(leniently_decoded(actual));
}

}  // namespace

std::size_t count_reserved(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return chars::reserved.contains(c); }));
}

std::optional<Aspect> difference(Component component, const ComponentText& expected,
                                 const ComponentText& actual, Aspects excused) {
  if (expected == actual) return std::nullopt;
  if (!expected || !actual) {
    if (!(expected ? expected : actual)->empty()) return Aspect::none;
    return has(excused, Aspect::empty) ? std::nullopt : std::optional(Aspect::empty);
  }
  if (is_same_value(component, *expected, *actual, excused)) return std::nullopt;
  // Allow more and more, the narrowest first, and name the one that completes the explanation.
  constexpr std::array aspects = {Aspect::brackets, Aspect::letter_case, Aspect::decoding,
                                  Aspect::spelling};
  for (const Aspect aspect : aspects) {
    excused.set(static_cast<std::size_t>(aspect));
    if (is_same_value(component, *expected, *actual, excused)) return aspect;
  }
  return Aspect::none;
}

}  // namespace urigram::testing
