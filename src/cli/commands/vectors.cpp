#include <algorithm>
#include <urigram/convert.hpp>
#include <urigram/testing/coverage.hpp>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>

#include "cli/command.hpp"
#include "cli/display/coverage_table.hpp"
#include "cli/display/width.hpp"
#include "cli/input/language_choice.hpp"
#include "cli/input/samples.hpp"
#include "cli/io/file.hpp"
#include "cli/io/vector_output.hpp"
#include "cli/second_thread.hpp"

namespace urigram::cli {
namespace {

using testing::Language;
using testing::Op;
using testing::Vector;

constexpr std::uint64_t greatest_max_length = std::uint64_t{1} << 20U;
constexpr std::uint64_t block_size = 1024;
constexpr std::size_t max_block_bytes = std::size_t{1} << 20U;

/// Shard I of N has the vectors whose numbers leave the remainder I - 1.
struct Shard {
  std::uint64_t first = 0;
  std::uint64_t step = 1;

  static Shard from(const std::string& text) {
    const std::size_t slash = text.find('/');
    std::uint64_t number = 0;
    std::uint64_t count = 0;
    if (slash != std::string::npos) {
      into(number)(text.substr(0, slash));
      into(count)(text.substr(slash + 1));
    }
    if (number == 0 || number > count) throw CommandError("expected I/N, with I from 1 to N");
    return {number - 1, count};
  }

