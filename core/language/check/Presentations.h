#pragma once

#include "core/language/check/Scope.h"

namespace plotwright::check {

/// What the placeholders of a wording can stand for: a rule's variables, or the arguments of a declaration.
class Speakers {
public:
    struct Speaker {
        VariableId variable; ///< None, and reported, if the placeholder names nobody.
        TypeId type;
    };

    Speakers(Checker& checker, std::vector<TypeId> parameters)
        : m_checker(checker), m_positions(std::move(parameters)) {}
    Speakers(Scope& scope, std::size_t moveVariables);

    Speaker find(const Node& name) const;

private:
    Checker& m_checker;
    Scope* m_scope = nullptr;
    std::vector<TypeId> m_positions;
};

/// Reads `@icon`, `@label`, `@tag`, `@say`, `@tell`, `@saw` or `@phrase`. False if the annotation is none of them.
bool readPresentation(Checker& checker, const Node& annotation, const Speakers& speakers, Presentation& into);

/// Fills in from `outer` what `inner` leaves out.
void inherit(Presentation& inner, const Presentation& outer);

} // namespace plotwright::check
