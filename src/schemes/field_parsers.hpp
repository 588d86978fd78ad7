#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/grammar.hpp"
#include "compiler/match/parser.hpp"

namespace urigram {

/// RFC 3986 and grammar/schemes/common.abnf.
const compiler::Grammar& base_of_profiles();

/// The parsers that find a profile's fields, each made when it is first needed. Threads may share
/// one.
class FieldParsers {
 public:
  /// `source` is the ABNF of a valid profile, and must outlive this.
  explicit FieldParsers(std::string_view source) noexcept : source_(source) {}

  /// It captures `rule`, or else the profile's own rules. Null if the profile does not use `rule`.
  const compiler::Parser* capturing(std::optional<std::string_view> rule);

  /// For a capture of one of those parsers.
  std::string_view name_of(compiler::RuleId rule) const { return grammar_[rule].name; }

 private:
  void read_grammar();

  std::string_view source_;
  std::mutex mutex_;
  compiler::Grammar grammar_;
  compiler::RuleId start_ = 0;
  /// The rules that `scheme-part` uses, by name. One of the profile may hide one of RFC 3986.
  std::map<std::string, compiler::RuleId> used_;
  std::map<std::optional<compiler::RuleId>, compiler::Parser> parsers_;
};

}  // namespace urigram
