#pragma once

#include <urigram/portability.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/view.hpp>
#include <utility>

#include "syntax/recognizer.hpp"
#include "syntax/unchecked.hpp"
#include "text/percent.hpp"

namespace urigram {

URIGRAM_COLD inline Error result_too_long() { return too_long(); }

URIGRAM_COLD inline Error base_without_scheme() {
  return {ErrorCode::missing_component, 0, Component::scheme,
          "the base has no scheme, but must be absolute (RFC 3986 section 5.1)"};
}

/// The text of a result while it is written. Its inputs, which may be views of the reference that
/// it is for, stay readable until `commit`, and the whole costs one allocation at most.
class ResultWriter {
 public:
  static constexpr std::size_t stack_room = 4096;

  ResultWriter(Reference& out, std::size_t room, std::initializer_list<std::string_view> inputs)
      : out_(out), begin_(room <= stack_room ? stack_.data() : make_room(room, inputs)) {}
  ResultWriter(const ResultWriter&) = delete;
  ResultWriter& operator=(const ResultWriter&) = delete;

  char* begin() noexcept { return begin_; }
  char* end() noexcept { return end_; }
  void set_end(char* end) noexcept { end_ = end; }
  void append(std::string_view text) noexcept {
    detail::move_text(end_, text);
    end_ += text.size();
  }

  std::size_t size() const noexcept { return static_cast<std::size_t>(end_ - begin_); }
  std::string_view str() const noexcept { return {begin_, size()}; }
  /// The size as an offset of a `Layout`.
  std::uint32_t offset() const noexcept { return static_cast<std::uint32_t>(size()); }

  /// Gives the text, which must be no longer than `max_size`, to the reference.
  void commit(const Layout& layout) {
    if (begin_ == stack_.data()) {
      detail::Unchecked::text(out_).assign(str());
    } else {
      commit_from_heap();
    }
    detail::Unchecked::layout(out_) = layout;
  }

 private:
  char* make_room(std::size_t room, std::initializer_list<std::string_view> inputs);
  void commit_from_heap() noexcept;

  Reference& out_;
  detail::SmallString heap_;
  std::array<char, stack_room> stack_;
  char* begin_;
  char* end_ = begin_;
};

inline bool lies_in(const Reference& owner, std::string_view text) noexcept {
  // One comparison, for an address before the owner's wraps around.
  return reinterpret_cast<std::uintptr_t>(text.data()) -
             reinterpret_cast<std::uintptr_t>(owner.str().data()) <=
         owner.str().size();
}

void assign_joined_by_copy(Reference& out, std::string_view front, std::string_view back,
                           const Layout& layout);

/// Makes `out` two texts joined. Unless either lies in it, they need no buffer, which saves a copy.
inline void assign_joined(Reference& out, std::string_view front, std::string_view back,
                          const Layout& layout) {
  if (lies_in(out, front) || lies_in(out, back))
    return assign_joined_by_copy(out, front, back, layout);
  detail::Unchecked::text(out).assign_joined(front, back);
  detail::Unchecked::layout(out) = layout;
}

/// Enough room for `text` with all but ASCII escaped; exact, unless the stack has room to spare.
inline std::size_t room_to_escape(std::string_view text) noexcept {
  const std::size_t most = percent::most_escaped_size(text);
  return most <= ResultWriter::stack_room / 2 ? most
                                              : percent::escaped_size(text, percent::ascii_chars);
}

/// Runs an operation that fills a reference, `Status(Reference&)`, on a new one.
template <class Operation>
Result<Reference> fill_new(Operation fill) {
  Result<Reference> result(std::in_place);
  if (const Status status = fill(*result); !status) result = status.error();
  return result;
}

}  // namespace urigram
