#pragma once

// The values that a URI template is expanded with (RFC 6570 section 2.3).

#include <urigram/portability.h>

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <urigram/reference.hpp>
#include <utility>
#include <vector>

namespace urigram {
namespace detail {

template <class T>
concept Null = std::same_as<T, std::nullopt_t> || std::same_as<T, std::nullptr_t>;
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept AnyReference = std::derived_from<T, View> || std::derived_from<T, Reference>;
/// `std::filesystem::path`, without the cost of its header.
template <class T>
concept FilePath = requires(const T& path) {
  path.generic_string();
};

template <class T>
concept Scalar = Null<T> || std::convertible_to<const T&, std::string_view> ||
    std::is_arithmetic_v<T> || AnyReference<T> || std::same_as<T, Decoded> || FilePath<T>;
template <class T>
concept Member = Scalar<T> ||(Optional<T>&& Scalar<typename T::value_type>);

template <class Range>
using ElementOf = std::remove_cvref_t<decltype(*std::begin(std::declval<const Range&>()))>;
template <class T>
concept List = !Scalar<T> && Member<ElementOf<T>>;
template <class T>
concept Pairs = Scalar<std::remove_cv_t<typename ElementOf<T>::first_type>> &&
    Member<typename ElementOf<T>::second_type>;

template <class T>
concept Plain = Scalar<T> || List<T> || Pairs<T>;
template <class T>
concept Expandable = Plain<T> ||(Optional<T>&& Plain<typename T::value_type>);

/// Is given each defined member of a list, which has no keys, or of an associative array.
class MemberVisitor {
 public:
  virtual void visit(std::optional<std::string_view> key, std::string_view value) = 0;

 protected:
  ~MemberVisitor() = default;
};

}  // namespace detail

/// One variable's value, made from any of these:
///
/// - a string, as plain text with no escapes; a number or a `bool`; a `Decoded`; a `View` or a
///   `Reference`, as it is written; a `std::filesystem::path`
/// - a range of those, which is a list, or of pairs of those, such as a `std::map`
/// - a `std::optional` of any of them. An empty one, like an empty range, is undefined.
///
/// It refers to a named string or range, which must outlive it, and keeps a temporary one.
class URIGRAM_API TemplateValue {
 public:
  /// Undefined.
  TemplateValue() = default;

  template <class T>
  requires detail::Expandable<std::remove_cvref_t<T>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): no TemplateValue is Expandable.
  TemplateValue(T&& value) {
    assign(std::forward<T>(value));
  }

  TemplateValue(std::initializer_list<std::string> list) { assign(std::vector(list)); }

  /// The value, unless it is undefined or has members.
  std::optional<std::string_view> text() const noexcept {
    if (kind_ == Kind::digits) return std::string_view(digits_.data(), size_);
    if (kind_ != Kind::text) return std::nullopt;
    return std::string_view(static_cast<const char*>(data_), size_);
  }

  /// Returns how many there are, the undefined ones included.
  std::size_t visit_members(detail::MemberVisitor& visitor) const {
    return kind_ == Kind::composite ? visit_members_(data_, visitor) : 0;
  }

 private:
  enum class Kind : std::uint8_t { undefined, text, digits, composite };

  template <class Argument>
  void assign(Argument&& value) {
    using T = std::remove_cvref_t<Argument>;
    constexpr bool is_composite = detail::List<T> || detail::Pairs<T>;
    if constexpr (detail::Null<T>) {
      kind_ = Kind::undefined;
    } else if constexpr (detail::Optional<T>) {
      if (value) assign(*std::forward<Argument>(value));
    } else if constexpr (detail::FilePath<T>) {
      assign(value.generic_string());
    } else if constexpr (std::same_as<T, Decoded>) {
      value == value.raw() ? assign(value.raw()) : assign(value.str());
    } else if constexpr (!std::is_lvalue_reference_v<Argument> &&
                         (is_composite || !std::is_trivially_destructible_v<T>)) {
      auto kept = std::make_shared<const T>(std::forward<Argument>(value));
      assign(*kept);
      kept_ = std::move(kept);
    } else if constexpr (is_composite) {
      kind_ = Kind::composite;
      data_ = &value;
      visit_members_ = visit_members_of<T>;
    } else if constexpr (std::is_pointer_v<T>) {
      if (value != nullptr) set_text(value);
    } else if constexpr (detail::AnyReference<T>) {
      set_text(value.str());
    } else if constexpr (std::is_arithmetic_v<T>) {
      set_number(value);
    } else {
      set_text(value);
    }
  }

  void set_text(std::string_view text) noexcept {
    kind_ = Kind::text;
    data_ = text.data();
    size_ = text.size();
  }

  template <std::integral Number>
  void set_number(Number number) noexcept {
    end_digits_at(std::to_chars(digits_.data(), digits_.data() + digits_.size(), number).ptr);
  }
  void set_number(bool truth) noexcept { set_text(truth ? "true" : "false"); }
  void set_number(char character) noexcept {
    digits_[0] = character;
    end_digits_at(digits_.data() + 1);
  }
  void set_number(float number) noexcept;
  void set_number(double number) noexcept;
  void end_digits_at(const char* end) noexcept {
    kind_ = Kind::digits;
    size_ = static_cast<std::size_t>(end - digits_.data());
  }

  template <class Range>
  static std::size_t visit_members_of(const void* range, detail::MemberVisitor& visitor) {
    std::size_t count = 0;
    for (const auto& member : *static_cast<const Range*>(range)) {
      ++count;
      if constexpr (detail::Pairs<Range>) {
        const TemplateValue key(member.first);
        const TemplateValue value(member.second);
        if (const auto text = value.text(); text && key.text()) visitor.visit(key.text(), *text);
      } else {
        const TemplateValue value(member);
        if (const auto text = value.text()) visitor.visit(std::nullopt, *text);
      }
    }
    return count;
  }

  Kind kind_ = Kind::undefined;
  std::array<char, 31> digits_{};
  const void* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t (*visit_members_)(const void* range, detail::MemberVisitor& visitor) = nullptr;
  std::shared_ptr<const void> kept_;
};

struct TemplateVariable {
  std::string_view name;
  TemplateValue value;
};

/// A parameter that takes `{{"id", 7}, {"q", text}}`, an array or vector of `TemplateVariable`, or
/// a map from names to values. Of two values for one name, the last counts.
class TemplateVariables {
 public:
  TemplateVariables() = default;
  TemplateVariables(std::initializer_list<TemplateVariable> variables) noexcept
      : given_(variables.begin(), variables.size()) {}

  template <std::convertible_to<std::span<const TemplateVariable>> Range>
  TemplateVariables(const Range& variables URIGRAM_LIFETIMEBOUND) noexcept : given_(variables) {}

  template <class Map>
  requires std::convertible_to<const typename Map::mapped_type&, TemplateValue> TemplateVariables(
      const Map& map URIGRAM_LIFETIMEBOUND) {
    from_map_.reserve(map.size());
    for (const auto& [name, value] : map) from_map_.push_back({name, value});
  }

  std::span<const TemplateVariable> all() const noexcept URIGRAM_LIFETIMEBOUND {
    return from_map_.empty() ? given_ : from_map_;
  }

 private:
  std::span<const TemplateVariable> given_;
  std::vector<TemplateVariable> from_map_;
};

}  // namespace urigram
