// expat checks that the document is XML; its events go to the builder, which checks the structure.

#include <expat.h>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <new>
#include <random>

#include "sri/builder.hpp"
#include "sri/document.hpp"

namespace urigram::sri {
namespace {

using ExpatParser = std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)>;

ExpatParser new_parser() {
  ExpatParser parser(XML_ParserCreate(nullptr), XML_ParserFree);
  if (!parser) throw std::bad_alloc();
  return parser;
}

/// Making a parser and salting its hash tables costs more than reading a small document, so each
/// thread keeps one. A large document gets its own, since a parser never gives back its buffer.
template <class Read>
auto with_parser(std::size_t document_size, Read read) {
  constexpr std::size_t small = 16 * 1024;
  if (document_size > small) return read(new_parser().get());
  thread_local const ExpatParser parser = new_parser();
  thread_local const auto salt = [] {
    std::random_device random;
    return std::array{random(), random(), random(), random()};
  }();
  XML_ParserReset(parser.get(), nullptr);
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 8
  XML_SetHashSalt16Bytes(parser.get(), reinterpret_cast<const std::uint8_t*>(salt.data()));
#else
  XML_SetHashSalt(parser.get(), salt[0]);
#endif
  return read(parser.get());
}

/// Attributes that tools add, and that say nothing of the identifier.
bool is_harmless(std::string_view attribute) {
  return attribute == "xmlns" || attribute.starts_with("xmlns:") || attribute.starts_with("xsi:");
}

class XmlReader {
 public:
  XmlReader(XML_Parser parser, std::string_view document, Builder& builder)
      : parser_(parser),
        builder_(builder),
        // XML allows no white space before its declaration, but people save files so.
        markup_(from_first_token(document)),
        markup_offset_(document.size() - markup_.size()),
        has_utf8_mark_(document.starts_with(utf8::byte_order_mark)) {}

  bool read() {
    // A byte order mark overrules the encoding that is declared (RFC 7303 section 3.2).
    if (has_utf8_mark_ && XML_SetEncoding(parser_, "UTF-8") != XML_STATUS_OK) {
      throw std::bad_alloc();
    }
    XML_SetUserData(parser_, this);
    XML_SetElementHandler(parser_, handler<&XmlReader::start>, handler<&XmlReader::end>);
    XML_SetCharacterDataHandler(parser_, handler<&XmlReader::characters>);
    XML_SetEntityDeclHandler(parser_, [](void* self, auto...) {
      handler<&XmlReader::refuse>(self, "expected no entity declaration: an SRI allows none");
    });
    // expat would go through all of an element's declared attributes each time that it occurs.
    XML_SetAttlistDeclHandler(parser_, [](void* self, auto...) {
      handler<&XmlReader::refuse>(self, "expected no attribute declaration: an SRI allows none");
    });
    XML_SetSkippedEntityHandler(parser_, [](void* self, auto...) {
      handler<&XmlReader::refuse>(self, "expected one of XML's five predefined entities");
    });
    const XML_Status status =
        XML_Parse(parser_, markup_.data(), static_cast<int>(markup_.size()), XML_TRUE);
    if (exception_) std::rethrow_exception(exception_);
    if (builder_.has_failed()) return false;
    if (status == XML_STATUS_OK) return builder_.finish();
    return refuse_markup(XML_GetErrorCode(parser_));
  }

 private:
  /// Stops the parser if `step` fails. No exception may pass through expat, which is C.
  template <auto step, class... Arguments>
  static void handler(void* user_data, Arguments... arguments) noexcept {
    XmlReader& self = *static_cast<XmlReader*>(user_data);
    if (self.exception_ || self.builder_.has_failed()) return;
    try {
      if ((self.*step)(arguments...)) return;
    } catch (...) {
      self.exception_ = std::current_exception();
    }
    XML_StopParser(self.parser_, XML_FALSE);
  }

  bool start(const char* element, const char** attributes) {
    const std::string_view name = element;
    const bool is_root = std::exchange(at_root_, false);
    if (is_root && name == "uri") return check_attributes(attributes);
    if (!flush_between_elements()) return false;
    if (builder_.in_text()) builder_.enter_part(offset());
    const std::optional<Field> field = name == "SRI" ? Field::sri : ast::field_named(name);
    if (!field) return builder_.refuse_field(name, offset());
    return builder_.enter(*field, offset()) && check_attributes(attributes);
  }

  bool end(const char* /*element*/) {
    const Field field = builder_.current();
    const bool holds_only_text =
        !builder_.has_content() && (builder_.allowed().empty() || field == Field::literal);
    if (holds_only_text) {
      if (!builder_.characters(field, field == Field::literal ? text_ : trimmed(text_)))
        return false;
      text_.clear();
    } else if (!flush_between_elements()) {
      return false;
    }
    if (field == Field::document) return true;
    return builder_.leave(field) &&
           (builder_.current() != Field::part || builder_.leave(Field::part));
  }

  /// One text node comes in pieces: at references, line breaks, comments and CDATA sections.
  bool characters(const char* data, int size) {
    const std::string_view piece(data, static_cast<std::size_t>(size));
    if (text_.empty()) text_is_blank_ = true;
    if (text_is_blank_) {
      const std::size_t spaces = piece.size() - without_leading_space(piece).size();
      text_is_blank_ = spaces == piece.size();
      if (!text_is_blank_) text_offset_ = offset() + spaces;
    }
    text_ += piece;
    return true;
  }

  bool flush_between_elements() {
    const bool succeeded = text_.empty() || text_is_blank_ || add_text_part(trimmed(text_));
    text_.clear();
    return succeeded;
  }

