#include "operations/result_writer.hpp"

#include <utility>

namespace urigram {

char* ResultWriter::make_room(std::size_t room, std::initializer_list<std::string_view> inputs) {
  detail::SmallString& text = detail::Unchecked::text(out_);
  const bool is_input = std::any_of(inputs.begin(), inputs.end(),
                                    [&](std::string_view input) { return lies_in(out_, input); });
  // An input is left where it is, and the result goes after it.
  const std::size_t start = is_input ? text.size() : 0;
  // A result that may prove too long must not touch the reference.
  if (room <= max_size && start + room <= text.capacity()) return text.data() + start;
  heap_.reserve(start + room);
  return heap_.data();
}

void ResultWriter::commit_from_heap() noexcept {
  detail::SmallString& text = detail::Unchecked::text(out_);
  if (begin_ == heap_.data()) text = std::move(heap_);
  if (begin_ != text.data()) detail::move_text(text.data(), str());
  text.end_at(size());
}

URIGRAM_NEVER_INLINE void assign_joined_by_copy(Reference& out, std::string_view front,
                                                std::string_view back, const Layout& layout) {
  ResultWriter writer(out, front.size() + back.size(), {front, back});
  writer.append(front);
  writer.append(back);
  writer.commit(layout);
}

}  // namespace urigram
