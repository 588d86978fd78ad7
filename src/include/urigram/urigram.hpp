#pragma once

// Everything in urigram::core.

#include <urigram/isa.hpp>
#include <urigram/parse.hpp>
#include <urigram/reference.hpp>
