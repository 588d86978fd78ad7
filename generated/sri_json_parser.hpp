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

#include "sri/json_reader.hpp"


/* Token kinds.  */
#ifndef URIGRAM_SRI_JSON_TOKENTYPE
# define URIGRAM_SRI_JSON_TOKENTYPE
  enum urigram_sri_json_tokentype
  {
    JSON_URIGRAM_SRI_JSON_EMPTY = -2,
    JSON_END = 0,                  /* "the end of the document"  */
    JSON_URIGRAM_SRI_JSON_error = 1, /* error  */
    JSON_URIGRAM_SRI_JSON_UNDEF = 2, /* "invalid token"  */
    JSON_SCHEME = 3,               /* SCHEME  */
    JSON_AUTHORITY = 4,            /* AUTHORITY  */
    JSON_USER_INFO = 5,            /* USER_INFO  */
    JSON_HOST = 6,                 /* HOST  */
    JSON_PORT = 7,                 /* PORT  */
    JSON_PATH = 8,                 /* PATH  */
    JSON_QUERY = 9,                /* QUERY  */
    JSON_FRAGMENT = 10,            /* FRAGMENT  */
    JSON_LITERAL = 11,             /* LITERAL  */
    JSON_OCTETS = 12,              /* OCTETS  */
    JSON_DOMAIN = 13,              /* DOMAIN  */
    JSON_IP_ADDRESS = 14,          /* IP_ADDRESS  */
    JSON_SRI = 15,                 /* SRI  */
    JSON_UNKNOWN_KEY = 16,         /* UNKNOWN_KEY  */
    JSON_STRING = 17,              /* "a string"  */
    JSON_NUMBER = 18,              /* "a number"  */
    JSON_COMMA = 19,               /* ","  */
    JSON_BEGIN_OBJECT = 20,        /* "{"  */
    JSON_END_OBJECT = 21,          /* "}"  */
    JSON_BEGIN_ARRAY = 22,         /* "["  */
    JSON_END_ARRAY = 23,           /* "]"  */
    JSON_NULL = 24,                /* "null"  */
    JSON_BROKEN_STRING = 25,       /* BROKEN_STRING  */
    JSON_OTHER = 26                /* OTHER  */
  };
  typedef enum urigram_sri_json_tokentype urigram_sri_json_token_kind_t;
#endif

/* Value type.  */
#if ! defined URIGRAM_SRI_JSON_STYPE && ! defined URIGRAM_SRI_JSON_STYPE_IS_DECLARED
typedef urigram::sri::Lexeme URIGRAM_SRI_JSON_STYPE;
# define URIGRAM_SRI_JSON_STYPE_IS_TRIVIAL 1
# define URIGRAM_SRI_JSON_STYPE_IS_DECLARED 1
#endif




int urigram_sri_json_parse (urigram::sri::JsonReader& reader);


#endif /* !YY_URIGRAM_SRI_JSON_GENERATED_SRI_JSON_PARSER_HPP_INCLUDED  */
