#include "python/module.hpp"

PYBIND11_MODULE(_urigram, module) {
  using namespace urigram::python;
  module.doc() = "The compiled part of urigram. Import its names from the package.";
  module.attr("__version__") = URIGRAM_VERSION;
  define_errors(module);
  define_reference(module);
  define_operations(module);
  define_coding(module);
  define_conversion(module);
  define_templates(module);
  define_grammars(module);
  define_vectors(module);
}
