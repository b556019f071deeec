#pragma once

#include <memory>

#include "shared/handout/packages.hpp"
#include "shared/net/address.hpp"

namespace blueline {

/// Serves the packages, and a page that offers them, to the LAN's browsers for as long as it exists. It looks for hosts
/// meanwhile, as a menu does, so that the page can say where to join.
class Handout {
 public:
  /// On a TCP port of the address, or of every address if it names none.
  static Result<Handout> start(std::vector<Package> packages, Address address = {0, kDefaultPort});

  Handout(Handout&&) noexcept;
  Handout& operator=(Handout&&) noexcept;
  /// Breaks off any download.
  ~Handout();

  /// Where guests find the page, for each network that this machine is on.
  std::vector<std::string> urls() const;
  /// Those that were sent whole.
  int downloads() const;

 private:
  struct State;
  explicit Handout(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace blueline
