// The adapter protocol for the library that this file is linked with.

#include <rapidjson/document.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <iostream>

#include "library.hpp"

namespace {

using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

bool is_utf8(const std::string& text) {
  if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; }))
    return true;
  rapidjson::MemoryStream bytes(text.data(), text.size());
  for (unsigned code_point = 0; bytes.Tell() < text.size();) {
    if (!rapidjson::UTF8<>::Decode(bytes, &code_point)) return false;
  }
  return true;
}

void put(Writer& out, const std::string& key, const Text& text) {
  if (text && !is_utf8(*text)) {
    std::string hex;
    for (const unsigned char byte : *text) {
      for (const int digit : {byte / 16, byte % 16}) hex += "0123456789ABCDEF"[digit];
    }
    return put(out, key + "_hex", hex);
  }
  out.Key(key.c_str());
  text ? out.String(text->data(), text->size()) : out.Null();
}

void put_list(Writer& out, const char* key, const std::vector<std::string>& list) {
  out.Key(key);
  out.StartArray();
  for (const std::string& item : list) out.String(item.c_str());
  out.EndArray();
}

void greet(const Library& parser, Writer& out) {
  std::vector<std::string> ops = {"parse"};
  if (parser.resolve != nullptr) ops.emplace_back("resolve");
  if (parser.normalize != nullptr) ops.emplace_back("normalize");
  out.Key("protocol");
  out.Int(1);
  put(out, "name", parser.name);
  put(out, "version", parser.version);
  put_list(out, "ops", ops);
  put_list(out, "rules", {parser.rule});
  put_list(out, "levels", {"syntax"});
  put_list(out, "loses", parser.loses);
}

std::string field(const rapidjson::Value& request, const std::string& key) {
  if (const auto text = request.FindMember(key.c_str()); text != request.MemberEnd()) {
    return {text->value.GetString(), text->value.GetStringLength()};
  }
  const std::string hex = request[(key + "_hex").c_str()].GetString();
  std::string bytes;
  for (std::size_t i = 0; i < hex.size(); i += 2) {
    bytes += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
  }
  return bytes;
}

bool put_parts(Writer& out, const std::optional<Parts>& parts) {
  if (!parts) return false;
  put(out, "scheme", parts->scheme);
  put(out, "userinfo", parts->userinfo);
  put(out, "host", parts->host);
  put(out, "port", parts->port);
  put(out, "path", parts->path);
  put(out, "query", parts->query);
  put(out, "fragment", parts->fragment);
  return true;
}

bool put_output(Writer& out, const Text& output) {
  if (output) put(out, "output", output);
  return output.has_value();
}

bool put_result(const Library& parser, const rapidjson::Value& request, Writer& out) {
  const std::string input = field(request, "input");
  if (!parser.can_take(input)) return false;
  if (request["op"] == "parse") return put_parts(out, parser.parse(input));
  if (request["op"] == "normalize") return put_output(out, parser.normalize(input));
  const std::string base = field(request, "base");
  return parser.can_take(base) && put_output(out, parser.resolve(base, input));
}

template <class Members>
void print_object(Members put_members) {
  static rapidjson::StringBuffer line;
  static Writer out;
  line.Clear();
  out.Reset(line);
  out.StartObject();
  put_members(out);
  out.EndObject();
  std::cout << line.GetString() << '\n';
  // Flushing only when no request is waiting saves a system call for each answer.
  if (std::cin.rdbuf()->in_avail() <= 0) std::cout.flush();
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const Library parser = library();
  print_object([&](Writer& out) { greet(parser, out); });
  std::vector<char> memory(4096);
  for (std::string line; std::getline(std::cin, line);) {
    rapidjson::MemoryPoolAllocator<> pool(memory.data(), memory.size());
    rapidjson::Document request(&pool, 256);
    request.ParseInsitu(line.data());
    print_object([&](Writer& out) {
      const bool ok = put_result(parser, request, out);
      out.Key("ok");
      out.Bool(ok);
    });
  }
}
