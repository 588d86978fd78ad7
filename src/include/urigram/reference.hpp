#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/content.hpp>
#include <urigram/detail/small_string.hpp>
#include <urigram/parse.hpp>
#include <urigram/view.hpp>
#include <utility>

namespace urigram {

namespace detail {
/// The parser stores a layout offset by offset, and a wider load straight after would stall.
inline Layout copied(const Layout& layout) noexcept {
  const auto one = [](std::uint32_t offset) {
    URIGRAM_FORGET(offset);
    return offset;
  };
  return {one(layout.scheme_end), one(layout.host_begin), one(layout.host_end),
          one(layout.path_begin), one(layout.path_end),   one(layout.query_end)};
}
}  // namespace detail

/// A valid URI or IRI reference that owns its text. The default is the empty reference. Up to
/// 127 bytes are held inside the object, so moving it, like editing it, invalidates its views.
///
/// An edit keeps it valid, and one that fails changes nothing; the offset of its error is in the
/// text that it was given. That text may be a part of this same reference. Where a path would be
/// misread, the edit puts a guard before it: `/` under an authority, `/.` before `//` without one,
/// and `./` before a first segment with a colon if there is no scheme.
///
/// As in a string, an edit moves all the text after its place. So to make many, append, or use the
/// calls that set or erase many segments or parameters at once.
class URIGRAM_API Reference {
 public:
  using OptionalText = View::OptionalText;
  class Temporary;

  // Not `= default`, with which `Reference()` would first fill the whole object with zeros.
  constexpr Reference() noexcept {}
  explicit Reference(const View& view)
      : text_(view.str()), layout_(detail::copied(view.layout())) {}

  /// Parses and copies, so `text` may be a temporary.
  static Result<Reference> parse(std::string_view text, Rule rule = Rule::uri_reference,
                                 Bidi bidi = Bidi::refuse);

  Reference(const Reference&) = default;
  Reference& operator=(const Reference&) = default;

  /// What is moved from is left empty, so that its layout still describes its text.
  Reference(Reference&& other) noexcept : text_(std::move(other.text_)), layout_(other.layout_) {
    other.clear();
  }
  Reference& operator=(Reference&& other) noexcept {
    text_ = std::move(other.text_);
    layout_ = other.layout_;
    other.clear();
    return *this;
  }

  /// Reuses the buffer.
  Reference& operator=(const View& view) {
    text_.assign(view.str());
    layout_ = view.layout();
    return *this;
  }

  // A view or a range of a temporary would outlive its text, so asking for one does not compile.
  // Give the reference a name first.

  View view() const& noexcept URIGRAM_LIFETIMEBOUND { return {str(), layout_}; }
  operator View() const& noexcept URIGRAM_LIFETIMEBOUND { return view(); }
  Segments segments() const& noexcept URIGRAM_LIFETIMEBOUND { return view().segments(); }
  DecodedSegments decoded_segments() const& noexcept URIGRAM_LIFETIMEBOUND {
    return view().decoded_segments();
  }
  Parameters parameters() const& noexcept URIGRAM_LIFETIMEBOUND { return view().parameters(); }

  View view() const&& = delete;
  operator View() const&& = delete;
  Segments segments() const&& = delete;
  DecodedSegments decoded_segments() const&& = delete;
  Parameters parameters() const&& = delete;

  // The other accessors of a `View`.

  std::string_view str() const noexcept URIGRAM_LIFETIMEBOUND { return text_.view(); }
  const char* c_str() const noexcept URIGRAM_LIFETIMEBOUND { return text_.data(); }
  const Layout& layout() const noexcept URIGRAM_LIFETIMEBOUND { return layout_; }
  OptionalText scheme() const noexcept URIGRAM_LIFETIMEBOUND { return view().scheme(); }
  OptionalText authority() const noexcept URIGRAM_LIFETIMEBOUND { return view().authority(); }
  OptionalText userinfo() const noexcept URIGRAM_LIFETIMEBOUND { return view().userinfo(); }
  OptionalText user() const noexcept URIGRAM_LIFETIMEBOUND { return view().user(); }
  OptionalText password() const noexcept URIGRAM_LIFETIMEBOUND { return view().password(); }
  OptionalText host() const noexcept URIGRAM_LIFETIMEBOUND { return view().host(); }
  OptionalText port() const noexcept URIGRAM_LIFETIMEBOUND { return view().port(); }
  OptionalText query() const noexcept URIGRAM_LIFETIMEBOUND { return view().query(); }
  OptionalText fragment() const noexcept URIGRAM_LIFETIMEBOUND { return view().fragment(); }
  std::string_view path() const noexcept URIGRAM_LIFETIMEBOUND { return view().path(); }
  OptionalText get(Component component) const noexcept URIGRAM_LIFETIMEBOUND {
    return view().get(component);
  }
  std::optional<Decoded> decoded(Component component,
                                 Plus plus = Plus::literal) const noexcept URIGRAM_LIFETIMEBOUND {
    return view().decoded(component, plus);
  }
  bool has_scheme() const noexcept { return view().has_scheme(); }
  bool has_authority() const noexcept { return view().has_authority(); }
  bool has_absolute_path() const noexcept { return view().has_absolute_path(); }
  HostKind host_kind() const noexcept { return view().host_kind(); }
  std::optional<Ipv4Address> ipv4_address() const noexcept { return view().ipv4_address(); }
  std::optional<Ipv6Address> ipv6_address() const noexcept { return view().ipv6_address(); }
  Result<std::uint16_t> port_number() const { return view().port_number(); }

  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  void clear() noexcept {
    text_.end_at(0);
    layout_ = {};
  }

