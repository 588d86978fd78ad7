#pragma once

// What editing segments and editing parameters have in common: both are items between delimiters.

#include <cstddef>
#include <string>
#include <urigram/error.hpp>

#include "editing/editor.hpp"

namespace urigram::editing {

/// Moves `at` on by `steps`, and tells whether there were that many items left.
template <class Items>
bool advance(const Items& items, typename Items::iterator& at, std::size_t steps) noexcept {
  const auto end = items.end();
  for (; steps != 0 && at != end; --steps) ++at;
  return steps == 0;
}

/// The items from `first` up to `last`, at least one, with the delimiter that they make needless.
template <class Items>
Span span_to_erase(const Editor& editor, const Items& items, typename Items::iterator first,
                   typename Items::iterator last) noexcept {
  const std::size_t begin = editor.span_of(first.raw()).begin;
  if (last != items.end()) return {begin, editor.span_of(last.raw()).begin};
  return {first == items.begin() ? begin : begin - 1, editor.span_of((--last).raw()).end};
}

inline Error no_such_item(Component component, std::size_t index, std::size_t size) {
  const char* const items = component == Component::path ? " segments" : " parameters";
  return {ErrorCode::invalid_edit, 0, component,
          "index " + std::to_string(index) + " is out of range: there are " + std::to_string(size) +
              items};
}

}  // namespace urigram::editing
