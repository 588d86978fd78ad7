#pragma once

// The laws of what a server does with any text that it is sent: map it to a file, or read a form.

#include <algorithm>
#include <string>
#include <string_view>
#include <urigram/file_path.hpp>
#include <urigram/form.hpp>
#include <urigram/percent.hpp>

#include "fuzz/support/law.hpp"

namespace urigram::server_laws {

using fuzz::require;

/// Calls `visit` with each piece of `text` between two of the `separators`.
template <class Visit>
void for_each_piece(std::string_view text, std::string_view separators, Visit visit) {
  for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
    end = std::min(text.find_first_of(separators, begin), text.size());
    visit(text.substr(begin, end - begin));
  }
}

inline void check_path_under(std::string_view path, std::string_view root, PathStyle style) {
  const Result<std::string> file = path_under(root, path, style);
  if (!file) return require(file.error().offset <= path.size(), "an error lies in the path");
  require(file->starts_with(root), "a file starts with its root");
  const bool is_windows = style == PathStyle::windows;
  const std::string_view rest = std::string_view(*file).substr(root.size());
  require(rest.find('\0') == rest.npos, "a file has no NUL");
  for_each_piece(rest, is_windows ? "/\\" : "/", [&](std::string_view name) {
    require(name != "." && name != "..", "no path leaves its root");
    require(!name.empty() || name.end() == rest.end(), "no separator is doubled");
    require(!is_windows ||
                (name.find(':') == name.npos && !name.ends_with('.') && !name.ends_with(' ')),
            "Windows reads each name as it stands");
  });
}

inline void check_agrees_with_file_uri(std::string_view path) {
  const Result<std::string> file = path_under("/www", path, PathStyle::posix);
  if (!file) return;
  const std::string uri = "file:///www/" + std::string(path.substr(path.starts_with('/') ? 1 : 0));
  std::string named = *to_file_path(*parse(uri, Rule::iri), PathStyle::posix);
  const auto are_slashes = [](char a, char b) { return a == '/' && b == '/'; };
  named.erase(std::unique(named.begin(), named.end(), are_slashes), named.end());
  require(*file == named, "a path under a root is the file that its URI names");
}

inline std::string form_text_of(std::string_view written) {
  std::string text;
  while (!written.empty()) {
    const Result<std::string> escape = percent_decode(written.substr(0, 3));
    const bool is_escape = written[0] == '%' && escape;
    text += is_escape ? escape->front() : written[0] == '+' ? ' ' : written[0];
    written.remove_prefix(is_escape ? 3 : 1);
  }
  return text;
}

inline void check_form(std::string_view text) {
  const FormData form(text);
  const FormField* field = form.begin();
  for_each_piece(text, "&", [&](std::string_view item) {
    if (item.empty()) return;
    const std::size_t sign = std::min(item.find('='), item.size());
    require(field != form.end() && field->key == form_text_of(item.substr(0, sign)) &&
                field->value == form_text_of(item.substr(std::min(sign + 1, item.size()))),
            "a form is split, and then decoded");
    ++field;
  });
  require(field == form.end(), "a form has no other fields");

  const std::string written = write_form(form);
  const FormData again(written);
  require(check(written, Production::query) &&
              std::equal(form.begin(), form.end(), again.begin(), again.end()),
          "a form that is written is a query, and reads back");
}

inline void check_text(std::string_view text) {
  for (const char* root : {"/", "../www/"}) check_path_under(text, root, PathStyle::posix);
  for (const char* root : {"\\", "C:/", R"(\\host\share\)"}) {
    check_path_under(text, root, PathStyle::windows);
  }
  check_agrees_with_file_uri(text);
  check_form(text);
}

}  // namespace urigram::server_laws
