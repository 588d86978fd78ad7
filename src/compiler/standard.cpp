#include "compiler/standard.hpp"

#include <initializer_list>
#include <map>
#include <utility>
#include <vector>

#include "compiler/analysis/values.hpp"
#include "compiler/match/matcher.hpp"
#include "compiler/read/abnf.hpp"
#include "generated/abnf_files.hpp"

namespace urigram::compiler {
namespace {

Grammar read_standard_files() {
  Grammar grammar;
  for (const auto& [name, text] : abnf_files) grammar = *read_abnf(text, name, std::move(grammar));
  return grammar;
}

Grammar without_bidi_formatting(Grammar grammar) {
  const RuleId ucschar = grammar.find("ucschar").value();
  grammar[ucschar].body = {
      .kind = Expression::Kind::terminal,
      .ranges = without(unescaped_values(grammar, ucschar),
                        unescaped_values(grammar, grammar.find("bidi-formatting").value()))};
  return grammar;
}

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
    verdict.host_kind = Kind;
  }

  // Captures come innermost first, so an IPv6 address overrules the IPv4 address at its end.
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
  Matcher matcher_;
};

}  // namespace

const Grammar& standard_grammar(Bidi bidi) {
  static const Grammar as_written = read_standard_files();
  static const Grammar strict = without_bidi_formatting(as_written);
  return bidi == Bidi::allow ? as_written : strict;
}

Verdict match_reference(std::string_view text, Rule rule, Bidi bidi) {
  static const ReferenceMatcher as_written(standard_grammar(Bidi::allow));
  static const ReferenceMatcher strict(standard_grammar(Bidi::refuse));
  return (bidi == Bidi::allow ? as_written : strict).match(text, rule);
}

}  // namespace urigram::compiler
