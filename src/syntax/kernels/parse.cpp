// The vector kernel. An automaton pays for a mispredicted branch at every boundary between
// components; this turns 64 bytes at a time into bit masks, and finds the boundaries by counting
// zeros. It only ever accepts. What it does not, valid or invalid, goes to the recognizer.
//
// It is a chain of stages, here from the rarest to the commonest. Each takes the arguments of
// `detail::parse_into`, leaves what it has found in the result's layout, and ends by jumping to the
// next. So a common text pays for no register or frame that only a rarer stage needs.

#include "simd/targets.hpp"
#include "syntax/kernels.hpp"
#include "syntax/recognizer.hpp"
#include "syntax/unchecked.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "syntax/kernels/parse.cpp"
#include <hwy/foreach_target.h>

#include "syntax/kernels/head-inl.hpp"
#include "syntax/kernels/pair-inl.hpp"
#include "syntax/kernels/prefix-inl.hpp"
#include "syntax/kernels/sweep-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

HWY_INLINE Layout& layout_in(Result<View>& result) {
  assume(result.has_value());
  return detail::Unchecked::layout(*result);
}

HWY_INLINE void set_ends(Layout& layout, std::size_t path_end, std::size_t query_end) {
  layout.path_end = static_cast<std::uint32_t>(path_end);
  layout.query_end = static_cast<std::uint32_t>(query_end);
}

HWY_NOINLINE void refuse_at(Result<View>& result, std::string_view text, ParseOptions options,
                            std::size_t fault) noexcept {
  recognize(result, text, options, prefix_before(fault, text, layout_in(result)));
}

HWY_NOINLINE void refuse_near(Result<View>& result, std::string_view text, ParseOptions options,
                              std::size_t fault) noexcept {
  refuse_at(result, text, options, start_of_sequence_near(fault, text));
}

HWY_NOINLINE void refuse_authority(Result<View>& result, std::string_view text,
                                   ParseOptions options) noexcept {
  recognize(result, text, options, prefix_in_authority(Block(text), layout_in(result).scheme_end));
}

template <bool IsIri, class Skipped = NoBrackets>
HWY_INLINE void sweep(Result<View>& result, std::string_view text, ParseOptions options,
                      Layout& layout, const Block& first, Skipped skipped = {}) {
  Sweep<IsIri, Skipped> sweep(text, skipped);
  const bool passed = sweep.run(first);
  set_ends(layout, std::min(sweep.question_mark, sweep.hash), sweep.hash);
  const bool allows_hash = allows<&StartRule::with_fragment>(options.rule());
  if (HWY_LIKELY(passed) && HWY_LIKELY(allows_hash || sweep.hash == text.size())) return;
  refuse_near(result, text, options, std::min(sweep.fault, allows_hash ? text.size() : sweep.hash));
}

template <bool IsIri>
HWY_NOINLINE void sweep_after_head(Result<View>& result, std::string_view text,
                                   ParseOptions options) noexcept {
  sweep<IsIri>(result, text, options, layout_in(result), Block(text));
}

template <bool IsIri>
HWY_NOINLINE void sweep_after_ip_literal(Result<View>& result, std::string_view text,
                                         ParseOptions options) noexcept {
  Layout& layout = layout_in(result);
  sweep<IsIri>(result, text, options, layout, Block(text),
               Brackets{layout.host_begin, layout.host_end - 1});
}

template <bool IsIri>
HWY_NOINLINE void parse_from_ip_literal(Result<View>& result, std::string_view text,
                                        ParseOptions options) noexcept {
  if (Head(text, InWholeText{text}).read_ip_literal(layout_in(result)) != HeadStatus::read) {
    return refuse_authority(result, text, options);
  }
  sweep_after_ip_literal<IsIri>(result, text, options);
}

/// The sizes of text that a stage is built for. Asking once lets it shed the code for the others.
struct Sizes {
  std::size_t least;
  std::size_t most;
};

constexpr Sizes tiny{1, std::max<std::size_t>(Block::least_usual_size - 1, 1)};
constexpr Sizes usual{Block::least_usual_size, Pair::max_size};
constexpr Sizes many_blocks{Block::width + 1, max_size};

template <Sizes Is>
HWY_INLINE Block first_block(std::string_view text) {
  assume(text.size() >= Is.least && text.size() <= Is.most);
  return Block(text);
}

/// `outside_path` counts the characters that a path cannot hold. It is 0 if they were not counted.
template <bool IsIri, Sizes Is>
HWY_NOINLINE void parse_from_ipv6_address(Result<View>& result, std::string_view text,
                                          ParseOptions options, int outside_path) noexcept {
  Layout& layout = layout_in(result);
  const Block first = first_block<Is>(text);
  if (Head(text, InFirstBlock{first}).read_ipv6_address(layout) != HeadStatus::read) {
    return parse_from_ip_literal<IsIri>(result, text, options);
  }
  // The brackets are two of them.
  if (outside_path == 2) return set_ends(layout, text.size(), text.size());
  sweep_after_ip_literal<IsIri>(result, text, options);
}

template <bool IsIri>
HWY_NOINLINE void parse_any(Result<View>& result, std::string_view text,
                            ParseOptions options) noexcept {
  Layout& layout = layout_in(result);
  const HeadStatus status = Head(text, InWholeText{text}).read(options.rule(), layout);
  if (status == HeadStatus::read) return sweep_after_head<IsIri>(result, text, options);
  if (status == HeadStatus::ip_literal) return parse_from_ip_literal<IsIri>(result, text, options);
  if (status == HeadStatus::bad_start) return recognize(result, text, options, {});
  refuse_authority(result, text, options);
}

