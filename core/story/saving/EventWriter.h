#pragma once

#include "core/story/Teller.h"
#include "core/story/saving/Fields.h"

namespace plotwright::saving {

// Facts and values are spelt as in the rules. A person goes by their place in the cast.

OrderedJson castAsJson(const RuleSet& rules);
OrderedJson factsAsJson(const RuleSet& rules, const std::vector<Copies>& facts);
/// Adds the event's fields to those that `json` has.
OrderedJson eventAsJson(const RuleSet& rules, const Event& event, OrderedJson json = OrderedJson::object());
OrderedJson presentAsJson(const RuleSet& rules, const Present& present);

} // namespace plotwright::saving
