#pragma once

// Everything in urigram::core.

#include <urigram/compare.hpp>
#include <urigram/display.hpp>
#include <urigram/file_path.hpp>
#include <urigram/form.hpp>
#include <urigram/formatters.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/isa.hpp>
#include <urigram/literals.hpp>
#include <urigram/mask.hpp>
#include <urigram/normalize.hpp>
#include <urigram/origin.hpp>
#include <urigram/parse.hpp>
#include <urigram/percent.hpp>
#include <urigram/reference.hpp>
#include <urigram/repair.hpp>
#include <urigram/request_target.hpp>
#include <urigram/resolve.hpp>
#include <urigram/template.hpp>
