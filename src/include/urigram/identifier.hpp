#pragma once

// The tree that every syntax is read into and written from; see convert.hpp for those calls. It
// holds characters, never escapes.

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace urigram {

struct Identifier;

/// How many levels of identifiers may be nested inside the outermost one.
inline constexpr std::size_t max_nesting = 32;
/// How many identifiers may be nested in the outermost one, at all levels together.
inline constexpr std::size_t max_nested_identifiers = 250'000;

/// A piece of a component's text.
class URIGRAM_API Part {
 public:
  enum class Kind : std::uint8_t {
    plain,           ///< Escaped only where its component requires it.
    literal,         ///< Delimiters that are data: all but unreserved characters are escaped.
    octets,          ///< Any bytes, all escaped.
    domain,          ///< A domain name in a path or query, written as A-labels.
    nested,          ///< An identifier in a path or query, whose URI is plain text.
    nested_literal,  ///< The same, but its URI is literal text.
  };

  Part() = default;
  Part(std::string plain) noexcept : text_(std::move(plain)) {}
  Part(const char* plain) : text_(plain) {}

  Part(const Part& other);
  Part(Part&&) noexcept = default;
  Part& operator=(const Part& other) { return *this = Part(other); }
  Part& operator=(Part&&) noexcept = default;
  ~Part() = default;

  static Part literal(std::string text) { return {Kind::literal, std::move(text)}; }
  static Part octets(std::string bytes) { return {Kind::octets, std::move(bytes)}; }
  static Part domain(std::string name) { return {Kind::domain, std::move(name)}; }
  static Part nested(Identifier identifier);
  static Part nested_literal(Identifier identifier);

  Kind kind() const noexcept { return kind_; }
  /// Empty for a nested identifier.
  const std::string& text() const noexcept { return text_; }
  /// Null unless the part is a nested identifier.
  const Identifier* identifier() const noexcept { return nested_.get(); }

  bool operator==(const Part& other) const noexcept;

 private:
  friend class Text;

  struct URIGRAM_API Delete {
    void operator()(Identifier* identifier) const noexcept;
  };

  Part(Kind kind, std::string text) noexcept : text_(std::move(text)), kind_(kind) {}
  Part(Kind kind, Identifier&& identifier);

  std::string text_;
  Kind kind_ = Kind::plain;
  std::unique_ptr<Identifier, Delete> nested_;
};

/// A sequence of parts in which plain text is never empty, and never follows plain text.
class URIGRAM_API Text {
 public:
  Text() noexcept {}
  Text(std::string plain) noexcept : only_(std::move(plain)) {}
  Text(const char* plain) : only_(plain) {}
  Text(std::initializer_list<Part> parts);

  bool empty() const noexcept { return size() == 0; }
  std::size_t size() const noexcept {
    return parts_.empty() ? std::size_t{!only_.text_.empty()} : parts_.size();
  }
  const Part* begin() const noexcept { return parts_.empty() ? &only_ : parts_.data(); }
  const Part* end() const noexcept { return begin() + size(); }
  const Part& operator[](std::size_t index) const noexcept { return begin()[index]; }

  /// The whole text, if it has no part of another kind.
  std::optional<std::string_view> plain() const noexcept {
    return parts_.empty() ? std::optional<std::string_view>(only_.text_) : std::nullopt;
  }
  /// The identifier nested at `index`, to be changed in place; null if there is none.
  Identifier* identifier(std::size_t index) noexcept;

  void append(Part part);
  void append_plain(std::string_view text);
  /// Puts any number of parts where `count` stand, from `index` on, so it also inserts and erases.
  void replace(std::size_t index, std::size_t count, const Text& parts);

  bool operator==(const Text& other) const noexcept;

 private:
  // Most text is all plain, and then needs no array.
  Part only_;
  std::vector<Part> parts_;
};

/// An IPv4, IPv6 or IPvFuture address, without brackets.
struct IpAddress {
  std::string text;

  bool operator==(const IpAddress&) const = default;
};

struct Authority {
  std::optional<Text> user_info = std::nullopt;
  /// Text that is all plain is a DNS name; with other parts it is escaped like any text.
  std::variant<Text, IpAddress> host{};
  /// Digits, which may be none.
  std::optional<std::string> port = std::nullopt;

  bool operator==(const Authority&) const = default;
};

/// Any value can be built; writing one refuses what breaks a rule, and names the field.
struct Identifier {
  std::optional<std::string> scheme = std::nullopt;
  std::optional<Authority> authority = std::nullopt;
  Text path{};
  std::optional<Text> query = std::nullopt;
  std::optional<Text> fragment = std::nullopt;

  bool operator==(const Identifier&) const = default;
};

}  // namespace urigram
