#include "cli/display/secrets.hpp"

#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>

#include "cli/display/width.hpp"
#include "editing/bare_password.hpp"
#include "generated/characters.hpp"
#include "operations/known_schemes.hpp"
#include "simd/search.hpp"
#include "sri/document.hpp"

namespace urigram::cli {
namespace {

constexpr std::size_t not_found = std::string_view::npos;
constexpr std::string_view slashes = "/\\";
constexpr std::string_view xml_end_tag = "</user-info";

bool is_host_and_port(std::string_view text) {
  const std::string reference = "//" + std::string(text);
  return !text.ends_with(':') && parse(reference, Rule::iri_reference).has_value();
}

/// The end of the JSON string or array that starts at `begin`. A stray `closer` does not end it.
std::size_t json_value_end(std::string_view text, std::size_t begin, char closer) {
  for (std::size_t at = begin + 1; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == closer) {
      const std::string_view rest = sri::without_leading_space(text.substr(at + 1));
      if (rest.starts_with('}')) return at;
      if (rest.starts_with(',') && sri::without_leading_space(rest.substr(1)).starts_with('"')) {
        return at;
      }
    }
  }
  return text.size();
}

bool ends_json_array(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t,}") + 1).ends_with(']');
}

/// The text from its first word that has a colon and may be an identifier; or nothing.
std::string_view from_first_identifier(std::string_view text, Secrets::Context context) {
  const std::size_t start =
      context == Secrets::Context::message ? not_found : text.find_first_not_of(" \t");
  for (std::size_t colon = text.find(':'); colon != not_found; colon = text.find(':', colon + 1)) {
    if (text.substr(0, colon).ends_with('"')) continue;
    const std::size_t begin = text.find_last_of(" \t\r\n\"'=<>[{", colon) + 1;
    const std::string_view word = text.substr(begin, text.find(' ', colon) - begin);
    const std::string_view before = text.substr(0, begin);
    const bool may_be_user = (begin == start || before.ends_with('"') || before.ends_with('\'')) &&
                             built_in_scheme(word.substr(0, word.size() - 1)) == nullptr;
    // Otherwise `cause: `, `file:1:5: ` and `data: ` only introduce what follows.
    if (may_be_user || !word.ends_with(':') || word.find('@') != not_found) {
      return text.substr(begin);
    }
    colon = begin + word.size() - 1;
  }
  return {};
}

}  // namespace

Secrets::Secrets(std::string_view text, Context context) : text_(text) {
  if (context == Context::json_user_info || context == Context::xml_user_info) {
    add_line_of_user_info(context);
    return;
  }
  static constexpr CharSet signs("@{<\"");
  if (find_first_in(text, signs) == text.size()) return;
  if (text.find('@') != not_found) {
    find_in_authorities();
    find_bare_password(context);
  }
  // One line of indented JSON has no brace, and is an input of its own under --aligned.
  if (text.find('{') != not_found || text.find('<') != not_found ||
      text.find("\"user-info\"") != not_found) {
    find_in_sri();
  }
  std::sort(ranges_.begin(), ranges_.end(), [](Range a, Range b) { return a.begin < b.begin; });
}

void Secrets::find_in_authorities() {
  const std::size_t last_at_sign = text_.rfind('@');
  const std::size_t first_slash = text_.find_first_of(slashes);
  for (std::size_t slash = first_slash; slash < last_at_sign;) {
    const std::size_t begin = text_.find_first_not_of(slashes, slash);
    std::size_t end = std::min(text_.find_first_of("/?#", begin), text_.size());
    const bool follows_colon = slash != 0 && text_[slash - 1] == ':';
    // One slash is a common slip, but also how a path starts.
    const bool starts_authority =
        begin - slash >= 2
            ? follows_colon || slash == first_slash
            : follows_colon && text_.substr(begin, end - begin).find(':') != not_found;
    if (starts_authority) {
      const std::string_view authority = text_.substr(begin, end - begin);
      const std::size_t host = authority.rfind('@') + 1;
      // In `//bob:hun/ter2@db`, the bad port shows that the slash is part of a password.
      if (last_at_sign > end && !is_host_and_port(authority.substr(host))) {
        add_userinfo(begin, end = last_at_sign);
      } else if (host != 0) {
        add_userinfo(begin, begin + host - 1);
      }
    }
    slash = text_.find_first_of(slashes, end);
  }
}