  /// How many of the first `count` vectors it has.
  std::uint64_t size(std::uint64_t count) const {
    return first < count ? (count - first - 1) / step + 1 : 0;
  }
  std::uint64_t operator[](std::uint64_t index) const { return first + index * step; }
};

class VectorsCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "vectors",
        .summary = "Write test vectors, from the grammars or from your own",
        .details =
            "Writes the default suite of an operation and a rule, which is the same on every "
            "machine: valid and invalid inputs, each with the answer to expect. Lines reach "
            "132 KB, which is more than some line readers take; --compact has only short ones.",
        .options = options(),
        .examples = {{"The full suite for a URI parser", "urigram vectors > vectors.jsonl"},
                     {"A small one to check in", "urigram vectors --op resolve --compact"},
                     {"Vary real inputs", "urigram vectors --examples inputs.txt"},
                     {"A quarter of a million", "urigram vectors --random 1000000 --shard 1/4"},
                     {"See what your own tests miss", "urigram vectors --coverage inputs.txt"}},
    };
  }

  Exit run(Console& console) override {
    if (writes_schema_) {
      console.out() << testing::vector_schema();
      return Exit::success;
    }
    refuse_conflicts();
    const Language language = languages_.language(rule_);
    for (const std::string& path : languages_.paths()) guard_.add_input("--grammar", path);
    for (const std::string& path : coverage_files_) guard_.add_input("--coverage", path);
    for (const std::string& path : example_files_) guard_.add_input("--examples", path);
    guard_.add_standard_streams();
    if (!read_examples(language, console)) return Exit::trouble;
    if (dictionary_) {
      guard_.add_output("--dictionary", *dictionary_);
      write_file(*dictionary_, fuzzer_dictionary(testing::Mutator(language).dictionary()));
      if (!output_.has_corpus()) return Exit::success;
    }
    output_.start(guard_);
    if (has_coverage()) {
      if (!report_coverage(language, console)) return Exit::trouble;
    } else if (random_count_) {
      write_random(language, console);
    } else {
      write_all(suite_of(language, console), console);
    }
    output_.finish(console);
    return Exit::success;
  }

 private:
  std::vector<Option> options() {
    const auto store_count = [this](const std::string& text) {
      into(random_count_)(text == "endless" ? std::to_string(UINT64_MAX) : text);
    };
    return {
        {"--op", "OP", "The operation to test, by default parse", into(op_, testing::op_named),
         names_of(testing::all_ops)},
        {.names = "--rule",
         .value = "RULE",
         .help = "The start rule, by default URI-reference; parse takes any, such as IPv6address",
         .store = into(rule_),
         .choices = names_of(all_rules),
         .accepts_others = true},
        languages_.grammar_option(),
        languages_.encoding_option(),
        {"--examples", "FILE", "Start from these real inputs, one a line, and vary each part",
         into(example_files_)},
        {"--compact", "", "Choose at most 500 vectors of the suite", into(is_compact_)},
        {"--only",
         "KIND",
         "Keep one kind of vector",
         [this](const std::string& kind) { valid_ = kind == "valid"; },
         {"valid", "invalid"}},
        {"--form",
         "FORM",
         "Keep the conversions to or from one form",
         into(form_, form_named),
         {"uri", "iri", "half-way", "sri-json", "sri-xml"}},
        {"--random", "N", "Write N random vectors instead, or \"endless\"", store_count},
        {"--seed", "S", "Choose the random stream, by default 1", into(seed_)},
        {"--max-length", "BYTES", "Limit random inputs, by default to 80", into(max_length_)},
        {"--shard", "I/N", "Write the Ith of N parts, counted from 1",
         [this](const std::string& text) { shard_ = Shard::from(text); }},
        output_.format_option(),
        output_.corpus_option(),
        {"--dictionary", "FILE", "Write a dictionary for a fuzzer", into(dictionary_)},
        {"--coverage", "FILE", "Say how much of the grammar these inputs or vectors cover",
         into(coverage_files_)},
        {"--missing", "", "With --coverage, write vectors for all that they miss",
         into(writes_missing_)},
        {"--schema", "", "Write the JSON Schema of a vector", into(writes_schema_)},
    };
  }

  bool has_coverage() const { return !coverage_files_.empty(); }

  void refuse_conflicts() const {
    const auto refuse = [](bool is_wrong, const char* message) {
      if (is_wrong) throw CommandError(message);
    };
    const bool is_parse = op_ == Op::parse;
    refuse(!is_parse && (languages_.has_grammar() || has_coverage() || !example_files_.empty()),
           "--grammar, --examples and --coverage are for --op parse");
    refuse(has_coverage() && !example_files_.empty(), "choose one of --examples and --coverage");
    refuse(!is_parse && rule_ && !rule_named(*rule_),
           "only --op parse takes this --rule; use a start rule, such as URI or IRI-reference");
    refuse(form_ && (op_ != Op::convert || random_count_),
           "--form is for the default suite of --op convert");
    refuse((seed_ || max_length_) && !random_count_, "--seed and --max-length need --random");
    refuse(max_length_ > greatest_max_length, "--max-length is at most 1048576");
    refuse(is_compact_ + has_coverage() + random_count_.has_value() > 1,
           "choose one of --compact, --random and --coverage");
    refuse(writes_missing_ && !has_coverage(), "--missing needs --coverage");
    refuse(output_.drops_requests() && (op_ == Op::resolve || op_ == Op::relativize ||
                                        op_ == Op::equal || op_ == Op::set || op_ == Op::expand),
           "this --op has two operands, which only JSON Lines can hold");
  }

  /// Some may be invalid, but if all are, the file or the rule is not the one that was meant.
  bool read_examples(const Language& language, Console& console) {
    if (example_files_.empty()) return true;
    const auto add = [this](std::string_view input) { examples_.emplace_back(input); };
    const Samples samples{.take_input = add, .inputs_may_be_json = may_be_json(language)};
    Reporter reporter(console);
    if (!samples.read(example_files_, reporter)) return false;
    if (examples_.empty()) throw CommandError("--examples has no input; give one a line");
    const auto is_invalid = [&](const std::string& text) { return !language.check(text); };
    const auto first = std::find_if(examples_.begin(), examples_.end(), is_invalid);
    if (first == examples_.end()) return true;
    const auto count = static_cast<std::size_t>(std::count_if(first, examples_.end(), is_invalid));
    const std::string detail = "; in example " + std::to_string(first - examples_.begin() + 1) +
                               ", " + language.check(*first).error().message();
    if (count == examples_.size())
      throw CommandError("no example is a valid " + language.name() + detail);
    console.complain(with_commas(count) + " of the " + with_commas(examples_.size()) +
                     " examples " + (count == 1 ? "is" : "are") + " not valid" + detail);
    return true;
  }

  Rule start_rule() const { return rule_ ? rule_named(*rule_).value() : Rule::uri_reference; }

  std::vector<Vector> suite_of(const Language& language, Console& console) const {
    const auto size = is_compact_ ? testing::SuiteSize::compact : testing::SuiteSize::full;
    if (op_ != Op::parse) return default_suite(op_, start_rule(), size);
    std::vector<std::string> left_out;
    std::vector<Vector> suite = examples_.empty()
                                    ? *default_suite(language, size, &left_out)
                                    : default_suite(language, examples_, size, &left_out);
    for (const std::string& what : left_out) console.complain("the suite leaves out " + what);
    return suite;
  }

  bool is_wanted(const Vector& vector) const {
    return (!valid_ || vector.expect.ok == *valid_) &&
           (!form_ || vector.request.to == name_of(*form_) ||
            vector.request.from == name_of(*form_));
  }

  void write_if_wanted(const Vector& vector, Console& console) {
    if (is_wanted(vector)) output_.write(vector, console);
  }

  void write_all(const std::vector<Vector>& vectors, Console& console) {
    for (std::uint64_t i = 0; i < shard_.size(vectors.size()); ++i) {
      write_if_wanted(vectors[shard_[i]], console);
    }
  }

  testing::RandomVectors random_vectors(const Language& language) const {
    testing::RandomOptions options{.valid = valid_, .examples = examples_};
    options.seed = seed_.value_or(options.seed);
    options.max_length = max_length_.value_or(options.max_length);
    return op_ == Op::parse ? testing::RandomVectors(language, options)
                            : testing::RandomVectors(op_, start_rule(), options);
  }

  // A vector depends on its number alone, so a second thread makes every other block of JSON Lines.
  void write_random(const Language& language, Console& console) {
    const std::uint64_t count = shard_.size(*random_count_);
    testing::RandomVectors random = random_vectors(language);
    testing::RandomVectors twin = random_vectors(language);
    std::string ahead;
    std::uint64_t next = 0;
    const auto block_end = [count](std::uint64_t i) { return i + std::min(block_size, count - i); };
    const auto make_ahead = [&] {
      // Local copies avoid false sharing with the main thread's variables.
      std::string lines = std::move(ahead);
      std::uint64_t i = next;
      for (const std::uint64_t end = block_end(i); i < end && lines.size() < max_block_bytes; ++i) {
        if (const Vector& vector = twin.at(shard_[i]); is_wanted(vector)) write_line(vector, lines);
      }
      ahead = std::move(lines);
      next = i;
    };
    SecondThread thread;
    while (next < count) {
      const std::uint64_t begin = next;
      const std::uint64_t end = next = block_end(begin);
      if (!output_.drops_requests()) thread.start(make_ahead);
      for (std::uint64_t i = begin; i < end; ++i) write_if_wanted(random.at(shard_[i]), console);
      thread.finish();
      console.out() << ahead;
      ahead.clear();
    }
  }

  bool report_coverage(const Language& language, Console& console) {
    Result<testing::Coverage> coverage = testing::Coverage::of(language);
    if (!coverage)
      throw CommandError("--coverage needs an automaton: " + coverage.error().message());
    std::uint64_t valid = 0;
    std::uint64_t invalid = 0;
    const auto add = [&](std::string_view input) { ++(coverage->add(input) ? valid : invalid); };
    const Samples samples{.take_input = add, .inputs_may_be_json = may_be_json(language)};
    Reporter reporter(console);
    if (!samples.read(coverage_files_, reporter)) return false;
    const std::vector<testing::RuleCoverage> rules = coverage->by_rule();
    if (writes_missing_) {
      std::vector<Vector> missing;
      for (const testing::RuleCoverage& rule : rules) {
        missing.insert(missing.end(), rule.missing.begin(), rule.missing.end());
      }
      write_all(missing, console);
    } else {
      console.out() << "inputs: " << with_commas(valid) << " valid, " << with_commas(invalid)
                    << " invalid\n";
      write_coverage_table(rules, console.out());
    }
    return true;
  }

  Op op_ = Op::parse;
  std::optional<std::string> rule_;
  LanguageChoice languages_;
  bool is_compact_ = false;
  std::optional<bool> valid_;
  std::optional<Form> form_;
  std::optional<std::uint64_t> random_count_;
  std::optional<std::uint64_t> seed_;
  std::optional<std::uint64_t> max_length_;
  Shard shard_;
  OverwriteGuard guard_;
  VectorOutput output_;
  std::optional<std::string> dictionary_;
  std::vector<std::string> example_files_;
  std::vector<std::string> examples_;
  std::vector<std::string> coverage_files_;
  bool writes_missing_ = false;
  bool writes_schema_ = false;
};

}  // namespace

std::unique_ptr<Command> vectors_command() { return std::make_unique<VectorsCommand>(); }

}  // namespace urigram::cli
