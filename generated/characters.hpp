// Generated from grammar/templates/characters.hpp.in by the `regenerate` target. Do not edit.

#pragma once

#include <string_view>
#include <urigram/detail/constant_table.hpp>

#include "simd/char_set.hpp"

// The characters that can stand unescaped in each rule.
namespace urigram::chars {

inline constexpr CharSet alpha{R"text(ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz)text"};
inline constexpr CharSet bit{R"text(01)text"};
inline constexpr CharSet digit{R"text(0123456789)text"};
inline constexpr CharSet dquote{R"text(")text"};
inline constexpr CharSet hexdig{R"text(0123456789ABCDEFabcdef)text"};
inline constexpr CharSet sp{R"text( )text"};
inline constexpr CharSet vchar{R"text(!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~)text"};
inline constexpr CharSet uri{R"text(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet hier_part{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet uri_reference{R"text(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet absolute_uri{R"text(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet relative_ref{R"text(!#$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet relative_part{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet scheme{R"text(+-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz)text"};
inline constexpr CharSet authority{R"text(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet userinfo{R"text(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet host{R"text(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet ip_literal{R"text(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet ipvfuture{R"text(!$&'()*+,-.0123456789:;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet ipv6address{R"text(.0123456789:ABCDEFabcdef)text"};
inline constexpr CharSet h16{R"text(0123456789ABCDEFabcdef)text"};
inline constexpr CharSet ls32{R"text(.0123456789:ABCDEFabcdef)text"};
inline constexpr CharSet ipv4address{R"text(.0123456789)text"};
inline constexpr CharSet dec_octet{R"text(0123456789)text"};
inline constexpr CharSet reg_name{R"text(!$&'()*+,-.0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet port{R"text(0123456789)text"};
inline constexpr CharSet path{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet path_abempty{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet path_absolute{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet path_noscheme{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet path_rootless{R"text(!$&'()*+,-./0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet segment{R"text(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet segment_nz{R"text(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet segment_nz_nc{R"text(!$&'()*+,-.0123456789;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet pchar{R"text(!$&'()*+,-.0123456789:;=@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet query{R"text(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet fragment{R"text(!$&'()*+,-./0123456789:;=?@ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet pct_encoded{R"text(%0123456789ABCDEFabcdef)text"};
inline constexpr CharSet unreserved{R"text(-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~)text"};
inline constexpr CharSet reserved{R"text(!#$&'()*+,/:;=?@[])text"};
inline constexpr CharSet gen_delims{R"text(#/:?@[])text"};
inline constexpr CharSet sub_delims{R"text(!$&'()*+,;=)text"};

// RFC 3986 section 3.2.
inline constexpr CharSet authority_ends = gen_delims - authority;

}  // namespace urigram::chars

namespace urigram {
namespace delimiter = detail::delimiter;
}

namespace urigram::code_points {

inline constexpr CodePointSet<17> ucschar{{{
    {0xA0, 0xD7FF},
    {0xF900, 0xFDCF},
    {0xFDF0, 0xFFEF},
    {0x10000, 0x1FFFD},
    {0x20000, 0x2FFFD},
    {0x30000, 0x3FFFD},
    {0x40000, 0x4FFFD},
    {0x50000, 0x5FFFD},
    {0x60000, 0x6FFFD},
    {0x70000, 0x7FFFD},
    {0x80000, 0x8FFFD},
    {0x90000, 0x9FFFD},
    {0xA0000, 0xAFFFD},
    {0xB0000, 0xBFFFD},
    {0xC0000, 0xCFFFD},
    {0xD0000, 0xDFFFD},
    {0xE1000, 0xEFFFD},
}}};
inline constexpr CodePointSet<3> iprivate{{{
    {0xE000, 0xF8FF},
    {0xF0000, 0xFFFFD},
    {0x100000, 0x10FFFD},
}}};
inline constexpr CodePointSet<2> bidi_formatting{{{
    {0x200E, 0x200F},
    {0x202A, 0x202E},
}}};
inline constexpr CodePointSet<22> unseen{{{
    {0xA0, 0xA0},
    {0xAD, 0xAD},
    {0x34F, 0x34F},
    {0x61C, 0x61C},
    {0x115F, 0x1160},
    {0x1680, 0x1680},
    {0x17B4, 0x17B5},
    {0x180B, 0x180F},
    {0x2000, 0x200B},
    {0x200E, 0x200F},
    {0x2028, 0x202F},
    {0x205F, 0x206F},
    {0x2800, 0x2800},
    {0x3000, 0x3000},
    {0x3164, 0x3164},
    {0xFE00, 0xFE0D},
    {0xFEFF, 0xFEFF},
    {0xFFA0, 0xFFA0},
    {0xFFF0, 0xFFF8},
    {0x1BCA0, 0x1BCA3},
    {0x1D173, 0x1D17A},
    {0xE0000, 0xE0FFF},
}}};
inline constexpr CodePointSet<2> control{{{
    {0x00, 0x1F},
    {0x7F, 0x9F},
}}};

}  // namespace urigram::code_points

// For the vector kernel: the UTF-8 lead bytes, less their top bit, that can only start a character
// that any component of an IRI may hold, given the range of the second byte.
namespace urigram::sure_leads {

alignas(16) inline constexpr CharSet::NibbleTable before_80_to_9f{
    32,96,32,112,112,112,112,112,112,112,112,112,112,112,48,48,
};
alignas(16) inline constexpr CharSet::NibbleTable before_a0_to_bf{
    96,96,112,112,112,112,112,112,112,112,112,112,112,48,48,48,
};

}  // namespace urigram::sure_leads
