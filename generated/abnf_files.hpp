// Generated from grammar/templates/abnf_files.hpp.in by the `regenerate` target. Do not edit.

#pragma once

namespace urigram::compiler {

struct AbnfFile {
  const char* name;
  const char* text;
};

/// Each may use the rules of those before it.
inline constexpr AbnfFile abnf_files[] = {
{"core.abnf", R"text(; The core rules, which every grammar may use.

; RFC 5234 Appendix B.1
ALPHA  = %x41-5A / %x61-7A
BIT    = "0" / "1"
CHAR   = %x01-7F
CR     = %x0D
CRLF   = CR LF
CTL    = %x00-1F / %x7F
DIGIT  = %x30-39
DQUOTE = %x22
HEXDIG = DIGIT / "A" / "B" / "C" / "D" / "E" / "F"
HTAB   = %x09
LF     = %x0A
LWSP   = *( WSP / CRLF WSP )
OCTET  = %x00-FF
SP     = %x20
VCHAR  = %x21-7E
WSP    = SP / HTAB
)text"},
{"uri.abnf", R"text(; The rules of RFC 3986 Appendix A (T. Berners-Lee, R. Fielding and L. Masinter, 2005).
; A line that cites a section applies to the rules below it, and shows in messages and vectors.

; RFC 3986 section 3
URI           = scheme ":" hier-part [ "?" query ] [ "#" fragment ]
hier-part     = "//" authority path-abempty
              / path-absolute
              / path-rootless
              / path-empty

; RFC 3986 section 4.1
URI-reference = URI / relative-ref

; RFC 3986 section 4.3
absolute-URI  = scheme ":" hier-part [ "?" query ]

; RFC 3986 section 4.2
relative-ref  = relative-part [ "?" query ] [ "#" fragment ]
relative-part = "//" authority path-abempty
              / path-absolute
              / path-noscheme
              / path-empty

; RFC 3986 section 3.1
scheme        = ALPHA *( ALPHA / DIGIT / "+" / "-" / "." )

; RFC 3986 section 3.2
authority     = [ userinfo "@" ] host [ ":" port ]

; RFC 3986 section 3.2.1
userinfo      = *( unreserved / pct-encoded / sub-delims / ":" )

; RFC 3986 section 3.2.2
host          = IP-literal / IPv4address / reg-name
IP-literal    = "[" ( IPv6address / IPvFuture ) "]"
IPvFuture     = "v" 1*HEXDIG "." 1*( unreserved / sub-delims / ":" )
IPv6address   =                            6( h16 ":" ) ls32
              /                       "::" 5( h16 ":" ) ls32
              / [               h16 ] "::" 4( h16 ":" ) ls32
              / [ *1( h16 ":" ) h16 ] "::" 3( h16 ":" ) ls32
              / [ *2( h16 ":" ) h16 ] "::" 2( h16 ":" ) ls32
              / [ *3( h16 ":" ) h16 ] "::"    h16 ":"   ls32
              / [ *4( h16 ":" ) h16 ] "::"              ls32
              / [ *5( h16 ":" ) h16 ] "::"              h16
              / [ *6( h16 ":" ) h16 ] "::"
h16           = 1*4HEXDIG
ls32          = ( h16 ":" h16 ) / IPv4address
IPv4address   = dec-octet "." dec-octet "." dec-octet "." dec-octet
dec-octet     = DIGIT
              / %x31-39 DIGIT
              / "1" 2DIGIT
              / "2" %x30-34 DIGIT
              / "25" %x30-35
reg-name      = *( unreserved / pct-encoded / sub-delims )

; RFC 3986 section 3.2.3
port          = *DIGIT

; RFC 3986 section 3.3
path          = path-abempty
              / path-absolute
              / path-noscheme
              / path-rootless
              / path-empty
path-abempty  = *( "/" segment )
path-absolute = "/" [ segment-nz *( "/" segment ) ]
path-noscheme = segment-nz-nc *( "/" segment )
path-rootless = segment-nz *( "/" segment )
path-empty    = 0<pchar>
segment       = *pchar
segment-nz    = 1*pchar
segment-nz-nc = 1*( unreserved / pct-encoded / sub-delims / "@" )
pchar         = unreserved / pct-encoded / sub-delims / ":" / "@"

; RFC 3986 section 3.4
query         = *( pchar / "/" / "?" )

; RFC 3986 section 3.5
fragment      = *( pchar / "/" / "?" )

; RFC 3986 section 2.1
pct-encoded   = "%" HEXDIG HEXDIG

; RFC 3986 section 2.3
unreserved    = ALPHA / DIGIT / "-" / "." / "_" / "~"

; RFC 3986 section 2.2
reserved      = gen-delims / sub-delims
gen-delims    = ":" / "/" / "?" / "#" / "[" / "]" / "@"
sub-delims    = "!" / "$" / "&" / "'" / "(" / ")"
              / "*" / "+" / "," / ";" / "="
)text"},
{"iri.abnf", R"text(; The rules of RFC 3987 section 2.2 (M. Duerst and M. Suignard, 2005).
; Those that it shares with RFC 3986 are in uri.abnf.

; RFC 3987 section 2.2
IRI            = scheme ":" ihier-part [ "?" iquery ] [ "#" ifragment ]
ihier-part     = "//" iauthority ipath-abempty
               / ipath-absolute
               / ipath-rootless
               / ipath-empty

IRI-reference  = IRI / irelative-ref

absolute-IRI   = scheme ":" ihier-part [ "?" iquery ]

irelative-ref  = irelative-part [ "?" iquery ] [ "#" ifragment ]
irelative-part = "//" iauthority ipath-abempty
               / ipath-absolute
               / ipath-noscheme
               / ipath-empty

iauthority     = [ iuserinfo "@" ] ihost [ ":" port ]
iuserinfo      = *( iunreserved / pct-encoded / sub-delims / ":" )
ihost          = IP-literal / IPv4address / ireg-name
ireg-name      = *( iunreserved / pct-encoded / sub-delims )

ipath          = ipath-abempty
               / ipath-absolute
               / ipath-noscheme
               / ipath-rootless
               / ipath-empty
ipath-abempty  = *( "/" isegment )
ipath-absolute = "/" [ isegment-nz *( "/" isegment ) ]
ipath-noscheme = isegment-nz-nc *( "/" isegment )
ipath-rootless = isegment-nz *( "/" isegment )
ipath-empty    = 0<ipchar>
isegment       = *ipchar
isegment-nz    = 1*ipchar
isegment-nz-nc = 1*( iunreserved / pct-encoded / sub-delims / "@" )
ipchar         = iunreserved / pct-encoded / sub-delims / ":" / "@"

iquery         = *( ipchar / iprivate / "/" / "?" )

ifragment      = *( ipchar / "/" / "?" )

iunreserved    = ALPHA / DIGIT / "-" / "." / "_" / "~" / ucschar

ucschar        = %xA0-D7FF / %xF900-FDCF / %xFDF0-FFEF
               / %x10000-1FFFD / %x20000-2FFFD / %x30000-3FFFD
               / %x40000-4FFFD / %x50000-5FFFD / %x60000-6FFFD
               / %x70000-7FFFD / %x80000-8FFFD / %x90000-9FFFD
               / %xA0000-AFFFD / %xB0000-BFFFD / %xC0000-CFFFD
               / %xD0000-DFFFD / %xE1000-EFFFD

iprivate       = %xE000-F8FF / %xF0000-FFFFD / %x100000-10FFFD
)text"},
{"unicode.abnf", R"text(; Sets of characters that RFC 3987 describes in prose. The names are urigram's.

; RFC 3987 section 4.1
; LRM, RLM, LRE, RLE, PDF, LRO and RLO, which no IRI may hold.
bidi-formatting = %x200E-200F / %x202A-202E

; RFC 3987 section 6.1
; What a reader cannot see, and so stays escaped in an IRI: Unicode's spaces, the blank of Braille,
; and its default ignorable code points. Of those, the two joiners and the two selectors of an
; emoji's style are left out, since words and emoji are spelt with them.
unseen          = %xA0 / %xAD / %x34F / %x61C / %x115F-1160 / %x1680 / %x17B4-17B5 / %x180B-180F
                / %x2000-200B / %x200E-200F / %x2028-202F / %x205F-206F / %x2800 / %x3000 / %x3164
                / %xFE00-FE0D / %xFEFF / %xFFA0 / %xFFF0-FFF8 / %x1BCA0-1BCA3 / %x1D173-1D17A
                / %xE0000-E0FFF

control         = CTL / %x80-9F
)text"},
};

/// Each may use the rules of those above. No other grammar sees its names.
inline constexpr AbnfFile syntax_files[] = {
{"hostname.abnf", R"text(; Host names. The RFCs give most of these rules in prose, so the names of the smaller ones are
; urigram's. src/international/hostname.cpp adds what ABNF cannot say: the length of a whole name,
; and which A-labels and U-labels are valid.

; RFC 1123 section 2.1
hostname    = ldh-label *( "." ldh-label )
ldh-label   = let-dig [ *61( let-dig / "-" ) let-dig ]
let-dig     = ALPHA / DIGIT

; RFC 5890 section 2.3.2.3
idn-hostname = idn-label *( idn-dot idn-label )
idn-label    = idn-let-dig [ *( idn-let-dig / "-" ) idn-let-dig ]
idn-let-dig  = let-dig / %x80-3001 / %x3003-D7FF / %xE000-FF0D / %xFF0F-FF60 / %xFF62-10FFFF

; RFC 3490 section 3.1
idn-dot      = "." / %x3002 / %xFF0E / %xFF61
)text"},
{"request-target.abnf", R"text(; The request target of HTTP/1.1, from RFC 9112 and RFC 9110 (R. Fielding, M. Nottingham and
; J. Reschke, 2022).

; RFC 9112 section 3.2
; The RFC lists absolute-form before authority-form, and leaves it to the method to tell them apart.
; Here the earlier alternative wins, so that "example.com:443" is a host and port.
request-target = origin-form / authority-form / absolute-form / asterisk-form

; RFC 9112 section 3.2.1
origin-form    = absolute-path [ "?" query ]

; RFC 9112 section 3.2.2
absolute-form  = absolute-URI

; RFC 9112 section 3.2.3
authority-form = uri-host ":" port

; RFC 9112 section 3.2.4
asterisk-form  = "*"

; RFC 9110 section 4.1
absolute-path  = 1*( "/" segment )
uri-host       = host

; RFC 9110 section 7.2
; The RFC names it Host, which in ABNF is the same name as RFC 3986's host.
host-field     = uri-host [ ":" port ]
)text"},
{"uri-template.abnf", R"text(; The rules of RFC 6570 (J. Gregorio, R. Fielding, M. Hadley, M. Nottingham and D. Orchard, 2012),
; with erratum 6937, which allows an apostrophe in a literal.

; RFC 6570 section 2
URI-Template    = *( literals / expression )

; RFC 6570 section 2.1
literals        = %x21 / %x23-24 / %x26-3B / %x3D / %x3F-5B
                / %x5D / %x5F / %x61-7A / %x7E / ucschar / iprivate
                / pct-encoded

; RFC 6570 section 2.2
expression      = "{" [ operator ] variable-list "}"
operator        = op-level2 / op-level3 / op-reserve
op-level2       = "+" / "#"
op-level3       = "." / "/" / ";" / "?" / "&"
op-reserve      = "=" / "," / "!" / "@" / "|"

; RFC 6570 section 2.3
variable-list   = varspec *( "," varspec )
varspec         = varname [ modifier-level4 ]
varname         = varchar *( [ "." ] varchar )
varchar         = ALPHA / DIGIT / "_" / pct-encoded

; RFC 6570 section 2.4
modifier-level4 = prefix / explode

; RFC 6570 section 2.4.1
prefix          = ":" max-length
max-length      = %x31-39 0*3DIGIT

; RFC 6570 section 2.4.2
explode         = "*"

; urigram's own, for a call with positional arguments. There an expression may leave out the name,
; unless its operator would write it.
positional-template = *( literals / expression / placeholder )
placeholder         = "{" [ op-level2 / "." / "/" ] [ modifier-level4 ] "}"
)text"},
};

}  // namespace urigram::compiler
