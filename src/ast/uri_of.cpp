#include <algorithm>
#include <optional>
#include <span>
#include <urigram/parse.hpp>
#include <utility>
#include <vector>

#include "ast/uri_mapping.hpp"
#include "international/idna.hpp"
#include "international/nfc.hpp"
#include "operations/dot_segment.hpp"
#include "operations/layout.hpp"
#include "simd/search.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"
#include "text/utf8.hpp"

namespace urigram::ast {
namespace {

constexpr CharSet no_chars;
constexpr CharSet outside_reg_name = ~chars::reg_name;
constexpr CharSet ascii_outside_reg_name = outside_reg_name - CharSet::non_ascii();

/// Each level escapes the escapes of those within it, so a small tree could fill the memory.
constexpr std::size_t max_nested_uri_size = std::size_t{128} << 20U;

// Each identifier escapes the URIs nested in it again, so that `%20` becomes `%2520`, then
// `%252520`. Spelt out at every level, that would take time in the square of the depth. A URI is
// all ASCII, so until the end one byte, 0x80 + n, stands for a `%` and n times `25`.
constexpr CharSet deferred_escapes = CharSet::non_ascii();
constexpr unsigned char no_level = 0x80;
static_assert(no_level + max_nesting <= 0xFF);

/// How many times `25` follows the `%` that `c` stands for; 0 for a character that is itself.
std::size_t levels_of(char c) noexcept {
  return static_cast<std::size_t>(std::max(static_cast<unsigned char>(c), no_level) - no_level);
}

void defer_escapes(std::span<char> uri) noexcept {
  for (char& c : uri) {
    const auto byte = c == '%' ? no_level : static_cast<unsigned char>(c);
    c = static_cast<char>(byte >= no_level ? byte + 1 : byte);
  }
}

std::size_t spelt_out_size(std::string_view uri) noexcept {
  std::size_t levels = 0;
  for (const char c : uri) levels += levels_of(c);
  return uri.size() + 2 * levels;
}

std::string spelt_out(std::string_view uri) {
  std::string text(spelt_out_size(uri), '\0');
  char* out = text.data();
  for (const char c : uri) {
    const std::size_t levels = levels_of(c);
    *out++ = levels == 0 ? c : '%';
    for (std::size_t i = 0; i < levels; ++i) out = std::copy_n("25", 2, out);
  }
  return text;
}

/// Whether a part is meant as data, and never as a path's own syntax.
bool is_data(const Part& part) {
  return part.kind() != Part::Kind::plain && part.kind() != Part::Kind::nested;
}

constexpr std::size_t longest_dot_segment = 2 * percent::escape_size;

/// As much of the segment at `offset` as it takes to tell whether it is a dot segment.
std::string_view segment_around(std::string_view path, std::size_t offset) {
  const std::size_t before = std::min(offset, longest_dot_segment);
  const std::string_view near = path.substr(offset - before, before + longest_dot_segment + 1);
  const std::string_view segment = near.substr(near.rfind('/', before) + 1);
  return segment.substr(0, segment.find('/'));
}

/// What the writers of an identifier and of all those nested in it share.
struct Writing {
  DomainSpelling spelling;
  std::size_t nested = 0;
  std::optional<Fault> fault{};
};

/// Each step returns false at the first fault, whose path is collected on the way out.
class UriWriter {
 public:
  UriWriter(TextBuffer& out, Writing& writing, std::size_t depth)
      : out_(out), writing_(writing), depth_(depth) {}

  bool write(const Identifier& id) {
    return within({Field::sri},
                  within({Field::scheme}, !id.scheme || scheme(*id.scheme)) &&
                      within({Field::authority}, !id.authority || authority(*id.authority)) &&
                      within({Field::path}, path(id)) &&
                      within({Field::query}, !id.query || query(*id.query)) &&
                      within({Field::fragment}, !id.fragment || fragment(*id.fragment)));
  }

