#include "studio/diagrams/people/Crowd.h"

#include <QCoreApplication>

namespace plotwright::studio {

QString surnameInCrowd(const Narrator& narrator, const Value& person) {
    if (!isCrowd(narrator.rules()))
        return {};
    return QString::fromStdString(narrator.attribute(rolePredicate(narrator.rules(), "surname"), person));
}

QString fullName(const Narrator& narrator, const Value& person) {
    const QString name = QString::fromStdString(narrator.name(person));
    const QString surname = surnameInCrowd(narrator, person);
    //: A first name and a surname.
    return surname.isEmpty() ? name : QCoreApplication::translate("Crowd", "%1 %2").arg(name, surname);
}

bool isDead(const Narrator& narrator, const Value& person) {
    const PredicateId alive = rolePredicate(narrator.rules(), "alive");
    return alive && narrator.facts().count({alive, {person}}) == 0 && narrator.facts().candidates(alive, {}).next();
}

bool takesPart(const Event& event, const Value& person) {
    const auto names = [&](const std::vector<Value>& values) {
        return std::ranges::find(values, person) != values.end();
    };
    return names(event.move.bindings) ||
           std::ranges::any_of(event.made, [&](const Copies& copies) { return names(copies.fact.arguments); }) ||
           std::ranges::any_of(event.uses, [&](const Use& use) { return names(use.copies.fact.arguments); });
}

} // namespace plotwright::studio