void Secrets::find_bare_password(Context context) {
  const std::string_view text = from_first_identifier(text_, context);
  const std::string_view head = text.substr(0, find_first_in(text, chars::authority_ends));
  const std::string_view name = head.substr(0, head.find(':'));
  // In `ann:hun/ter2@db`, no host, port or scheme comes before the slash, so a password does.
  const bool goes_on = name != head && head.find('@') == not_found && !is_host_and_port(head) &&
                       built_in_scheme(name) == nullptr &&
                       !text.substr(head.size() - 1).starts_with("://");
  const std::string_view password = bare_password(goes_on ? text : head);
  if (password.empty()) return;
  const auto begin = static_cast<std::size_t>(password.data() - text_.data());
  ranges_.push_back({begin, begin + password.size()});
}

void Secrets::find_in_sri() {
  constexpr std::string_view field = "user-info";
  // Only an indented document's line goes on in the next. Any other would hide unrelated errors.
  const std::size_t start = text_.find_first_not_of(" \t");
  for (std::size_t at = text_.find(field); at != not_found; at = text_.find(field, at)) {
    const char before = at == 0 ? ' ' : text_[at - 1];
    const bool starts_line = at == start + 1;
    at += field.size();
    if (before == '<') {
      at = std::min(text_.find('>', at), text_.size() - 1) + 1;
      if (text_[at - 2] == '/') continue;
      const std::size_t begin = at;
      at = std::min(text_.find(xml_end_tag, begin), text_.size());
      if (starts_line && at == text_.size()) next_line_ = Context::xml_user_info;
      add_userinfo(begin, at);
    } else if (before != '/') {
      const std::size_t value = text_.find_first_not_of("\"': \t\r\n", at + 1);
      if (value == not_found || text_.substr(value).starts_with("null")) continue;
      const std::size_t quote = text_.substr(0, value).find('"', at + 1);
      if (quote == not_found && text_[value] == '[') {
        ranges_.push_back({value + 1, at = json_value_end(text_, value, ']')});
        if (starts_line && at == text_.size() && !ends_json_array(text_))
          next_line_ = Context::json_user_info;
      } else {
        const std::size_t opener = std::min(quote, value - 1);
        add_userinfo(opener + 1, at = json_value_end(text_, opener, '"'));
      }
    }
  }
}

void Secrets::add_line_of_user_info(Context context) {
  ranges_.push_back({0, text_.size()});
  const bool is_last = context == Context::json_user_info ? ends_json_array(text_)
                                                          : text_.find(xml_end_tag) != not_found;
  if (!is_last) next_line_ = context;
}

void Secrets::add_userinfo(std::size_t begin, std::size_t end) {
  const std::size_t password = text_.substr(begin, end - begin).find(':') + 1;
  ranges_.push_back({begin + password == end ? begin : begin + password, end});
}

bool Secrets::covers(std::size_t offset) const noexcept {
  return std::any_of(ranges_.begin(), ranges_.end(),
                     [=](Range range) { return range.begin <= offset && offset < range.end; });
}

std::string Secrets::hidden() const {
  std::string text(text_);
  for (const auto [begin, end] : ranges_) std::fill_n(&text[begin], end - begin, '*');
  return text;
}

std::string Secrets::hidden_for_display(std::size_t& offset) const {
  std::string shown;
  std::size_t done = 0;
  const auto show_up_to = [&](std::size_t end) {
    for (const Range range : ranges_) {
      if (range.end <= done || range.begin >= end) continue;
      if (range.begin > done) shown += text_.substr(done, range.begin - done);
      for (done = std::max(done, range.begin); done < std::min(range.end, end);) {
        const std::string_view rest = text_.substr(done, std::min(range.end, end) - done);
        const std::string_view line = rest.substr(0, rest.find('\n'));
        shown.append(display_width(printable(line)), '*');
        if (line.size() < rest.size()) shown += '\n';
        done += std::min(line.size() + 1, rest.size());
      }
    }
    shown += text_.substr(done, end - done);
    done = end;
  };
  show_up_to(std::min(offset, text_.size()));
  offset = shown.size();
  show_up_to(text_.size());
  return shown;
}

}  // namespace urigram::cli
