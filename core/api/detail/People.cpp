#include "core/api/detail/People.h"

#include "core/api/detail/Errors.h"

namespace plotwright::api {

std::string keyOf(const RuleSet& rules, PersonId person) {
    return person ? rules.constructors[rules.cast[person]].name : "";
}

PersonId personWithKey(const RuleSet& rules, const std::string& key) {
    const ConstructorId constant = rules.findConstructor(key);
    if (!constant || !rules.constructors[constant].person)
        fail(message("Nobody in the cast is called “%1”.", key));
    return rules.constructors[constant].person;
}

} // namespace plotwright::api
