#pragma once

// RFC 3986 sections 5.2, 5.3 and 6.2.2, step by step on strings: slow, and plainly right.

#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/view.hpp>

namespace urigram::model {

struct Parts {
  explicit Parts(const View& view)
      : scheme(view.scheme()),
        authority(view.authority()),
        path(view.path()),
        query(view.query()),
        fragment(view.fragment()) {}

  std::optional<std::string> scheme;
  std::optional<std::string> authority;
  std::string path;
  std::optional<std::string> query;
  std::optional<std::string> fragment;
};

/// Section 5.2.4.
inline std::string remove_dot_segments(std::string_view input) {
  std::string output;
  while (!input.empty()) {
    if (input.starts_with("../") || input.starts_with("./")) {
      input.remove_prefix(input.find('/') + 1);
    } else if (input.starts_with("/./") || input == "/.") {
      input = input == "/." ? "/" : input.substr(2);
    } else if (input.starts_with("/../") || input == "/..") {
      input = input == "/.." ? "/" : input.substr(3);
      const std::size_t slash = output.rfind('/');
      output.erase(slash == std::string::npos ? 0 : slash);
    } else if (input == "." || input == "..") {
      input = "";
    } else {
      const std::string_view segment = input.substr(0, input.find('/', 1));
      output += segment;
      input.remove_prefix(segment.size());
    }
  }
  return output;
}

/// Section 5.2.3.
inline std::string merge(const Parts& base, const std::string& path) {
  if (base.authority && base.path.empty()) return "/" + path;
  return base.path.substr(0, base.path.rfind('/') + 1) + path;
}

/// Section 5.3, and a guard for the path that it forgets.
inline std::string recompose(const Parts& parts) {
  std::string text;
  if (parts.scheme) text += *parts.scheme + ":";
  if (parts.authority) text += "//" + *parts.authority;
  if (!parts.authority && parts.path.starts_with("//")) text += "/.";
  text += parts.path;
  if (parts.query) text += "?" + *parts.query;
  if (parts.fragment) text += "#" + *parts.fragment;
  return text;
}

/// Section 5.2.2.
inline std::string resolve(const Parts& base, const Parts& reference) {
  Parts target = reference;
  if (reference.scheme || reference.authority || reference.path.starts_with('/')) {
    target.path = remove_dot_segments(reference.path);
  } else if (reference.path.empty()) {
    target.path = base.path;
    if (!reference.query) target.query = base.query;
  } else {
    target.path = remove_dot_segments(merge(base, reference.path));
  }
  if (!reference.scheme && !reference.authority) target.authority = base.authority;
  if (!reference.scheme) target.scheme = base.scheme;
  return recompose(target);
}

/// Sections 6.2.2.1 and 6.2.2.2, after RFC 3987 section 3.1.
inline std::string normalize_text(std::string_view text, bool lower_case = false) {
  std::string normal;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_escape = text[i] == '%';
    const int byte = is_escape ? std::stoi(std::string(text.substr(i + 1, 2)), nullptr, 16)
                               : static_cast<unsigned char>(text[i]);
    const auto c = static_cast<char>(byte);
    const bool is_unreserved = std::isalnum(byte) || c == '-' || c == '.' || c == '_' || c == '~';
    if (is_escape ? is_unreserved : byte < 0x80) {
      normal += lower_case ? static_cast<char>(std::tolower(byte)) : c;
    } else {
      normal += {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    }
    if (is_escape) i += 2;
  }
  return normal;
}

/// Section 6.2.2, as a URI.
inline std::string normalize(const View& view) {
  Parts parts(view);
  if (parts.scheme) parts.scheme = normalize_text(*parts.scheme, true);
  if (parts.authority) {
    const std::size_t host = parts.authority->find('@') + 1;
    parts.authority = normalize_text(parts.authority->substr(0, host)) +
                      normalize_text(parts.authority->substr(host), true);
  }
  parts.path = normalize_text(parts.path);
  if (parts.path.starts_with('/')) parts.path = remove_dot_segments(parts.path);
  if (parts.query) parts.query = normalize_text(*parts.query);
  if (parts.fragment) parts.fragment = normalize_text(*parts.fragment);
  return recompose(parts);
}

}  // namespace urigram::model
