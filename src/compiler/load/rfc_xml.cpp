#include <expat.h>

#include <memory>
#include <utility>

#include "compiler/load/specification.hpp"

namespace urigram::compiler {
namespace {

class RfcXmlReader {
 public:
  Result<Specification, GrammarError> read(std::string_view text, const std::string& file) && {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          static_cast<RfcXmlReader*>(self)->open(name, attributes);
        },
        [](void* self, const char* name) { static_cast<RfcXmlReader*>(self)->close(name); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* data, int size) {
      static_cast<RfcXmlReader*>(self)->write({data, static_cast<std::size_t>(size)});
    });
    if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), 1) != XML_STATUS_OK) {
      const Position at{line_number(), XML_GetCurrentColumnNumber(parser_.get()) + 1};
      if (written_ > max_specification_size) {
        return GrammarError{file, at, "with its entities written out, it is larger than 4 MiB"};
      }
      return GrammarError{
          file, at,
          std::string("the XML is faulty: ") + XML_ErrorString(XML_GetErrorCode(parser_.get()))};
    }
    return std::move(specification_);
  }

 private:
  std::size_t line_number() const { return XML_GetCurrentLineNumber(parser_.get()); }

  void open(std::string_view element, const char** attributes) {
    const auto value_of = [attributes](std::string_view name) -> std::string {
      for (const char** each = attributes; *each != nullptr; each += 2) {
        if (name == *each) return each[1];
      }
      return {};
    };
    const auto rfc_in = [](const std::string& text) { return first_citation_in(text).rfc; };
    auto& cited = specification_.cited_rfcs;
    if (element == "rfc") {
      specification_.rfc = rfc_in("RFC " + value_of("number"));
    } else if (element == "back") {
      is_appendix_ = true;
      numbers_ = {0};
    } else if (element == "section") {
      ++numbers_.back();
      numbers_.push_back(0);
    } else if (element == "sourcecode" || element == "artwork") {
      const std::string type = rule_key(value_of("type"));
      is_in_rules_ = type.empty() || type.starts_with("abnf");
    } else if (element == "xref") {
      write("[" + value_of("target") + "]");
    } else if (element == "reference") {
      label_ = value_of("anchor");
    } else if (element == "seriesInfo" && value_of("name") == "RFC") {
      cited[label_] = rfc_in("RFC " + value_of("value"));
    } else if (element == "x:source") {
      cited[label_] = rfc_in(value_of("href"));
    } else if (element == "displayreference") {
      cited[value_of("to")] = rfc_in(value_of("target"));
    }
  }

  void close(std::string_view element) {
    if (element == "section" && numbers_.size() > 1) numbers_.pop_back();
    if (element != "sourcecode" && element != "artwork") return;
    // The full stop stands for the prose that follows, so that no rule runs on into the next block.
    write("\n.\n\n");
    is_in_rules_ = false;
  }

  void write(std::string_view text) {
    if (!is_in_rules_) return;
    // Expat lets entities make a document a hundred times larger.
    written_ += text.size();
    if (written_ > max_specification_size) {
      XML_StopParser(parser_.get(), XML_FALSE);
      return;
    }
    for (const char c : text) {
      if (c != '\n') {
        line_ += c;
        continue;
      }
      RfcLine form = classify_rfc_line(line_);
      specification_.lines.push_back(
          {line_number(), std::exchange(line_, {}), std::move(form), section()});
    }
  }

  std::string section() const {
    // Deeper levels are left out, so that a line's cost does not grow with the nesting.
    constexpr std::size_t levels = 6;
    if (numbers_.size() == 1) return {};
    std::string name =
        is_appendix_ ? "appendix " + std::string(1, static_cast<char>('A' + (numbers_[0] - 1) % 26))
                     : "section " + std::to_string(numbers_[0]);
    for (std::size_t level = 1; level + 1 < numbers_.size() && level < levels; ++level) {
      name += "." + std::to_string(numbers_[level]);
    }
    return name;
  }

  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr),
                                                                       XML_ParserFree};
  Specification specification_;
  /// The number of the open section at each level, and then how many subsections it has had.
  std::vector<unsigned> numbers_{0};
  bool is_appendix_ = false;
  bool is_in_rules_ = false;
  std::size_t written_ = 0;
  std::string line_;
  /// The anchor of the open entry in the list of references.
  std::string label_;
};

}  // namespace

Result<Specification, GrammarError> read_rfc_xml(std::string_view text, const std::string& file) {
  return RfcXmlReader().read(text, file);
}

}  // namespace urigram::compiler
