// The adapter protocol for the library that this file is linked with.

#include <algorithm>
#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/serializer.hpp>
#include <iostream>

#include "library.hpp"

namespace {

namespace json = boost::json;

bool is_utf8(const std::string& text) {
  if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; }))
    return true;
  boost::system::error_code error;
  json::parse(json::serialize(json::string_view(text)), error);
  return !error;
}

/// Appends a member and a comma to an object's text.
void put(std::string& out, std::string_view key, const Text& text) {
  out += '"';
  out += key;
  if (!text) {
    out += "\":null";
  } else if (is_utf8(*text)) {
    out += "\":";
    static json::serializer serializer;
    std::array<char, 1024> buffer;
    for (serializer.reset(json::string_view(*text)); !serializer.done();) {
      out += serializer.read(buffer.data(), buffer.size());
    }
  } else {
    out += "_hex\":\"";
    for (const unsigned char byte : *text) {
      for (const int digit : {byte / 16, byte % 16}) out += "0123456789ABCDEF"[digit];
    }
    out += '"';
  }
  out += ',';
}

json::object greeting(const Library& parser) {
  json::array ops = {"parse"};
  if (parser.resolve != nullptr) ops.emplace_back("resolve");
  if (parser.normalize != nullptr) ops.emplace_back("normalize");
  json::object limits;
  if (parser.largest_port) limits["port"] = *parser.largest_port;
  return {{"protocol", 1},
          {"name", parser.name},
          {"version", parser.version},
          {"ops", ops},
          {"rules", json::array(1, json::string(parser.rule))},
          {"levels", json::array(1, "syntax")},
          {"limits", limits},
          {"loses", json::array(parser.loses.begin(), parser.loses.end())}};
}

std::string field(const json::object& request, const std::string& key) {
  if (const json::value* text = request.if_contains(key)) return std::string(text->as_string());
  const std::string hex(request.at(key + "_hex").as_string());
  std::string bytes;
  for (std::size_t i = 0; i < hex.size(); i += 2) {
    bytes += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
  }
  return bytes;
}

bool put_parts(std::string& out, const std::optional<Components>& parts) {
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

bool put_output(std::string& out, const Text& output) {
  if (output) put(out, "output", output);
  return output.has_value();
}

bool put_result(const Library& parser, const json::object& request, std::string& out) {
  const std::string input = field(request, "input");
  if (!parser.can_take(input)) return false;
  const json::string& op = request.at("op").as_string();
  if (op == "parse") return put_parts(out, parser.parse(input));
  if (op == "normalize") return put_output(out, parser.normalize(input));
  const std::string base = field(request, "base");
  return parser.can_take(base) && put_output(out, parser.resolve(base, input));
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const Library parser = library();
  std::cout << greeting(parser) << '\n' << std::flush;
  std::array<unsigned char, 4096> memory{};
  json::parser reader;
  for (std::string line, answer; std::getline(std::cin, line);) {
    json::monotonic_resource pool(memory.data(), memory.size());
    reader.reset(&pool);
    reader.write(line);
    answer = "{";
    const bool ok = put_result(parser, reader.release().as_object(), answer);
    std::cout << answer << (ok ? "\"ok\":true}\n" : "\"ok\":false}\n");
    // Flushing only when no request is waiting saves a system call for each answer.
    if (std::cin.rdbuf()->in_avail() <= 0) std::cout.flush();
  }
}
