const serve = require("./serve.js");

serve(
  {
    name: "node-url",
    version: process.versions.node,
    standard: "WHATWG URL",
    rules: ["uri"],
    limits: { port: 65535 },
    loses: ["empty", "scheme:case", "port:spelling"],
  },
  {
    parse({ input }) {
      const url = new URL(input);
      return {
        scheme: url.protocol.slice(0, -1),
        userinfo: url.username + (url.password && ":" + url.password),
        host: url.hostname,
        port: url.port,
        path: url.pathname,
        query: url.search.slice(1),
        fragment: url.hash.slice(1),
      };
    },
    resolve: ({ base, input }) => ({ output: new URL(input, base).href }),
  },
);
