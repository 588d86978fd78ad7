#include <urigram/mask.hpp>

namespace urigram {

Reference mask_password(const ViewArgument& reference) {
  if (reference.password().value_or("").empty()) return Reference(reference);
  Reference masked;
  masked.reserve(reference.str().size() + sizeof "***");
  masked = reference;
  // Only a reference within two bytes of the size limit has no room for the mask.
  if (!masked.set_password("***")) {
    masked.remove_password();
  }
  return masked;
}

}  // namespace urigram
