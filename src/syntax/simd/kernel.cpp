// The vector kernel. An automaton pays for a mispredicted branch at every boundary between
// components; this turns 64 bytes at a time into bit masks, and finds the boundaries by counting
// zeros. It only ever accepts. What it does not, valid or invalid, goes to the automata.

#include "syntax/kernels.hpp"
#include "syntax/simd/targets.hpp"
#include "syntax/unchecked.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "syntax/simd/kernel.cpp"
#include <hwy/foreach_target.h>

#include "syntax/simd/head-inl.hpp"
#include "syntax/simd/sweep-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

HWY_INLINE Result<View> accept(std::string_view text, Layout layout, std::size_t path_end,
                               std::size_t query_end) {
  layout.path_end = static_cast<std::uint32_t>(path_end);
  layout.query_end = static_cast<std::uint32_t>(query_end);
  return detail::Unchecked::view(text, layout);
}

// Spares the recognizer the part of the text that is known to be good.
HWY_NOINLINE Checked checked_before(std::size_t fault, std::string_view text,
                                    std::size_t path_begin, std::size_t path_end,
                                    std::size_t query_end) {
  std::size_t offset = fault - std::min(fault, Sweep<true>::overlap);
  while (offset > 0 && utf8::is_continuation(text[offset])) --offset;
  if (offset <= path_begin + 1) return {};
  // The first segment of a relative path could yet be a scheme, which is a state of its own.
  if (path_begin == 0 && offset <= std::min(text.find('/'), path_end)) return {};
  const Component component = offset > query_end  ? Component::fragment
                              : offset > path_end ? Component::query
                                                  : Component::path;
  return {static_cast<std::uint32_t>(offset), component};
}

// Sweeps the text from `from` on; `first` is the block there.
template <bool IsIri>
HWY_INLINE Result<View> finish(std::string_view text, Rule rule, Bidi bidi, const Layout& head,
                               std::size_t from, const Block& first) {
  const std::string_view rest(text.data() + from, text.size() - from);
  // Most references fit two blocks, and hold only the characters of a path.
  if (rest.size() <= 2 * Block::width && (!IsIri || first.with_bit<7>() == 0) &&
      Block::all_in(chars::path, first, Block::last_of(rest))) {
    return accept(text, head, text.size(), text.size());
  }
  Sweep<IsIri> sweep(rest);
  const bool passed = sweep.run(first);
  const std::size_t query_end = from + sweep.hash;
  const std::size_t path_end = std::min(from + sweep.question_mark, query_end);
  const std::size_t allowed = traits_of(rule).with_fragment ? text.size() : query_end;
  if (HWY_LIKELY(passed && allowed == text.size())) return accept(text, head, path_end, query_end);
  const std::size_t fault = std::min(from + sweep.fault, allowed);
  return settle(text, rule, bidi,
                checked_before(fault, text, head.path_begin, path_end, query_end));
}

template <bool IsIri>
HWY_NOINLINE Result<View> parse_any(std::string_view text, Rule rule, Bidi bidi) noexcept {
  Layout head;
  const Block first(text);
  if (!Head<Reach::any>(text, first).read(traits_of(rule), head)) {
    return settle(text, rule, bidi, {});
  }
  // The sweep knows no brackets, so it goes around the host if that has them.
  const bool has_literal = head.host_end > head.host_begin && text[head.host_begin] == '[';
  if (has_literal && head.host_begin > head.scheme_end + 2) {
    const std::string_view before = text.substr(0, head.host_begin);
    if (!Sweep<IsIri>(before).run(Block(before))) return settle(text, rule, bidi, {});
  }
  const std::size_t from = has_literal ? head.host_end : 0;
  return finish<IsIri>(text, rule, bidi, head, from, Block(text.substr(from)));
}

template <bool IsIri>
HWY_INLINE Result<View> parse_usual(std::string_view text, Rule rule, Bidi bidi) noexcept {
  Layout head;
  const Block first(text);
  if (HWY_UNLIKELY(!Head<Reach::usual>(text, first).read(traits_of(rule), head))) {
    return parse_any<IsIri>(text, rule, bidi);
  }
  return finish<IsIri>(text, rule, bidi, head, 0, first);
}

template <bool IsIri>
HWY_INLINE Result<View> parse_sized(std::string_view text, Rule rule, Bidi bidi) noexcept {
  // A short text is loaded another way. Asking once, here, lets each call shed the other's code.
  if (HWY_LIKELY(text.size() >= Block::least_usual_size && text.size() <= max_size)) {
    return parse_usual<IsIri>(text, rule, bidi);
  }
  if (text.empty() || text.size() > max_size) return parse_by_automaton(text, rule, bidi);
  return parse_usual<IsIri>(text, rule, bidi);
}

}  // namespace

Result<View> parse_uri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_sized<false>(text, rule, bidi);
}

Result<View> parse_iri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_sized<true>(text, rule, bidi);
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
