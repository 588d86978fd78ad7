#include <urigram/mask.hpp>

namespace urigram {

Reference mask_password(const View& reference) {
  Reference masked(reference);
  if (masked.password().value_or("").empty()) return masked;
  // Only a reference within two bytes of the size limit has no room for the mask.
  if (!masked.set_password("***")) {
    masked.remove_password();
  }
  return masked;
}

}  // namespace urigram
