#include <algorithm>
#include <urigram/identifier.hpp>

namespace urigram {

void Part::Delete::operator()(Identifier* identifier) const noexcept { delete identifier; }

Part::Part(Kind kind, Identifier&& identifier)
    : kind_(kind), nested_(new Identifier(std::move(identifier))) {}

Part::Part(const Part& other)
    : text_(other.text_),
      kind_(other.kind_),
      nested_(other.nested_ ? new Identifier(*other.nested_) : nullptr) {}

Part Part::nested(Identifier identifier) { return {Kind::nested, std::move(identifier)}; }

Part Part::nested_literal(Identifier identifier) {
  return {Kind::nested_literal, std::move(identifier)};
}

bool Part::operator==(const Part& other) const noexcept {
  if (kind_ != other.kind_) return false;
  return nested_ && other.nested_ ? *nested_ == *other.nested_ : text_ == other.text_;
}

Text::Text(std::initializer_list<Part> parts) {
  for (const Part& part : parts) append(part);
}

Identifier* Text::identifier(std::size_t index) noexcept {
  return index < parts_.size() ? parts_[index].nested_.get() : nullptr;
}

void Text::append(Part part) {
  if (part.kind_ == Part::Kind::plain) return append_plain(part.text_);
  if (parts_.empty()) {
    parts_.reserve(4);
    if (!only_.text_.empty()) parts_.push_back(std::exchange(only_, {}));
  }
  parts_.push_back(std::move(part));
}

void Text::append_plain(std::string_view text) {
  Part& last = parts_.empty() ? only_ : parts_.back();
  if (last.kind_ == Part::Kind::plain) {
    last.text_ += text;
  } else if (!text.empty()) {
    parts_.emplace_back(std::string(text));
  }
}

void Text::replace(std::size_t index, std::size_t count, const Text& parts) {
  const Part* first = begin() + std::min(index, size());
  const Part* last = first + std::min(count, static_cast<std::size_t>(end() - first));
  Text result;
  const auto append_part = [&](const Part& part) { result.append(part); };
  std::for_each(begin(), first, append_part);
  std::for_each(parts.begin(), parts.end(), append_part);
  std::for_each(last, end(), append_part);
  *this = std::move(result);
}

bool Text::operator==(const Text& other) const noexcept {
  return std::equal(begin(), end(), other.begin(), other.end());
}

}  // namespace urigram