 private:
  bool scheme(std::string_view name) {
    const auto is_letter = [](char c) { return chars::alpha.contains(c); };
    const bool is_word = !name.empty() && std::all_of(name.begin(), name.end(), is_letter);
    if (!is_word && !check(name, Production::scheme)) {
      return expected("a letter, then letters, digits, '+', '-' or '.'", name);
    }
    out_.write(name, ":");
    return true;
  }

  bool authority(const Authority& parts) {
    out_.write("//");
    return within({Field::user_info}, !parts.user_info || user_info(*parts.user_info)) &&
           within({Field::host}, host(parts.host)) &&
           within({Field::port}, !parts.port || port(*parts.port));
  }

  bool user_info(const Text& info) {
    if (!text(info, Component::userinfo)) return false;
    out_.write("@");
    return true;
  }

  bool host(const std::variant<Text, IpAddress>& value) {
    const Text* name = std::get_if<Text>(&value);
    if (name == nullptr) return within({Field::ip_address}, address(get<IpAddress>(value).text));
    const std::optional<std::string_view> plain = name->plain();
    return within({Field::domain}, plain ? domain(*plain) : text(*name, Component::host));
  }

  bool address(const std::string& bare) {
    const std::string written = parse_ipv4(bare) ? bare : '[' + bare + ']';
    if (!check(written, Production::host)) {
      return expected("an IPv4, IPv6 or IPvFuture address, without brackets or a zone", bare);
    }
    out_.write(written);
    return true;
  }

  bool domain(std::string_view name) {
    if (find_first_in(name, outside_reg_name) == name.size()) {
      out_.write(name);
      return true;
    }
    if (const std::size_t bad = find_first_in(name, ascii_outside_reg_name); bad != name.size()) {
      return fail(ErrorCode::invalid_domain, "expected a domain name, found " + quoted(name) +
                                                 ", which holds " + quoted(name.substr(bad, 1)));
    }
    if (escapes_domains()) return characters(name, chars::reg_name);
    if (!check_unicode(name)) return false;
    const Status status = idna::append_ascii(out_, name);
    return status || fail(status.error().code, status.error().message());
  }

  bool port(std::string_view digits) {
    if (!check(digits, Production::port)) return expected("digits", digits);
    out_.write(":", digits);
    return true;
  }

  bool path(const Identifier& id) {
    const std::size_t start = out_.size();
    if (!text(id.path, Component::path)) return false;
    const std::string_view written = out_.view().substr(start);
    if (id.authority) {
      return written.empty() || written.front() == '/' ||
             expected("a path that starts with '/', since there is an authority",
                      spelt_out(written.substr(0, 100)));
    }
    out_.insert(start, path_guard(written, id.scheme.has_value(), false));
    return true;
  }

  bool query(const Text& value) {
    out_.write("?");
    if (!value.empty() && value[0].kind() == Part::Kind::nested) out_.write(nested_key);
    return text(value, Component::query);
  }

  bool fragment(const Text& value) {
    out_.write("#");
    return text(value, Component::fragment);
  }

  bool text(const Text& value, Component component) {
    if (const auto plain = value.plain()) {
      return characters(*plain, percent::unescaped_in(component));
    }
    const std::size_t start = out_.size();
    std::vector<std::pair<std::uint32_t, std::size_t>> dots;
    for (std::uint32_t i = 0; i < value.size(); ++i) {
      const std::size_t offset = out_.size();
      if (!within({Field::part, i}, part(value[i], component))) return false;
      if (component == Component::path && is_data(value[i]) &&
          is_dot_segment(out_.view().substr(offset))) {
        dots.emplace_back(i, offset - start);
      }
    }
    for (const auto& [index, offset] : dots) {
      if (!is_dot_segment(segment_around(out_.view().substr(start), offset))) continue;
      return within({Field::part, index},
                    fail(ErrorCode::invalid_field,
                         "this would be the segment \".\" or \"..\", which no escape makes data"));
    }
    return true;
  }

