// Generated from grammar/*.abnf by the `regenerate` target. Do not edit.

#pragma once

#include "simd/char_set.hpp"

// The characters that can stand unescaped in each rule.
namespace urigram::chars {

inline constexpr CharSet alpha{R"set(ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz)set"};
inline constexpr CharSet bit{R"set(01)set"};
inline constexpr CharSet digit{R"set(0123456789)set"};
inline constexpr CharSet dquote{R"set(")set"};
inline constexpr CharSet hexdig{R"set(0123456789ABCDEFabcdef)set"};
inline constexpr CharSet sp{R"set( )set"};
inline constexpr CharSet vchar{R"set(!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~)set"};
inline constexpr CharSet uri{R"set(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet hier_part{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet uri_reference{R"set(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet absolute_uri{R"set(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet relative_ref{R"set(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet relative_part{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet scheme{R"set(+-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz)set"};
inline constexpr CharSet authority{R"set(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet userinfo{R"set(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet host{R"set(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet ip_literal{R"set(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet ipvfuture{R"set(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet ipv6address{R"set(.0123456789:ABCDEFabcdef)set"};
inline constexpr CharSet h16{R"set(0123456789ABCDEFabcdef)set"};
inline constexpr CharSet ls32{R"set(.0123456789:ABCDEFabcdef)set"};
inline constexpr CharSet ipv4address{R"set(.0123456789)set"};
inline constexpr CharSet dec_octet{R"set(0123456789)set"};
inline constexpr CharSet reg_name{R"set(!$&'()*+,-.0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet port{R"set(0123456789)set"};
inline constexpr CharSet path{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet path_abempty{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet path_absolute{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet path_noscheme{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet path_rootless{R"set(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet segment{R"set(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet segment_nz{R"set(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet segment_nz_nc{R"set(!$&'()*+,-.0123456789;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet pchar{R"set(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet query{R"set(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet fragment{R"set(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet pct_encoded{R"set(%0123456789ABCDEFabcdef)set"};
inline constexpr CharSet unreserved{R"set(-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)set"};
inline constexpr CharSet reserved{R"set(!#$&'()*+,/:;=?@[])set"};
inline constexpr CharSet gen_delims{R"set(#/:?@[])set"};
inline constexpr CharSet sub_delims{R"set(!$&'()*+,;=)set"};

// RFC 3986 section 3.2.
inline constexpr CharSet authority_ends = gen_delims - authority;

}  // namespace urigram::chars

namespace urigram::code_points {

inline constexpr CodePointSet<17> ucschar{{{
    {0xa0, 0xd7ff},
    {0xf900, 0xfdcf},
    {0xfdf0, 0xffef},
    {0x10000, 0x1fffd},
    {0x20000, 0x2fffd},
    {0x30000, 0x3fffd},
    {0x40000, 0x4fffd},
    {0x50000, 0x5fffd},
    {0x60000, 0x6fffd},
    {0x70000, 0x7fffd},
    {0x80000, 0x8fffd},
    {0x90000, 0x9fffd},
    {0xa0000, 0xafffd},
    {0xb0000, 0xbfffd},
    {0xc0000, 0xcfffd},
    {0xd0000, 0xdfffd},
    {0xe1000, 0xefffd},
}}};
inline constexpr CodePointSet<3> iprivate{{{
    {0xe000, 0xf8ff},
    {0xf0000, 0xffffd},
    {0x100000, 0x10fffd},
}}};
inline constexpr CodePointSet<2> bidi_formatting{{{
    {0x200e, 0x200f},
    {0x202a, 0x202e},
}}};
inline constexpr CodePointSet<10> unseen{{{
    {0xa0, 0xa0},
    {0xad, 0xad},
    {0x61c, 0x61c},
    {0x1680, 0x1680},
    {0x2000, 0x200b},
    {0x200e, 0x200f},
    {0x2028, 0x202f},
    {0x205f, 0x2069},
    {0x3000, 0x3000},
    {0xfeff, 0xfeff},
}}};
inline constexpr CodePointSet<2> control{{{
    {0x0, 0x1f},
    {0x7f, 0x9f},
}}};

}  // namespace urigram::code_points

// UTF-8 lead bytes, less their top bit, that can only start a ucschar that RFC 3987 4.1
// allows, given the range of the second byte.
namespace urigram::sure_leads {

alignas(16) inline constexpr CharSet::NibbleTable before_80_to_9f{
    32,96,32,112,112,112,112,112,112,112,112,112,112,112,48,48,
};
alignas(16) inline constexpr CharSet::NibbleTable before_a0_to_bf{
    96,96,112,112,112,112,112,112,112,112,112,112,112,48,48,48,
};

}  // namespace urigram::sure_leads