  bool add_text_part(std::string_view text) {
    if (builder_.in_text()) return builder_.plain_part(text_offset_, text);
    const FieldSet allowed = builder_.allowed();
    // Where no element may stand, it is the element that follows that is at fault.
    if (allowed.empty()) return true;
    return builder_.fail(
        ErrorCode::invalid_field, text_offset_,
        "expected only elements (" + allowed.names() + "), found the text " + ast::quoted(text));
  }

  bool check_attributes(const char** attributes) {
    for (; *attributes != nullptr; attributes += 2) {
      if (is_harmless(*attributes)) continue;
      return builder_.fail(ErrorCode::invalid_field, offset(),
                           "expected no attribute, found " + ast::quoted(*attributes));
    }
    return true;
  }

  bool refuse(const char* cause) {
    return builder_.fail(ErrorCode::invalid_document, offset(), cause);
  }

  bool refuse_markup(XML_Error error) {
    std::string cause = std::string("expected well-formed XML: ") + XML_ErrorString(error);
    const bool lacks_end_tag = error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS;
    if (lacks_end_tag && !at_root_) {
      const Field open = builder_.current();
      cause = "expected </" + std::string(open == Field::document ? "uri" : name_of(open)) +
              (error == XML_ERROR_TAG_MISMATCH ? ">, found another end tag"
                                               : ">, found the end of the document");
    } else if (error == XML_ERROR_INVALID_TOKEN) {
      cause += "; text is UTF-8 unless declared otherwise, with &amp; for '&' and &lt; for '<'";
    } else if (error == XML_ERROR_UNKNOWN_ENCODING) {
      cause += "; an SRI may be in UTF-8, UTF-16, ISO-8859-1 or US-ASCII";
    }
    return refuse(cause.c_str());
  }

  std::size_t offset() const {
    const XML_Index index = XML_GetCurrentByteIndex(parser_);
    return markup_offset_ + (index > 0 ? static_cast<std::size_t>(index) : 0);
  }

  XML_Parser parser_;
  Builder& builder_;
  std::string_view markup_;
  std::size_t markup_offset_;
  bool has_utf8_mark_;
  bool at_root_ = true;
  std::string text_;
  bool text_is_blank_ = true;
  std::size_t text_offset_ = 0;
  std::exception_ptr exception_;
};

/// Has expat read `prefix` and then `text`, up to the first line feed after the root.
Extent find_end(XML_Parser parser, std::string_view prefix, std::string_view text) {
  struct Search {
    XML_Parser parser;
    std::size_t depth = 0;
    bool has_root = false;
    std::optional<Extent> found{};

    static Search& of(void* data) { return *static_cast<Search*>(data); }
    void stop(Extent::Kind kind) {
      if (!found) found = Extent{kind, static_cast<std::size_t>(XML_GetCurrentByteIndex(parser))};
      XML_StopParser(parser, XML_FALSE);
    }
  } search{parser};
  XML_SetUserData(parser, &search);
  XML_SetElementHandler(
      parser,
      [](void* data, const char* name, const char**) {
        Search& it = Search::of(data);
        // Only a root has this name, so the document before it was cut short.
        if (it.depth++ != 0 && std::string_view(name) == "uri") it.stop(Extent::Kind::malformed);
        it.has_root = true;
      },
      [](void* data, const char*) { --Search::of(data).depth; });
  // No SRI has these, and expat's time would no longer be linear.
  XML_SetAttlistDeclHandler(
      parser, [](void* data, auto...) { Search::of(data).stop(Extent::Kind::malformed); });
  // With this handler, expat expands no entity in text.
  XML_SetDefaultHandler(parser, [](void* data, const char* token, int size) {
    Search& it = Search::of(data);
    const std::string_view space(token, static_cast<std::size_t>(size));
    if (it.has_root && it.depth == 0 && trimmed(space).empty() && space.find('\n') != space.npos) {
      it.stop(Extent::Kind::complete);
    }
  });
  const auto parse = [&](std::string_view bytes) {
    return bytes.empty() || XML_Parse(parser, bytes.data(), static_cast<int>(bytes.size()),
                                      XML_FALSE) == XML_STATUS_OK;
  };
  if (parse(prefix) && parse(text)) return {Extent::Kind::unfinished, text.size()};
  search.stop(Extent::Kind::malformed);
  const auto [kind, offset] = *search.found;
  const std::size_t size = std::min(offset - prefix.size(), text.size());
  return {kind, kind == Extent::Kind::complete ? text.find('\n', size) + 1 : size};
}

/// expat copies all that it is given, so it gets a part of `text` that doubles until it is enough.
Extent extent_after(std::string_view prefix, std::string_view text) {
  const std::string_view markup = without_leading_space(text);
  for (std::size_t size = 2048;; size *= 2) {
    const std::string_view part = markup.substr(0, size);
    const Extent extent =
        with_parser(part.size(), [&](XML_Parser parser) { return find_end(parser, prefix, part); });
    if (extent.kind != Extent::Kind::unfinished || size >= markup.size()) {
      return {extent.kind, text.size() - markup.size() + extent.size};
    }
  }
}

}  // namespace

bool read_xml(std::string_view document, Builder& builder) {
  return with_parser(document.size(), [&](XML_Parser parser) {
    return XmlReader(parser, document, builder).read();
  });
}

Extent xml_extent(std::string_view text) { return extent_after("", text); }

Extent xml_epilog_extent(std::string_view text) { return extent_after("<uri/>", text); }

}  // namespace urigram::sri
