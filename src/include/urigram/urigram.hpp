#pragma once

// Everything in urigram::core.

#include <urigram/display.hpp>
#include <urigram/file_path.hpp>
#include <urigram/isa.hpp>
#include <urigram/mask.hpp>
#include <urigram/parse.hpp>
#include <urigram/reference.hpp>
#include <urigram/repair.hpp>
