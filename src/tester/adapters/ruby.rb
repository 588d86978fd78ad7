require "json"
require "uri"

def parse(input)
  scheme, userinfo, host, port, _registry, path, opaque, query, fragment = URI.split(input)
  # As in RFC 2396, the opaque part is a rootless path and the query together.
  path, query = opaque.split("?", 2) if opaque
  { scheme:, userinfo:, host:, port:, path:, query:, fragment: }
end

def answer(request)
  return { ok: false, error: "not UTF-8" } if request.keys.any? { |key| key.end_with?("_hex") }
  return { ok: true, **parse(request["input"]) } if request["op"] == "parse"

  { ok: true, output: URI.join(request["base"], request["input"]).to_s }
rescue URI::Error => e
  { ok: false, error: e.message }
end

$stdout.sync = true
$stdin.set_encoding("UTF-8")
puts JSON.generate(protocol: 1, name: "ruby", version: URI::VERSION, ops: %w[parse resolve],
                   rules: %w[uri-reference], loses: %w[host:empty])
$stdin.each_line { |line| puts JSON.generate(answer(JSON.parse(line))) }
