// `urigram.Grammar`, and checks against any built-in rule.

#include <deque>
#include <string>
#include <vector>

#include "protocol/named_rules.hpp"
#include "python/items.hpp"
#include "python/matches.hpp"
#include "python/module.hpp"
#include "python/reference.hpp"
#include "text/ascii.hpp"

namespace urigram::python {
namespace {

using testing::Language;

/// Each is loaded once, since that takes far longer than a check.
const Language& built_in_language(std::string_view rule) {
  static std::deque<Language> loaded;
  for (const Language& language : loaded) {
    if (ascii::equal_ignoring_case(language.name(), rule)) return language;
  }
  return loaded.emplace_back(or_raise(Language::named(rule)));
}

Status check_built_in(const Text& text, Argument rule) {
  const auto check_reference = [&](Rule start) {
    return testing::verdict_of(parse(text.utf8(), start));
  };
  if (rule.is_none()) return check_reference(reference_rule_for(text.utf8()));
  const Text name(rule);
  if (const std::optional<Rule> start = rule_named(name.utf8())) return check_reference(*start);
  if (const auto* other = testing::find_named_rule(name.utf8())) return other->check(text.utf8());
  return built_in_language(name.utf8()).check(text.utf8());
}

/// Whether `check` accepts a text. It raises only if there is no verdict, or for a wrong type.
template <class Check>
py::bool_ is_accepted(Argument argument, const Check& check) {
  try {
    const Text text(argument);
    const Status status = check(text);
    if (!status && status.error().code == ErrorCode::too_deep) raise(status.error());
    return status.has_value();
  } catch (const py::error_already_set& exception) {
    if (!is_parse_error(exception)) throw;
    return false;
  }
}

class Grammar {
 public:
  Grammar(py::handle abnf, py::handle rule, py::handle encoding, py::handle captures)
      : files_(files_of(abnf)),
        encoding_(py::reinterpret_borrow<py::object>(encoding)),
        language_(load({rule, "rule"})) {
    if (captures.is_none()) return;
    std::vector<std::string> rules;
    py::list names;
    for_each_member({captures, "captures"}, [&](Argument member) {
      names.append(to_str(rules.emplace_back(Text(member).utf8())));
    });
    language_ = or_raise(language_.capturing(rules));
    captures_ = py::tuple(names);
  }

  const Language& language() const noexcept { return language_; }

  /// A hard text can take seconds, so other threads run meanwhile.
  Status check(const Text& text) const {
    const py::gil_scoped_release others_may_run;
    return language_.check(text.utf8());
  }

  py::list parse(const Text& text) const {
    const auto matches = [&] {
      const py::gil_scoped_release others_may_run;
      return language_.parse(text.utf8());
    };
    return MatchList(text).of(or_raise(matches(), text));
  }

  py::tuple arguments() const {
    const py::object abnf = files_.empty() ? py::object(py::none()) : files_.attr("copy")();
    return py::make_tuple(abnf, language_.name(), encoding_, captures_);
  }

 private:
  static py::dict files_of(py::handle abnf) {
    py::dict files;
    if (abnf.is_none()) return files;
    if (!is_mapping(abnf)) return py::dict("grammar"_a = Text({abnf, "abnf"}).object());
    for_each_pair({abnf, "abnf"}, [&](const PlainText& name, Argument text) {
      files[name.object()] = Text(text).object();
    });
    return files;
  }

  Language load(Argument rule) const {
    testing::AbnfOptions options;
    if (!rule.is_none()) options.rule = Text(rule).utf8();
    if (files_.empty()) {
      if (rule.is_none() || !encoding_.is_none()) {
        throw py::type_error("without ABNF, a Grammar takes a built-in rule and no encoding");
      }
      return built_in_language(options.rule);
    }
    if (!encoding_.is_none()) {
      options.encoding = named({encoding_, "encoding"}, testing::encoding_named, "utf-8, octets");
    }
    std::vector<testing::GrammarFile> files;
    for (const auto& [name, text] : files_) {
      files.push_back({std::string(PlainText({name, "name"}).utf8()),
                       std::string(Text({text, "abnf"}).utf8())});
    }
    return or_raise(Language::from_files(files, options));
  }

  // These three are kept for pickling.
  py::dict files_;
  py::object encoding_;
  py::object captures_ = py::none();
  Language language_;
};

void define_grammar_class(py::module_& module) {
  define_class<Grammar>(
      module, "Grammar",
      "The texts that one rule of a grammar matches.\n\n"
      "`abnf` is ABNF or a whole RFC, or a mapping from file names to several such texts. Without "
      "it, `rule` is a built-in one. `encoding` is 'utf-8' or 'octets'. `captures` names the only "
      "rules that parse is to give.")
      .def(py::init<py::handle, py::handle, py::handle, py::handle>(), "abnf"_a = py::none(),
           "rule"_a = py::none(), "encoding"_a = py::none(), "captures"_a = py::none())
      .def_property_readonly(
          "rule", [](const Grammar& self) { return self.language().name(); },
          "The rule that a text must match.")
      .def_property_readonly(
          "notes",
          [](const Grammar& self) {
            py::list notes;
            for (const std::string& note : self.language().notes()) notes.append(to_str(note));
            return notes;
          },
          "What was taken from each RFC, and what looked like a rule but was left.")
      .def(
          "is_valid",
          [](const Grammar& self, py::handle text) {
            return is_accepted({text, "text"}, [&](const Text& it) { return self.check(it); });
          },
          "Whether the text matches. Raises Error if it would take too long to tell.", "text"_a)
      .def(
          "check",
          [](const Grammar& self, py::handle argument) {
            const Text text({argument, "text"});
            or_raise(self.check(text), text);
          },
          "Raises ParseError unless the text matches.", "text"_a)
      .def(
          "parse",
          [](const Grammar& self, py::handle text) {
            return self.parse(Text({text, "text"}));
          },
          "A Match for each rule that matched, from left to right, each before those inside it.",
          "text"_a)
      .def("__repr__",
           [](const Grammar& self) { return "<Grammar " + self.language().name() + ">"; })
      .def("__reduce__", [](const Grammar& self) {
        return py::make_tuple(py::type::of<Grammar>(), self.arguments());
      });
}

}  // namespace

Language language_of(Argument argument) {
  if (py::isinstance<Grammar>(argument.value))
    return argument.value.cast<const Grammar&>().language();
  return built_in_language(Text(argument).utf8());
}

void define_grammars(py::module_& module) {
  define_grammar_class(module);
  define_function(
      module, "is_valid",
      "Whether the text is a URI or IRI reference, or else matches `rule`: any rule of RFC 3986 "
      "or RFC 3987, or one such as 'hostname', 'uri-template' or 'request-target'.",
      [](Argument text, Argument rule) {
        return is_accepted(text, [&](const Text& it) { return check_built_in(it, rule); });
      },
      "text"_a, "rule"_a = py::none());
  define_function(
      module, "check", "As is_valid, but raises an Error that says what is wrong, and where.",
      [](const Text& text, Argument rule) {
        or_raise(check_built_in(text, rule), text);
        return py::none();
      },
      "text"_a, "rule"_a = py::none());
}

}  // namespace urigram::python
