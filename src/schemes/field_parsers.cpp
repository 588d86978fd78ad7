#include "schemes/field_parsers.hpp"

#include <vector>

#include "compiler/read/abnf.hpp"
#include "compiler/standard.hpp"
#include "compiler/tree_rules.hpp"
#include "schemes/profile.hpp"

namespace urigram {

const compiler::Grammar& base_of_profiles() {
  static const compiler::Grammar grammar =
      *read_abnf(common_profile_rules, "common.abnf", compiler::standard_grammar());
  return grammar;
}

void FieldParsers::read_grammar() {
  grammar_ = *read_abnf(source_, "profile", base_of_profiles());
  start_ = grammar_.find("scheme-part").value();
  const std::vector<bool> is_used = rules_used_by(grammar_, start_);
  for (compiler::RuleId rule = 0; rule < grammar_.size(); ++rule) {
    if (is_used[rule] || rule == start_) used_[compiler::rule_key(grammar_[rule].name)] = rule;
  }
}

const compiler::Parser* FieldParsers::capturing(std::optional<std::string_view> rule) {
  const std::lock_guard lock(mutex_);
  if (used_.empty()) read_grammar();
  std::optional<compiler::RuleId> id;
  if (rule) {
    const auto found = used_.find(compiler::rule_key(*rule));
    if (found == used_.end()) return nullptr;
    id = found->second;
  }
  if (const auto made = parsers_.find(id); made != parsers_.end()) return &made->second;

  std::vector<compiler::RuleId> watched = id ? std::vector{*id} : rules_in_trees(grammar_, start_);
  if (!id) {
    std::erase_if(watched, [this](compiler::RuleId other) {
      return other == start_ || other < base_of_profiles().size();
    });
  }
  return &parsers_.try_emplace(id, grammar_, start_, watched).first->second;
}

}  // namespace urigram
