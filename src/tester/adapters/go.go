package main

import (
	"encoding/json"
	"net/url"
	"os"
	"runtime"
	"strings"
)

type fields map[string]any

type request struct {
	Op, Input, Base string
	InputHex        string `json:"input_hex"`
	BaseHex         string `json:"base_hex"`
}

// User.String would escape the userinfo anew, so it is given as Go keeps it: decoded.
func userinfo(user *url.Userinfo) string {
	if password, isSet := user.Password(); isSet {
		return user.Username() + ":" + password
	}
	return user.Username()
}

func parts(u *url.URL) fields {
	path := u.EscapedPath()
	if u.Opaque != "" {
		path = u.Opaque
	}
	return fields{"ok": true, "scheme": u.Scheme, "userinfo": userinfo(u.User), "host": u.Hostname(),
		"port": u.Port(), "path": path, "query": u.RawQuery, "fragment": u.EscapedFragment()}
}

func answer(r request) fields {
	if r.InputHex != "" || r.BaseHex != "" {
		return fields{"ok": false, "error": "not UTF-8"}
	}
	u, err := url.Parse(r.Input)
	if err != nil {
		return fields{"ok": false, "error": err.Error()}
	}
	if r.Op == "parse" {
		return parts(u)
	}
	base, err := url.Parse(r.Base)
	if err != nil {
		return fields{"ok": false, "error": err.Error()}
	}
	return fields{"ok": true, "output": base.ResolveReference(u).String()}
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	out.Encode(fields{"protocol": 1, "name": "go",
		"version": strings.TrimPrefix(runtime.Version(), "go"),
		"ops":     []string{"parse", "resolve"},
		"rules":   []string{"uri-reference"},
		"loses": []string{"empty", "scheme:case", "userinfo:decoding", "host:decoding",
			"host:brackets"}})
	for {
		var r request
		if in.Decode(&r) != nil {
			return
		}
		out.Encode(answer(r))
	}
}
