#pragma once

// The laws of the operations that take any text: repair, file paths and masking.

#include <algorithm>
#include <string>
#include <string_view>
#include <urigram/urigram.hpp>
#include <utility>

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
  const auto is_blank = [](std::string_view end) {
    const auto last = static_cast<unsigned char>(end.back());
    return end.size() == 1 ? last <= ' ' || last == 0x7F
                           : end[0] == '\xC2' && last >= 0x80 && last < 0xA0;
  };
  for (std::size_t size = 1; size <= std::min<std::size_t>(2, text.size()); ++size) {
    if (is_blank(text.substr(0, size))) {
      text.remove_prefix(std::exchange(size, 0));
    } else if (is_blank(text.substr(text.size() - size))) {
      text.remove_suffix(std::exchange(size, 0));
    }
  }
  require(text.starts_with(repaired->str().substr(0, repaired->layout().path_begin)),
          "repair never changes a scheme or an authority");
  require(is_only_escaped(text, repaired->str()), "repair only trims and escapes");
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
  require(back || !is_posix, "a POSIX path comes back from its URI");
  if (!back || uri->host_kind() == HostKind::ipv6 || path.starts_with(R"(\\?)")) return;
  require(*back == wanted || wanted.find(is_posix ? "/." : "\\.") != std::string::npos,
          "a file path without dot segments comes back as it was");
}

inline void check_reference(const View& reference) {
  const Reference masked = mask_password(reference);
  require_parses_again(masked, Rule::iri_reference);
  const std::string_view secret =
      masked.password().value_or("").empty() ? masked.user().value_or("") : *masked.password();
  require((secret.empty() || secret == "***") && masked.host() == reference.host(),
          "masking hides the password, or a user without one, and keeps the host");
  require(masked == reference || reference.str().find('@') != std::string_view::npos,
          "masking changes nothing without an @");

  for (const PathStyle style : {PathStyle::posix, PathStyle::windows}) {
    const Result<std::string> path = to_file_path(reference, style);
    if (!path) continue;
    const bool is_posix = style == PathStyle::posix;
    require(path->find('\0') == std::string::npos &&
                (*path + (is_posix ? '/' : '\\')).find(is_posix ? "/../" : R"(\..\)") ==
                    std::string::npos,
            "a file path has no NUL and no step up");
    require(from_file_path(*path).has_value() || path->starts_with("\\\\["),
            "a file path is absolute");
    const Result<std::string> of_normal = to_file_path(normalize(reference), style);
    require(!reference.has_absolute_path() ||
                (of_normal && (*of_normal == *path || path->starts_with("\\\\"))),
            "a URI names the file that its normal form names");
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
