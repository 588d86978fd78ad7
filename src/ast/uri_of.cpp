#include <algorithm>
#include <optional>
#include <urigram/convert.hpp>
#include <urigram/parse.hpp>

#include "ast/text_buffer.hpp"
#include "ast/uri_mapping.hpp"
#include "international/idna.hpp"
#include "international/is_ascii.hpp"
#include "international/nfc.hpp"
#include "operations/path_guard.hpp"
#include "syntax/percent.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"

namespace urigram::ast {
namespace {

constexpr CharSet no_chars;
constexpr CharSet outside_reg_name = ~chars::reg_name;
constexpr CharSet ascii_outside_reg_name = outside_reg_name - CharSet::non_ascii();

/// Each step returns false at the first fault, whose path is collected on the way out.
class UriWriter {
 public:
  UriWriter(TextBuffer& out, DomainSpelling spelling, std::size_t depth,
            std::optional<Fault>& fault)
      : out_(out), spelling_(spelling), depth_(depth), fault_(fault) {}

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
    if (spelling_ == DomainSpelling::escaped) return characters(name, chars::reg_name);
    if (!check_unicode(name)) return false;
    std::string a_labels;
    const Status status = idna::append_ascii(a_labels, name);
    out_.write(a_labels);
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
             expected("a path that starts with '/', since there is an authority", written);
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
    for (std::uint32_t i = 0; i < value.size(); ++i) {
      if (!within({Field::part, i}, part(value[i], component))) return false;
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
    if (component == Component::path) return embedded(value, chars::path);
    if (component == Component::query) return embedded(value, parameter_value_chars);
    return fail(ErrorCode::invalid_field, "only a path or a query may hold a domain or an sri");
  }

  /// A domain name or an identifier within a path or query.
  bool embedded(const Part& value, const CharSet& kept) {
    TextBuffer written;
    UriWriter inner(written, spelling_, depth_ + 1, fault_);
    if (value.kind() == Part::Kind::domain) {
      if (!inner.domain(value.text())) return false;
      return characters(spelling_ == DomainSpelling::escaped ? value.text() : written.view(), kept);
    }
    if (depth_ == max_nesting) return fail(ErrorCode::too_deep, too_deep_cause());
    const bool is_literal = value.kind() == Part::Kind::nested_literal;
    if (!inner.write(*value.identifier())) return is_literal && within({Field::literal}, false);
    escape(written.view(), is_literal ? chars::unreserved : kept);
    // Each level escapes the escapes of those within it, so a small tree could fill the memory.
    return out_.size() <= max_nested_uri_size ||
           fail(ErrorCode::too_long, "nested identifiers make the URI longer than 256 MiB");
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
    if (is_ascii(plain)) return true;
    if (utf8::valid_prefix(plain) != plain.size()) {
      return fail(ErrorCode::invalid_utf8, "expected UTF-8; other bytes belong in octets");
    }
    return is_nfc(plain) ||
           fail(ErrorCode::not_nfc, "expected text in NFC, found " + quoted(plain) +
                                        "; the nfc option normalizes it, and octets keep it");
  }

  bool within(Step step, bool succeeded) {
    if (!succeeded) [[unlikely]]
      prepend(step);
    return succeeded;
  }
  void prepend(Step step) { fault_->path.insert(fault_->path.begin(), step); }

  bool expected(const char* what, std::string_view found) {
    return fail(ErrorCode::invalid_field,
                std::string("expected ") + what + ", found " + quoted(found));
  }
  bool fail(ErrorCode code, std::string cause) {
    fault_ = Fault{code, std::move(cause), {}};
    return false;
  }

  static constexpr std::size_t max_nested_uri_size = 4 * max_document_size;

  TextBuffer& out_;
  DomainSpelling spelling_;
  std::size_t depth_;
  std::optional<Fault>& fault_;
};

}  // namespace

Result<std::string, Fault> uri_of(const Identifier& identifier, DomainSpelling spelling) {
  TextBuffer uri;
  std::optional<Fault> fault;
  if (!UriWriter(uri, spelling, 0, fault).write(identifier)) return *std::move(fault);
  return std::move(uri).take();
}

}  // namespace urigram::ast
