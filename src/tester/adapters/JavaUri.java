import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;

public class JavaUri {
  static JsonObject answer(JsonObject request) throws URISyntaxException {
    if (request.has("input_hex") || request.has("base_hex")) {
      throw new URISyntaxException("", "a String cannot hold these bytes");
    }
    URI uri = new URI(request.get("input").getAsString());
    JsonObject answer = new JsonObject();
    answer.addProperty("ok", true);
    if (request.get("op").getAsString().equals("resolve")) {
      URI base = new URI(request.get("base").getAsString());
      answer.addProperty("output", base.resolve(uri).toString());
      return answer;
    }
    answer.addProperty("scheme", uri.getScheme());
    answer.addProperty("userinfo", uri.getRawUserInfo());
    answer.addProperty("host", uri.getHost());
    answer.addProperty("port", uri.getPort() < 0 ? null : Integer.toString(uri.getPort()));
    if (uri.isOpaque()) {
      // In RFC 2396, the opaque part is a rootless path and the query together.
      String[] opaque = uri.getRawSchemeSpecificPart().split("[?]", 2);
      answer.addProperty("path", opaque[0]);
      answer.addProperty("query", opaque.length > 1 ? opaque[1] : null);
    } else {
      answer.addProperty("path", uri.getRawPath());
      answer.addProperty("query", uri.getRawQuery());
    }
    answer.addProperty("fragment", uri.getRawFragment());
    return answer;
  }

  public static void main(String[] arguments) throws IOException {
    Gson gson = new Gson();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    out.println(gson.toJson(Map.of(
        "protocol", 1,
        "name", "java",
        "version", System.getProperty("java.version"),
        "standard", "RFC 2396",
        "ops", List.of("parse", "resolve"),
        "rules", List.of("uri-reference"),
        "limits", Map.of("port", Integer.MAX_VALUE),
        "loses", List.of("host:empty", "port:empty", "port:spelling"))));
    for (String line; (line = in.readLine()) != null; ) {
      try {
        out.println(answer(JsonParser.parseString(line).getAsJsonObject()));
      } catch (URISyntaxException error) {
        out.println(gson.toJson(Map.of("ok", false, "error", error.getReason())));
      }
    }
  }
}
