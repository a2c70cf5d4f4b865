#pragma once

#include "core/language/check/Checker.h"

/// What a module says of itself: `#module`, `#takes` and `#offers`.
namespace plotwright::check {

/// The `#module` line, if it is the first of a file's items.
const Item* moduleLineOf(syntax::Items items);

// These throw Abandoned.
std::string_view moduleName(Checker& checker, const Item& moduleLine);
std::vector<std::string_view> offeredNames(Checker& checker, const Item& offers);
/// Ties the parameter to what the `#use` gives it. In a module that is checked alone, declares a stand-in.
void takeParameter(Checker& checker, const Item& takes);

/// Lets `with` give the needs of this `#needs` line the names of others.
void takeNeeds(Checker& checker, const Item& needs);

} // namespace plotwright::check