  bool part(const Part& value, Component component) {
    switch (value.kind()) {
      case Part::Kind::plain: return characters(value.text(), percent::unescaped_in(component));
      case Part::Kind::literal: return characters(value.text(), chars::unreserved);
      case Part::Kind::octets: escape(value.text(), no_chars); return true;
      default: break;
    }
    if (component != Component::path && component != Component::query) {
      return fail(ErrorCode::invalid_field, "only a path or a query may hold a domain or an sri");
    }
    const CharSet& kept = component == Component::path ? chars::path : parameter_value_chars;
    if (value.kind() == Part::Kind::domain) return embedded_domain(value.text(), kept);
    return nested(*value.identifier(), value.kind() == Part::Kind::nested_literal, component);
  }

  bool embedded_domain(std::string_view name, const CharSet& kept) {
    TextBuffer written;
    return UriWriter(written, writing_, depth_).domain(name) &&
           characters(escapes_domains() ? name : written.view(), kept);
  }

  bool nested(const Identifier& id, bool is_literal, Component component) {
    static constexpr CharSet in_literal = chars::unreserved | deferred_escapes;
    static constexpr CharSet in_path = chars::path | deferred_escapes;
    static constexpr CharSet in_query = parameter_value_chars | deferred_escapes;
    if (depth_ == max_nesting) return fail(ErrorCode::too_deep, too_deep_cause());
    if (++writing_.nested > max_nested_identifiers) {
      return fail(ErrorCode::too_long, too_many_cause());
    }
    TextBuffer uri;
    if (!UriWriter(uri, writing_, depth_ + 1).write(id)) {
      return is_literal && within({Field::literal}, false);
    }
    defer_escapes(uri.bytes());
    escape(uri.view(), is_literal ? in_literal : component == Component::path ? in_path : in_query);
    return true;
  }

  bool characters(std::string_view plain, const CharSet& kept) {
    const std::size_t size_if_unescaped = out_.size() + plain.size();
    escape(plain, kept);
    return out_.size() == size_if_unescaped || check_unicode(plain);
  }

  void escape(std::string_view bytes, const CharSet& kept) {
    // Counting the escapes first pays only where room for the worst case would be much.
    const bool is_short = bytes.size() < 4096;
    char* room = out_.room(is_short ? percent::escape_size * bytes.size()
                                    : percent::escaped_size(bytes, kept));
    out_.end_at(percent::write_escaped(room, bytes, kept));
  }

  bool check_unicode(std::string_view plain) {
    if (is_plainly_nfc(plain)) return true;
    if (utf8::valid_prefix(plain) != plain.size()) {
      return fail(ErrorCode::invalid_utf8, "expected UTF-8; other bytes belong in octets");
    }
    // The text is not quoted, since it may be a password.
    return is_nfc(plain) ||
           fail(ErrorCode::not_nfc,
                "expected text in NFC; the nfc option normalizes it, and octets keep it");
  }

  bool within(Step step, bool succeeded) {
    if (!succeeded) [[unlikely]]
      prepend(step);
    return succeeded;
  }
  void prepend(Step step) { writing_.fault->path.insert(writing_.fault->path.begin(), step); }

  bool expected(const char* what, std::string_view found) {
    return fail(ErrorCode::invalid_field,
                std::string("expected ") + what + ", found " + quoted(found));
  }
  bool fail(ErrorCode code, std::string cause) {
    writing_.fault = Fault{code, std::move(cause), {}};
    return false;
  }

  bool escapes_domains() const noexcept { return writing_.spelling == DomainSpelling::escaped; }

  TextBuffer& out_;
  Writing& writing_;
  std::size_t depth_;
};

}  // namespace

Result<std::string, Fault> uri_of(const Identifier& identifier, DomainSpelling spelling) {
  TextBuffer uri;
  Writing writing{spelling};
  if (!UriWriter(uri, writing, 0).write(identifier)) return *std::move(writing.fault);
  if (writing.nested == 0) return std::move(uri).take();
  if (spelt_out_size(uri.view()) <= max_nested_uri_size) return spelt_out(uri.view());
  return Fault{ErrorCode::too_long,
               "a URI with nested identifiers may be at most " +
                   std::to_string(max_nested_uri_size >> 20U) + " MiB",
               {{Field::sri}}};
}

}  // namespace urigram::ast
