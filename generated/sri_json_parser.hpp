/* A Bison parser, made by GNU Bison 3.8.2.  */

/* Bison interface for Yacc-like parsers in C

   Copyright (C) 1984, 1989-1990, 2000-2015, 2018-2021 Free Software Foundation,
   Inc.

   This program is free software: you can redistribute it and/or modify
   it under the terms of the GNU General Public License as published by
   the Free Software Foundation, either version 3 of the License, or
   (at your option) any later version.

   This program is distributed in the hope that it will be useful,
   but WITHOUT ANY WARRANTY; without even the implied warranty of
   MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
   GNU General Public License for more details.

   You should have received a copy of the GNU General Public License
   along with this program.  If not, see <https://www.gnu.org/licenses/>.  */

/* As a special exception, you may create a larger work that contains
   part or all of the Bison parser skeleton and distribute that work
   under terms of your choice, so long as that work isn't itself a
   parser generator using the skeleton or a modified version thereof
   as a parser skeleton.  Alternatively, if you modify or redistribute
   the parser skeleton itself, you may (at your option) remove this
   special exception, which will cause the skeleton and the resulting
   Bison output files to be licensed under the GNU General Public
   License without this special exception.

   This special exception was added by the Free Software Foundation in
   version 2.2 of Bison.  */

/* DO NOT RELY ON FEATURES THAT ARE NOT DOCUMENTED in the manual,
   especially those whose name start with YY_ or yy_.  They are
   private implementation details that can be changed or removed.  */

#ifndef YY_URIGRAM_SRI_JSON_GENERATED_SRI_JSON_PARSER_HPP_INCLUDED
# define YY_URIGRAM_SRI_JSON_GENERATED_SRI_JSON_PARSER_HPP_INCLUDED
/* Debug traces.  */
#ifndef URIGRAM_SRI_JSON_DEBUG
# if defined YYDEBUG
#if YYDEBUG
#   define URIGRAM_SRI_JSON_DEBUG 1
#  else
#   define URIGRAM_SRI_JSON_DEBUG 0
#  endif
# else /* ! defined YYDEBUG */
#  define URIGRAM_SRI_JSON_DEBUG 0
# endif /* ! defined YYDEBUG */
#endif  /* ! defined URIGRAM_SRI_JSON_DEBUG */
#if URIGRAM_SRI_JSON_DEBUG
extern int urigram_sri_json_debug;
#endif
/* "%code requires" blocks.  */

namespace urigram::sri {
class JsonReader;
struct NoValue {};
}


/* Token kinds.  */
#ifndef URIGRAM_SRI_JSON_TOKENTYPE
# define URIGRAM_SRI_JSON_TOKENTYPE
  enum urigram_sri_json_tokentype
  {
    JSON_URIGRAM_SRI_JSON_EMPTY = -2,
    JSON_END = 0,                  /* END  */
    JSON_URIGRAM_SRI_JSON_error = 1, /* error  */
    JSON_URIGRAM_SRI_JSON_UNDEF = 2, /* "invalid token"  */
    JSON_BEGIN_OBJECT = 3,         /* "{"  */
    JSON_END_OBJECT = 4,           /* "}"  */
    JSON_END_ARRAY = 5,            /* "]"  */
    JSON_STRING = 6,               /* "string"  */
    JSON_TRAILING_COMMA = 7,       /* TRAILING_COMMA  */
    JSON_BROKEN_STRING = 8,        /* BROKEN_STRING  */
    JSON_OTHER = 9,                /* OTHER  */
    JSON_READ_SO_FAR = 10,         /* READ_SO_FAR  */
    JSON_UNKNOWN_KEY = 11,         /* UNKNOWN_KEY  */
    JSON_WRONG_VALUE = 12,         /* WRONG_VALUE  */
    JSON_NULL = 13,                /* "key: null"  */
    JSON_SRI = 14,                 /* "sri: {"  */
    JSON_SCHEME = 15,              /* "scheme: string"  */
    JSON_AUTHORITY = 16,           /* "authority: {"  */
    JSON_HOST = 17,                /* "host: {"  */
    JSON_DOMAIN_AUTHORITY = 18,    /* "authority: {host: {domain: string}}"  */
    JSON_USER_INFO = 19,           /* "user-info: string"  */
    JSON_USER_INFO_PARTS = 20,     /* "user-info: ["  */
    JSON_DOMAIN = 21,              /* "domain: string"  */
    JSON_DOMAIN_PARTS = 22,        /* "domain: ["  */
    JSON_IP_ADDRESS = 23,          /* "ip-address: string"  */
    JSON_PORT = 24,                /* "port: string"  */
    JSON_PORT_NUMBER = 25,         /* "port: number"  */
    JSON_PATH = 26,                /* "path: string"  */
    JSON_PATH_PARTS = 27,          /* "path: ["  */
    JSON_QUERY = 28,               /* "query: string"  */
    JSON_QUERY_PARTS = 29,         /* "query: ["  */
    JSON_FRAGMENT = 30,            /* "fragment: string"  */
    JSON_FRAGMENT_PARTS = 31,      /* "fragment: ["  */
    JSON_LITERAL = 32,             /* "literal: string"  */
    JSON_LITERAL_SRI = 33,         /* "literal: {"  */
    JSON_OCTETS = 34               /* "octets: string"  */
  };
  typedef enum urigram_sri_json_tokentype urigram_sri_json_token_kind_t;
#endif

/* Value type.  */
#if ! defined URIGRAM_SRI_JSON_STYPE && ! defined URIGRAM_SRI_JSON_STYPE_IS_DECLARED
typedef urigram::sri::NoValue URIGRAM_SRI_JSON_STYPE;
# define URIGRAM_SRI_JSON_STYPE_IS_TRIVIAL 1
# define URIGRAM_SRI_JSON_STYPE_IS_DECLARED 1
#endif




int urigram_sri_json_parse (urigram::sri::JsonReader& reader);


#endif /* !YY_URIGRAM_SRI_JSON_GENERATED_SRI_JSON_PARSER_HPP_INCLUDED  */
