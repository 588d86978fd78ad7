"""Exact, fast URIs (RFC 3986), IRIs (RFC 3987) and URI templates (RFC 6570).

    >>> parse("https://example.org/a?b").host
    'example.org'

Wherever a function takes text, it takes a str, UTF-8 in bytes, or a Reference. urigram.formats has
checkers for the jsonschema package, and urigram.testing has test vectors for other parsers.
"""

from ._urigram import (
    Error,
    Grammar,
    Match,
    ParseError,
    Reference,
    Schemes,
    Template,
    __version__,
    check,
    check_scheme,
    convert,
    decode_data,
    domain_to_ascii,
    domain_to_unicode,
    equivalent,
    fields_of,
    form_decode,
    form_encode,
    from_file_path,
    is_valid,
    mask_password,
    normalize,
    origin,
    origin_form,
    parse,
    parse_form,
    path_under,
    percent_decode,
    percent_encode,
    relativize,
    repair,
    resolve,
    same_origin,
    target_uri,
    to_file_path,
    to_iri,
    to_uri,
    with_default_scheme,
    write_form,
)

__all__ = [
    "Error", "Grammar", "Match", "ParseError", "Reference", "Schemes", "Template", "__version__",
    "check", "check_scheme", "convert", "decode_data", "domain_to_ascii", "domain_to_unicode",
    "equivalent", "fields_of", "form_decode", "form_encode", "from_file_path", "is_valid",
    "mask_password", "normalize", "origin", "origin_form", "parse", "parse_form", "path_under",
    "percent_decode", "percent_encode", "relativize", "repair", "resolve", "same_origin",
    "target_uri", "to_file_path", "to_iri", "to_uri", "with_default_scheme", "write_form",
]
