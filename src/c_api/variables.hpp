#pragma once

// Shows C's arrays of template variables to `UriTemplate`, without copying their text or members.

#include <urigram/urigram.h>

#include <span>
#include <urigram/template.hpp>
#include <utility>
#include <vector>

#include "c_api/boundary.hpp"
#include "c_api/members.hpp"

namespace urigram::c_api {

/// A null value is an undefined one.
struct ToValue {
  View::OptionalText operator()(const urigram_text& text) const noexcept {
    return text.data != nullptr ? View::OptionalText({text.data, text.size}) : std::nullopt;
  }
  auto operator()(const urigram_pair& pair) const noexcept {
    return std::pair(text_at(pair.key.data, pair.key.size), (*this)(pair.value));
  }
};

/// It keeps its memory from one expansion to the next.
class Variables {
 public:
  /// The result refers to `given` and to this object.
  std::span<const TemplateVariable> view_of(std::span<const urigram_variable> given);

 private:
  struct Composite {
    Members<urigram_text, ToValue> list;
    Members<urigram_pair, ToValue> pairs;
  };

  std::vector<TemplateVariable> variables_;
  std::vector<Composite> composites_;
};

}  // namespace urigram::c_api
