#pragma once

// The laws of the operations that take any text: repair, file paths and masking.

#include <algorithm>
#include <string>
#include <string_view>
#include <urigram/urigram.hpp>

#include "fuzz/support/law.hpp"

namespace urigram::text_laws {

using fuzz::require;

inline void require_parses_again(const View& result, Rule rule) {
  const Result<View> again = parse(result.str(), rule);
  require(again && again->layout() == result.layout(),
          "a result parses again to the same components");
}

/// Whether `after` is `before` with some of its bytes escaped.
inline bool is_only_escaped(std::string_view before, std::string_view after) {
  const auto decode = [](std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
      const Result<std::string> escape = percent_decode(text.substr(0, 3));
      const bool is_escape = text[0] == '%' && escape;
      bytes += is_escape ? escape->front() : text[0];
      text.remove_prefix(is_escape ? 3 : 1);
    }
    return bytes;
  };
  return decode(before) == decode(after);
}

inline bool check_repair(std::string_view text, Rule rule) {
  const Result<Reference> repaired = repair(text, rule);
  require(!parse(text, rule) || (repaired && repaired->str() == text),
          "repair leaves valid input alone");
  if (!repaired) {
    require(repaired.error().offset <= text.size(), "an error lies in the input");
    return false;
  }
  require_parses_again(*repaired, rule);
  require(text.starts_with(repaired->str().substr(0, repaired->layout().path_begin)),
          "repair never changes a scheme or an authority");
  require(is_only_escaped(text, repaired->str()), "repair only escapes");
  return true;
}

inline void check_file_path(std::string_view path) {
  const Result<Reference> uri = from_file_path(path);
  const bool is_posix = path.starts_with('/');
  require(uri || !is_posix || path.find('\0') != std::string_view::npos,
          "every absolute POSIX path has a URI");
  if (!uri) return;
  require_parses_again(*uri, Rule::uri);
  std::string wanted(path);
  if (!is_posix) std::replace(wanted.begin(), wanted.end(), '/', '\\');
  const Result<std::string> back =
      to_file_path(*uri, is_posix ? PathStyle::posix : PathStyle::windows);
  require(back && (*back == wanted || uri->host_kind() == HostKind::ipv6),
          "a file path comes back from its URI");
}

inline void check_reference(const View& reference) {
  const Reference masked = mask_password(reference);
  require_parses_again(masked, Rule::iri_reference);
  require(masked.password().value_or("").find_first_not_of('*') == std::string_view::npos &&
              masked.user() == reference.user() && masked.host() == reference.host(),
          "masking hides the password and keeps the user and the host");

  if (const Result<std::string> path = to_file_path(reference, PathStyle::posix)) {
    require(path->find('\0') == std::string::npos &&
                std::ranges::count(*path, '/') == std::ranges::count(reference.path(), '/'),
            "no escape becomes a NUL or a separator");
  }
  if (const Result<std::string> path = to_file_path(reference, PathStyle::windows)) {
    require(from_file_path(*path).has_value() || path->starts_with("\\\\["),
            "a Windows path is absolute");
  }
}

/// Returns whether `text` can be repaired.
inline bool check_text(std::string_view text) {
  for (const Rule rule : all_rules) check_repair(text, rule);
  check_file_path(text);
  const Result<Reference> repaired = repair(text);
  if (repaired) check_reference(*repaired);
  return repaired.has_value();
}

}  // namespace urigram::text_laws