  /// A scheme and a port have no escapes, and are only checked. A host may be an IP literal, and
  /// a plain IPv6 address is given its brackets. A host keeps its characters beyond ASCII, so that
  /// `to_uri` can turn them into A-labels. Setting any part of an authority creates one.
  Status set(Component component, Content content);

  /// The host takes its authority with it, and the user its userinfo. The path becomes empty.
  void remove(Component component);

  Status set_scheme(std::string_view scheme) { return set(Component::scheme, scheme); }
  Status set_authority(Content authority) { return set(Component::authority, authority); }
  Status set_userinfo(Content userinfo) { return set(Component::userinfo, userinfo); }
  Status set_user(Content user) { return set(Component::user, user); }
  Status set_password(Content password) { return set(Component::password, password); }
  Status set_host(Content host) { return set(Component::host, host); }
  Status set_host_address(const Ipv4Address& address);
  Status set_host_address(const Ipv6Address& address);
  Status set_port(std::string_view digits) { return set(Component::port, digits); }
  /// Fails with `port_out_of_range` unless the number is from 0 to 65535.
  Status set_port_number(std::int64_t number);
  Status set_path(Content path) { return set(Component::path, path); }
  Status set_query(Content query) { return set(Component::query, query); }
  Status set_fragment(Content fragment) { return set(Component::fragment, fragment); }

  void remove_scheme() { remove(Component::scheme); }
  void remove_authority() { remove(Component::authority); }
  void remove_userinfo() { remove(Component::userinfo); }
  void remove_user() { remove(Component::user); }
  void remove_password() { remove(Component::password); }
  void remove_host() { remove(Component::host); }
  void remove_port() { remove(Component::port); }
  void remove_path() { remove(Component::path); }
  void remove_query() { remove(Component::query); }
  void remove_fragment() { remove(Component::fragment); }

  // Indices are those of `segments()`. A plain `.` or `..` is refused: no escape makes it a name.

  /// Takes the place of an empty last segment, so `/a` and `/a/` both become `/a/b`.
  Status append_segment(Content segment);
  Status insert_segment(std::size_t index, Content segment);
  Status replace_segment(std::size_t index, Content segment);
  Status erase_segments(std::size_t index, std::size_t count = 1);
  /// Replaces them all in linear time, from a range of text. A relative path stays relative.
  template <class Range = std::initializer_list<Content>>
  Status set_segments(Range&& segments) {
    return set_items(Component::path, [&](const AddItem& add) {
      for (const auto& segment : segments) add(segment, std::nullopt);
    });
  }

  // Indices are those of `parameters()`. No value gives `key`, and an empty one `key=`. Erasing the
  // last parameter removes the query.

  Status append_parameter(Content key, const std::optional<Content>& value);
  Status insert_parameter(std::size_t index, Content key, const std::optional<Content>& value);
  Status replace_parameter(std::size_t index, Content key, const std::optional<Content>& value);
  /// Replaces the first parameter with this key and erases the rest, or appends one.
  Status set_parameter(Content key, const std::optional<Content>& value);
  /// Replaces them all in linear time, from a range of pairs of a key and a value, such as a map.
  template <class Range = std::initializer_list<std::pair<Content, std::optional<Content>>>>
  Status set_parameters(Range&& parameters) {
    return set_items(Component::query, [&](const AddItem& add) {
      for (const auto& [key, value] : parameters) add(key, value);
    });
  }
  Status erase_parameter(std::size_t index);
  /// These three return how many they erased.
  std::size_t erase_parameters(Content key);
  std::size_t erase_parameters_if(const std::function<bool(const Parameter&)>& is_unwanted);
  /// By decoded key. In `pattern`, `*` stands for any text, and all else for itself.
  std::size_t erase_parameters_matching(std::string_view pattern);
  /// By the bytes of the decoded keys. Parameters with the same key keep their order.
  void sort_parameters(Plus plus = Plus::literal);

 private:
  friend detail::Unchecked;

  using AddItem = std::function<void(Content, const std::optional<Content>&)>;
  Status set_items(Component component, const std::function<void(const AddItem&)>& add_all);

  detail::SmallString text_;
  Layout layout_;
};

/// What `->` reaches in a temporary `Result`, as in `resolve(a, b)->str()`. It lives until the end
/// of the expression, which is too short for a view or a range.
class Reference::Temporary : public Reference {
 public:
  explicit Temporary(Reference&& reference) noexcept : Reference(std::move(reference)) {}

  Temporary* operator->() noexcept { return this; }

  View view() const = delete;
  Segments segments() const = delete;
  DecodedSegments decoded_segments() const = delete;
  Parameters parameters() const = delete;
};

/// The parameter of a function that reads a reference and keeps no view of it. It takes a `View`
/// or any `Reference`, even a temporary one, so calls can nest: `normalize(*resolve(a, b))`.
class ViewArgument : public View {
 public:
  ViewArgument(const View& view) noexcept
      : View(detail::ConstantView::of(view.str(), detail::copied(view.layout()))) {}
  ViewArgument(const Reference& reference URIGRAM_LIFETIMEBOUND) noexcept
      : View(reference.view()) {}
};

}  // namespace urigram