/// Whether the head is good and lies in the first block. If not, the result is settled. `other`
/// has the characters that a path cannot hold, or zeros if they were not looked for.
template <bool IsIri, Sizes Is>
HWY_INLINE bool read_usual_head(Result<View>& result, std::string_view text, ParseOptions options,
                                Layout& layout, const Block& first, Pair::Found other = {}) {
  const HeadStatus status = Head(text, InFirstBlock{first}).read(options.rule(), layout);
  if (HWY_LIKELY(status == HeadStatus::read)) return true;
  if (status == HeadStatus::ip_literal) {
    parse_from_ipv6_address<IsIri, Is>(result, text, options, other.count);
  } else if (status == HeadStatus::bad_port && layout.path_end <= other.first) {
    refuse_port(result, text, options, layout.path_begin, layout.path_end);
  } else if (status == HeadStatus::bad_port || status == HeadStatus::bad_authority) {
    refuse_authority(result, text, options);
  } else {
    // What looks like a bad start may be a long scheme.
    parse_any<IsIri>(result, text, options);
  }
  return false;
}

template <bool IsIri, Sizes Is>
HWY_NOINLINE void parse_by_sweep(Result<View>& result, std::string_view text,
                                 ParseOptions options) noexcept {
  Layout& layout = layout_in(result);
  const Block first = first_block<Is>(text);
  if (!read_usual_head<IsIri, Is>(result, text, options, layout, first)) return;
  sweep<IsIri>(result, text, options, layout, first);
}

// Most references that hold more than the characters of a path have just one "?" or "#".
template <bool IsIri, Sizes Is>
HWY_NOINLINE void parse_delimited(Result<View>& result, std::string_view text, ParseOptions options,
                                  Pair::Found other) noexcept {
  Layout& layout = layout_in(result);
  const Block first = first_block<Is>(text);
  if (!read_usual_head<IsIri, Is>(result, text, options, layout, first, other)) return;
  const char found = text[other.first];
  const bool is_hash = found == delimiter::before_fragment;
  if (HWY_LIKELY(other.count == 1 && chars::authority_ends.contains(found) &&
                 (allows<&StartRule::with_fragment>(options.rule()) || !is_hash))) {
    return set_ends(layout, other.first, opaque(is_hash) ? other.first : text.size());
  }
  static constexpr CharSet may_stand = chars::authority_ends | taken_on_trust;
  if (may_stand.contains(found)) return sweep_after_head<IsIri>(result, text, options);
  set_ends(layout, text.size(), text.size());
  refuse_at(result, text, options, other.first);
}

// Most references hold only the characters of a path.
template <bool IsIri, Sizes Is>
HWY_INLINE void parse_as_pair(Result<View>& result, std::string_view text, ParseOptions options) {
  Layout& layout = layout_in(result);
  const Block first = first_block<Is>(text);
  if (IsIri && first.has_non_ascii()) {
    constexpr Sizes one_block{Is.least, std::min(Is.most, Block::width)};
    if (text.size() <= Block::width) return parse_by_sweep<IsIri, one_block>(result, text, options);
    return parse_by_sweep<IsIri, many_blocks>(result, text, options);
  }
  const Pair pair(text, first);
  if (HWY_UNLIKELY(!pair.all_in(chars::path))) {
    return parse_delimited<IsIri, Is>(result, text, options, pair.find_not_in(chars::path));
  }
  set_ends(layout, text.size(), text.size());
  read_usual_head<IsIri, Is>(result, text, options, layout, first, {text.size(), 0});
}

template <bool IsIri>
HWY_NOINLINE void parse_tiny(Result<View>& result, std::string_view text,
                             ParseOptions options) noexcept {
  if (text.empty()) return parse_by_automaton(result, text, options);
  parse_as_pair<IsIri, tiny>(result, text, options);
}

template <bool IsIri>
HWY_INLINE void parse_sized(Result<View>& result, std::string_view text, ParseOptions options) {
  if (HWY_LIKELY(text.size() >= Block::least_usual_size && text.size() <= Pair::max_size)) {
    return parse_as_pair<IsIri, usual>(result, text, options);
  }
  if (text.size() < Block::least_usual_size) return parse_tiny<IsIri>(result, text, options);
  if (text.size() > max_size) return parse_by_automaton(result, text, options);
  parse_by_sweep<IsIri, many_blocks>(result, text, options);
}

using ParsedTarget = Result<RequestTarget, ParseError>;

HWY_INLINE ParsedTarget accept_origin_form(std::string_view text, std::size_t path_end) {
  return detail::Unchecked::target(text, {.path_end = static_cast<std::uint32_t>(path_end),
                                          .query_end = static_cast<std::uint32_t>(text.size())});
}

HWY_NOINLINE ParsedTarget sweep_origin_form(std::string_view text) noexcept {
  if (text.size() > max_size) return too_long();
  Sweep<false, NoBrackets> sweep(text, {});
  if (HWY_LIKELY(sweep.run(Block(text)) && sweep.hash == text.size())) {
    return accept_origin_form(text, sweep.question_mark);
  }
  return recognize_target(text, TargetForm::origin);
}

}  // namespace

ParsedTarget parse_origin_form(std::string_view text) noexcept {
  if (HWY_LIKELY(text.size() <= Pair::max_size)) {
    const Block first(text);
    const Pair pair(text, first);
    if (HWY_LIKELY(pair.all_in(chars::query))) {
      return accept_origin_form(text, pair.find<delimiter::before_query>().first);
    }
  }
  return sweep_origin_form(text);
}

void parse_uri(Result<View>& result, std::string_view text, ParseOptions options) noexcept {
  parse_sized<false>(result, text, options);
}

void parse_iri(Result<View>& result, std::string_view text, ParseOptions options) noexcept {
  parse_sized<true>(result, text, options);
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
