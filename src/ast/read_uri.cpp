#include <algorithm>
#include <optional>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>

#include "ast/uri_mapping.hpp"
#include "text/percent.hpp"

namespace urigram::ast {
namespace {

bool contains(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

/// With no needless escape, and the others in upper case: as `uri_of` writes them.
std::string with_normal_escapes(std::string_view escaped) {
  std::string normal;
  percent::append_normalized(normal, escaped, chars::unreserved);
  return normal;
}

bool is_escaped_form(std::string_view escaped, std::string_view plain, const CharSet& kept) {
  std::string written;
  percent::append_escaped(written, plain, kept);
  return written == escaped;
}

/// `%31.2.3.4` is a registered name (RFC 3986 section 3.2.2). Decoded, it would be an IP address.
Text with_escapes_as_octets(std::string_view host) {
  Text text;
  while (!host.empty()) {
    std::string bytes;
    for (; host.starts_with('%'); host.remove_prefix(percent::escape_size)) {
      bytes += percent::byte_of(host.data());
    }
    if (!bytes.empty()) text.append(Part::octets(std::move(bytes)));
    const std::string_view plain = host.substr(0, host.find('%'));
    text.append_plain(plain);
    host.remove_prefix(plain.size());
  }
  return text;
}

class TreeReader {
 public:
  /// `nested` counts the identifiers that have been nested in the outermost one.
  TreeReader(const Schemes& schemes, std::size_t depth, std::size_t& nested)
      : schemes_(schemes), depth_(depth), nested_(nested) {}

  void read(Identifier& id, const View& uri) const {
    if (const auto scheme = uri.scheme()) id.scheme.emplace(*scheme);
    if (uri.has_authority()) read_authority(add_authority(id), uri);
    append_decoded_parts(id.path, uri.path(), Component::path);
    if (const auto query = uri.query()) read_query(id.query.emplace(), *query);
    if (const auto fragment = uri.fragment()) {
      append_decoded_parts(id.fragment.emplace(), *fragment, Component::fragment);
    }
  }

 private:
  void read_authority(Authority& authority, const View& uri) const {
    if (const auto info = uri.userinfo()) {
      append_decoded_parts(authority.user_info.emplace(), *info, Component::userinfo);
    }
    read_host(authority.host, uri);
    if (const auto port = uri.port()) authority.port.emplace(*port);
  }

  void read_host(std::variant<Text, IpAddress>& host, const View& uri) const {
    const std::string_view written = *uri.host();
    if (written.starts_with('[')) {
      host = IpAddress{std::string(written.substr(1, written.size() - 2))};
      return;
    }
    Text& text = get<Text>(host);
    append_decoded_parts(text, written, Component::host);
    const std::optional<std::string_view> name = text.plain();
    if (!name) return;
    if (kind_of_host(*name) == HostKind::ipv4) {
      if (*name == written) {
        host = IpAddress{std::string(written)};
      } else {
        text = with_escapes_as_octets(written);
      }
    } else if (may_have_a_labels(*name)) {
      text = shown_name(uri, *name);
    }
  }

  static bool may_have_a_labels(std::string_view name) { return contains(name, "--"); }

  /// The name as an IRI of this scheme shows it.
  std::string shown_name(const View& uri, std::string_view name) const {
    std::string origin(uri.str().substr(0, uri.layout().scheme_end));
    origin.append("//").append(name);
    return std::string(*to_iri(*parse(origin), schemes_).host());
  }

  /// Past either limit, a URI in a query stays text.
  bool may_nest() const { return depth_ < max_nesting && nested_ < max_nested_identifiers; }

  void read_query(Text& text, std::string_view query) const {
    if (!may_nest()) return append_decoded_parts(text, query, Component::query);
    if (contains(query, "%")) return read_parameters(text, with_normal_escapes(query));
    contains(query, "://") ? read_parameters(text, query) : text.append_plain(query);
  }

  void read_parameters(Text& text, std::string_view query) const {
    std::size_t done = 0;
    for (std::size_t equals = query.find('='); equals < query.size() && may_nest();) {
      const std::size_t begin = equals + 1;
      const std::size_t end = std::min(query.find('&', begin), query.size());
      if (std::optional<Part> nested = nested_part(query.substr(begin, end - begin))) {
        const std::string_view before = query.substr(done, begin - done);
        const bool key_is_implied = before == nested_key && nested->kind() == Part::Kind::nested;
        if (!key_is_implied) append_decoded_parts(text, before, Component::query);
        text.append(*std::move(nested));
        done = end;
      }
      equals = query.find('=', end);
    }
    append_decoded_parts(text, query.substr(done), Component::query);
  }

  /// A parameter's value as an identifier, if it is a URI with an authority and would write back
  /// unchanged. That is decided without writing the tree, which would cost a pass at every level.
  std::optional<Part> nested_part(std::string_view value) const {
    const bool is_literal = !contains(value, "://");
    if (is_literal && !contains(value, "%3A%2F%2F")) return std::nullopt;
    std::string storage;
    if (contains(value, "%")) percent::append_decoded(storage, value);
    const std::string_view decoded = storage.empty() ? value : storage;
    const Result<View> uri = parse(decoded, Rule::uri);
    if (!uri || !uri->has_authority() || !writes_back(*uri) ||
        !is_escaped_form(value, decoded, is_literal ? chars::unreserved : parameter_value_chars)) {
      return std::nullopt;
    }
    ++nested_;
    Identifier nested;
    TreeReader(schemes_, depth_ + 1, nested_).read(nested, *uri);
    return is_literal ? Part::nested_literal(std::move(nested)) : Part::nested(std::move(nested));
  }

  /// A trip through the tree changes only escapes, and the case of a name that is shown in Unicode.
  bool writes_back(const View& uri) const {
    if (contains(uri.str(), "%") && with_normal_escapes(uri.str()) != uri.str()) return false;
    const std::string_view host = *uri.host();
    const auto is_lower = [](char c) { return ascii::to_lower(c) == c; };
    return !may_have_a_labels(host) || contains(host, "%") ||
           std::all_of(host.begin(), host.end(), is_lower) || shown_name(uri, host) == host;
  }

  const Schemes& schemes_;
  std::size_t depth_;
  std::size_t& nested_;
};

}  // namespace

void read_uri(const View& uri, const Schemes& schemes, Identifier& tree) {
  std::size_t nested = 0;
  TreeReader(schemes, 0, nested).read(tree, uri);
}

}  // namespace urigram::ast
