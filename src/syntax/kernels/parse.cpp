// The vector kernel. An automaton pays for a mispredicted branch at every boundary between
// components; this turns 64 bytes at a time into bit masks, and finds the boundaries by counting
// zeros. It only ever accepts. What it does not, valid or invalid, goes to the recognizer.

#include "simd/targets.hpp"
#include "syntax/automata.hpp"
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

HWY_INLINE Result<View> accept(std::string_view text, Layout layout, std::size_t path_end,
                               std::size_t query_end) {
  layout.path_end = static_cast<std::uint32_t>(path_end);
  layout.query_end = static_cast<std::uint32_t>(query_end);
  return detail::Unchecked::view(text, layout);
}

template <bool IsIri, class Skipped = NoBrackets>
HWY_INLINE Result<View> sweep(std::string_view text, Rule rule, Bidi bidi, const Layout& head,
                              const Block& first, Skipped skipped = {}) {
  Sweep<IsIri, Skipped> sweep(text, skipped);
  const bool passed = sweep.run(first);
  const std::size_t path_end = std::min(sweep.question_mark, sweep.hash);
  const std::size_t allowed = traits_of(rule).with_fragment ? text.size() : sweep.hash;
  if (HWY_LIKELY(passed && allowed == text.size())) return accept(text, head, path_end, sweep.hash);
  const std::size_t fault = std::min(sweep.fault, allowed);
  return recognize(text, rule, bidi, prefix_before(fault, text, head, path_end, sweep.hash));
}

// Not inline, so that its caller keeps fewer values alive.
template <bool IsIri>
HWY_NOINLINE Result<View> sweep_out_of_line(std::string_view text, Rule rule, Bidi bidi,
                                            const Layout& head) {
  return sweep<IsIri>(text, rule, bidi, head, Block(text));
}

template <bool IsIri>
HWY_NOINLINE Result<View> parse_from_ip_literal(std::string_view text, Rule rule, Bidi bidi,
                                                const Layout& start) {
  const std::size_t begin = start.host_begin;
  const std::size_t end = begin + automata::match_ip_literal(text.substr(begin));
  const Block first(text);
  Layout head = start;
  if (Head<Reach::any>(text, first).read_port(end, head) != HeadStatus::read) {
    return recognize(text, rule, bidi, prefix_in_authority(first, head.scheme_end));
  }
  // The brackets are two characters that a path cannot hold.
  static constexpr CharSet not_path = ~chars::path;
  if (text.size() <= Pair::max_size && Pair(text, first).find(not_path).count == 2) {
    return accept(text, head, text.size(), text.size());
  }
  return sweep<IsIri>(text, rule, bidi, head, first, Brackets{begin, end - 1});
}

// For a head that has an IP literal or a fault.
template <bool IsIri>
HWY_INLINE Result<View> parse_unusual_head(std::string_view text, Rule rule, Bidi bidi,
                                           HeadStatus status, const Layout& head,
                                           const Block& first) {
  if (status == HeadStatus::ip_literal) {
    return parse_from_ip_literal<IsIri>(text, rule, bidi, {head.scheme_end, head.host_begin});
  }
  if (status == HeadStatus::bad_start) return recognize(text, rule, bidi, {});
  return recognize(text, rule, bidi, prefix_in_authority(first, head.scheme_end));
}

template <bool IsIri>
HWY_NOINLINE Result<View> parse_any(std::string_view text, Rule rule, Bidi bidi) noexcept {
  Layout head;
  const Block first(text);
  const HeadStatus status = Head<Reach::any>(text, first).read(traits_of(rule), head);
  if (status != HeadStatus::read)
    return parse_unusual_head<IsIri>(text, rule, bidi, status, head, first);
  return sweep_out_of_line<IsIri>(text, rule, bidi, head);
}

template <bool IsIri, bool FitsPair>
HWY_INLINE Result<View> parse_usual(std::string_view text, Rule rule, Bidi bidi) noexcept {
  Layout head;
  const Block first(text);
  const HeadStatus status = Head<Reach::usual>(text, first).read(traits_of(rule), head);
  if (HWY_UNLIKELY(status != HeadStatus::read)) {
    if (status == HeadStatus::out_of_reach) return parse_any<IsIri>(text, rule, bidi);
    return parse_unusual_head<IsIri>(text, rule, bidi, status, head, first);
  }
  if (!FitsPair || (IsIri && first.with_bit<7>() != 0)) {
    return sweep<IsIri>(text, rule, bidi, head, first);
  }
  // Most references hold only the characters of a path, and most others have no escape.
  const Pair pair(text, first);
  if (HWY_LIKELY(pair.all_in(chars::path))) return accept(text, head, text.size(), text.size());
  static constexpr CharSet unescaped = chars::query | chars::authority_ends;
  if (HWY_LIKELY(pair.all_in(unescaped))) {
    const Pair::Found hash = pair.find(delimiter::before_fragment);
    if (HWY_LIKELY(hash.count <= (traits_of(rule).with_fragment ? 1 : 0))) {
      return accept(text, head, least(pair.find(delimiter::before_query).first, hash.first),
                    hash.first);
    }
  }
  // A copy, or else `head` would be kept in memory all along.
  return sweep_out_of_line<IsIri>(text, rule, bidi, Layout(head));
}

// Asking for the size once, here, lets each call shed the code for the other sizes.
template <bool IsIri>
HWY_INLINE Result<View> parse_sized(std::string_view text, Rule rule, Bidi bidi) noexcept {
  if (HWY_UNLIKELY(text.size() < Block::least_usual_size)) {
    if (text.empty()) return parse_by_automaton(text, rule, bidi);
    return parse_usual<IsIri, true>(text, rule, bidi);
  }
  if (HWY_LIKELY(text.size() <= Pair::max_size)) return parse_usual<IsIri, true>(text, rule, bidi);
  if (text.size() > max_size) return too_long();
  return parse_usual<IsIri, false>(text, rule, bidi);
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
      return accept_origin_form(text, pair.find(delimiter::before_query).first);
    }
  }
  return sweep_origin_form(text);
}

Result<View> parse_uri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_sized<false>(text, rule, bidi);
}

Result<View> parse_iri(std::string_view text, Rule rule, Bidi bidi) noexcept {
  return parse_sized<true>(text, rule, bidi);
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
