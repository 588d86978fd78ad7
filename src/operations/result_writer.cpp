#include "operations/result_writer.hpp"

#include <utility>

namespace urigram {

char* ResultWriter::make_room(std::size_t room, std::initializer_list<std::string_view> inputs) {
  std::string& text = detail::Unchecked::text(out_);
  const bool is_input = std::any_of(inputs.begin(), inputs.end(),
                                    [&](std::string_view input) { return lies_in(out_, input); });
  // An input is left where it is, and the result goes after it.
  const std::size_t start = is_input ? text.size() : 0;
  // A result that may prove too long must not touch the reference.
  if (room <= max_size && start + room <= text.capacity()) {
    text.resize(start + room);
    return text.data() + start;
  }
  heap_.reserve(start + room);
  heap_.resize(room);
  return heap_.data();
}

void ResultWriter::commit_from_heap() noexcept {
  std::string& text = detail::Unchecked::text(out_);
  if (!heap_.empty()) text = std::move(heap_);
  text.erase(static_cast<std::size_t>(end_ - text.data()));
  text.erase(0, static_cast<std::size_t>(begin_ - text.data()));
}

URIGRAM_NEVER_INLINE void assign_joined_by_copy(Reference& out, std::string_view front,
                                                std::string_view back, const Layout& layout) {
  ResultWriter writer(out, front.size() + back.size(), {front, back});
  writer.append(front);
  writer.append(back);
  writer.commit(layout);
}

}  // namespace urigram
