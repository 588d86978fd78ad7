use serde_json::{json, Value};
use std::error::Error;
use std::io::{stdin, BufRead};
use url::Url;

fn parts(url: &Url) -> Value {
    let userinfo = match url.password() {
        Some(password) => format!("{}:{}", url.username(), password),
        None => url.username().to_string(),
    };
    json!({"ok": true, "scheme": url.scheme(), "userinfo": userinfo, "host": url.host_str(),
           "port": url.port().map(|port| port.to_string()), "path": url.path(),
           "query": url.query(), "fragment": url.fragment()})
}

fn answer(request: &Value) -> Result<Value, Box<dyn Error>> {
    let text = |key: &str| request[key].as_str().ok_or("a str cannot hold these bytes");
    if request["op"] == "parse" {
        return Ok(parts(&Url::parse(text("input")?)?));
    }
    let target = Url::parse(text("base")?)?.join(text("input")?)?;
    Ok(json!({"ok": true, "output": target.as_str()}))
}

fn main() -> Result<(), Box<dyn Error>> {
    let greeting = json!({
        "protocol": 1, "name": "rust-url", "version": env!("URL_VERSION"),
        "standard": "WHATWG URL", "ops": ["parse", "resolve"], "rules": ["uri"],
        "limits": {"port": 65535},
        "loses": ["scheme:case", "userinfo:empty", "host:empty", "port:empty", "port:spelling"]});
    println!("{greeting}");
    for line in stdin().lock().lines() {
        let reply = answer(&serde_json::from_str(&line?)?)
            .unwrap_or_else(|error| json!({"ok": false, "error": error.to_string()}));
        println!("{reply}");
    }
    Ok(())
}
