#pragma once

#include "core/mystery/Scene.h"
#include "core/mystery/words/Phrasebook.h"

namespace plotwright::mystery {

/// A constant with its `@label`, or else with its name made readable: `music_room` is "music room".
Thing thingOf(const RuleSet& rules, const Value& value);

Token tokenOf(const Thing& thing);

/// A person by their plain name.
Blank blankFor(const Scene& scene, std::string_view blank, PersonId person);

/// What `other` is to `person`: "spouse", "parent", "child", "sibling", or nothing.
std::string_view kinship(const Scene& scene, PersonId person, PersonId other);

/// The distinct people among some values, in order.
std::vector<PersonId> peopleAmong(const RuleSet& rules, std::span<const Value> values);

} // namespace plotwright::mystery
