// Works out how much of a refused text the kernel found good, so that the recognizer can skip it.

#if defined(URIGRAM_PREFIX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_PREFIX_INL
#undef URIGRAM_PREFIX_INL
#else
#define URIGRAM_PREFIX_INL
#endif

#include "generated/characters.hpp"
#include "simd/block-inl.hpp"
#include "syntax/kernels/sweep-inl.hpp"
#include "syntax/recognizer.hpp"
#include "text/utf8.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

using End = ValidPrefix::End;

/// The scheme is good, and so are the plain characters that an authority starts with.
HWY_INLINE ValidPrefix prefix_in_authority(const Block& first, std::size_t scheme_end) {
  const std::size_t begin = scheme_end + delimiter::before_authority.size();
  if (begin >= Block::width) return {};
  const std::size_t name = lowest(~((first.in(chars::reg_name)&first.text()) >> begin));
  return {static_cast<std::uint32_t>(begin + name),
          name != 0 ? End::in_reg_name : End::at_authority};
}

/// The start of the escape or character that the sweep's `fault` may lie in.
HWY_INLINE std::size_t start_of_sequence_near(std::size_t fault, std::string_view text) {
  std::size_t offset = fault;
  for (std::size_t back = 1; back <= std::min(fault, sweep_overlap); ++back) {
    if (!chars::query.contains(text[fault - back])) offset = fault - back;
  }
  while (offset > 0 && offset < text.size() && utf8::is_continuation(text[offset])) --offset;
  return offset;
}

/// All is good before `offset`, which splits no escape and no character.
HWY_INLINE ValidPrefix prefix_before(std::size_t offset, std::string_view text,
                                     const Layout& layout) {
  const bool has_authority = layout.path_begin != layout.scheme_end;
  if (offset <= layout.path_begin + (has_authority ? 0 : 1)) {
    return has_authority ? prefix_in_authority(Block(text), layout.scheme_end) : ValidPrefix{};
  }
  // The first segment of a relative path could yet be a scheme, which is a state of its own.
  if (layout.path_begin == 0 && offset <= layout.path_end &&
      offset <= text.find(delimiter::before_segment)) {
    return {};
  }
  const End end = offset > layout.query_end  ? End::in_fragment
                  : offset > layout.path_end ? End::in_query
                                             : End::in_path;
  return {static_cast<std::uint32_t>(offset), end};
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
