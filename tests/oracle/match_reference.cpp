#include "tests/oracle/match_reference.hpp"

#include <initializer_list>
#include <map>
#include <vector>

#include "compiler/standard.hpp"
#include "tests/oracle/plain_matcher.hpp"

namespace urigram::oracle {
namespace {

using compiler::Capture;
using compiler::Grammar;
using compiler::Match;
using compiler::RuleId;

class ReferenceMatcher {
 public:
  explicit ReferenceMatcher(const Grammar& grammar)
      : grammar_(grammar), matcher_(grammar, watch_components()) {}

  Verdict match(std::string_view text, Rule rule) const {
    const Match match = matcher_.match(grammar_.find(name_of(rule)).value(), text).value();
    Verdict verdict{match.matched, match.offset};
    for (const Capture& capture : match.captures) {
      roles_.at(capture.rule)(verdict, static_cast<std::uint32_t>(capture.begin),
                              static_cast<std::uint32_t>(capture.end));
    }
    return verdict;
  }

 private:
  using Offset = std::uint32_t;
  using Role = void (*)(Verdict& verdict, Offset begin, Offset end);

  template <HostKind Kind>
  static void set_host_kind(Verdict& verdict, Offset /*begin*/, Offset /*end*/) {
    // The first is the outermost: an IPv6 address may end in an IPv4 address.
    if (verdict.host_kind == HostKind::none) verdict.host_kind = Kind;
  }

  std::vector<RuleId> watch_components() {
    std::vector<RuleId> watched;
    const auto watch = [&](std::initializer_list<std::string_view> names, Role role) {
      for (const std::string_view name : names) {
        roles_[watched.emplace_back(grammar_.find(name).value())] = role;
      }
    };
    watch({"scheme"}, [](Verdict& verdict, Offset, Offset end) {
      verdict.layout.scheme_end = verdict.layout.host_begin = verdict.layout.host_end = end + 1;
    });
    watch({"host", "ihost"}, [](Verdict& verdict, Offset begin, Offset end) {
      verdict.layout.host_begin = begin;
      verdict.layout.host_end = end;
    });
    watch({"path-abempty", "path-absolute", "path-noscheme", "path-rootless", "path-empty",
           "ipath-abempty", "ipath-absolute", "ipath-noscheme", "ipath-rootless", "ipath-empty"},
          [](Verdict& verdict, Offset begin, Offset end) {
            verdict.layout.path_begin = begin;
            verdict.layout.path_end = verdict.layout.query_end = end;
          });
    watch({"query", "iquery"},
          [](Verdict& verdict, Offset, Offset end) { verdict.layout.query_end = end; });
    watch({"reg-name", "ireg-name"}, set_host_kind<HostKind::registered_name>);
    watch({"IPv4address"}, set_host_kind<HostKind::ipv4>);
    watch({"IPv6address"}, set_host_kind<HostKind::ipv6>);
    watch({"IPvFuture"}, set_host_kind<HostKind::ip_future>);
    return watched;
  }

  const Grammar& grammar_;
  std::map<RuleId, Role> roles_;
  PlainMatcher matcher_;
};

}  // namespace

Verdict match_reference(std::string_view text, Rule rule, Bidi bidi) {
  static const ReferenceMatcher as_written(compiler::standard_grammar(Bidi::allow));
  static const ReferenceMatcher strict(compiler::standard_grammar(Bidi::refuse));
  return (bidi == Bidi::allow ? as_written : strict).match(text, rule);
}

}  // namespace urigram::oracle
