// What `urigram.testing` is made of. Vectors and answers cross over as the protocol's lines of
// JSON.

#include <string>
#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>
#include <vector>

#include "python/items.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"
#include "text/utf8.hpp"

namespace urigram::python {
namespace {

using testing::Op;
using testing::Vector;

Op op_of(Argument name) {
  return named(
      name, testing::op_named,
      "parse, resolve, relativize, normalize, equal, set, decode, repair, convert, expand");
}

/// Operations other than `parse` take only a rule for whole references, and no examples.
Rule rule_for_operation(Argument rule, const std::vector<std::string>& examples) {
  if (!examples.empty()) {
    raise({ErrorCode::invalid_argument, 0, Component::none, "examples are for the op 'parse'"});
  }
  return rule_of(rule).value_or(Rule::uri_reference);
}

std::vector<std::string> examples_of(Argument texts) {
  std::vector<std::string> examples;
  for_each_member(texts, [&](Argument text) { examples.emplace_back(PlainText(text).utf8()); });
  return examples;
}

std::uint64_t count_of(Argument number) {
  const py::object integer = adopt(PyNumber_Index(number.value.ptr()));
  const std::uint64_t count = PyLong_AsUnsignedLongLong(integer.ptr());
  if (PyErr_Occurred() == nullptr) return count;
  PyErr_Clear();
  raise({ErrorCode::invalid_argument, 0, Component::none,
         std::string(number.name) + " must be from 0 to 2**64 - 1"});
}

py::object line_of(const Vector& vector) {
  std::string line;
  write_line(vector, line);
  line.pop_back();
  return to_str(line);
}

std::vector<Vector> suite_of(Op op, Argument rule, testing::SuiteSize size,
                             const std::vector<std::string>& examples,
                             std::vector<std::string>& left_out) {
  if (op != Op::parse) return default_suite(op, rule_for_operation(rule, examples), size);
  const testing::Language language = language_of(rule);
  if (examples.empty()) return or_raise(default_suite(language, size, &left_out));
  return default_suite(language, examples, size, &left_out);
}

}  // namespace

void define_vectors(py::module_& module) {
  define_function(
      module, "suite_lines", "The vectors of a suite, and what it leaves out.",
      [](Argument op, Argument rule, bool compact, Argument examples) {
        const auto size = compact ? testing::SuiteSize::compact : testing::SuiteSize::full;
        std::vector<std::string> left_out;
        py::list lines;
        for (const Vector& vector :
             suite_of(op_of(op), rule, size, examples_of(examples), left_out)) {
          lines.append(line_of(vector));
        }
        py::list notes;
        for (const std::string& note : left_out) notes.append(to_str(note));
        return py::make_tuple(lines, notes);
      },
      "op"_a, "rule"_a, "compact"_a, "examples"_a);
  define_function(
      module, "random_lines", "The first vectors of a random stream.",
      [](Argument count, Argument op, Argument rule, Argument seed, Argument max_length,
         Argument examples) {
        const testing::RandomOptions options{
            .seed = count_of(seed),
            .max_length = static_cast<std::size_t>(count_of(max_length)),
            .examples = examples_of(examples)};
        testing::RandomVectors stream =
            op_of(op) == Op::parse
                ? testing::RandomVectors(language_of(rule), options)
                : testing::RandomVectors(op_of(op), rule_for_operation(rule, options.examples),
                                         options);
        py::list lines;
        for (std::uint64_t left = count_of(count); left > 0; --left) {
          if (PyErr_CheckSignals() != 0) throw py::error_already_set();
          lines.append(line_of(stream.next()));
        }
        return lines;
      },
      "count"_a, "op"_a, "rule"_a, "seed"_a, "max_length"_a, "examples"_a);
  define_function(
      module, "rewrite_vector", "Reads a vector, and writes it as urigram would have.",
      [](const Text& line) {
        return line_of(or_raise(testing::read_vector(utf8::without_byte_order_mark(line.utf8()))));
      },
      "line"_a);
  define_function(
      module, "answer_matches", "Whether the answer has what the vector expects or permits.",
      [](const Text& vector, const Text& answer) {
        return py::bool_(matches(or_raise(testing::read_vector(vector.utf8())),
                                 or_raise(testing::read_answer(answer.utf8()))));
      },
      "vector"_a, "answer"_a);
}

}  // namespace urigram::python
