#include "studio/diagrams/people/Crowd.h"

#include <QCoreApplication>

namespace plotwright::studio {

QString fullName(const Narrator& narrator, const Value& person) {
    const PredicateId role = isCrowd(narrator.rules()) ? rolePredicate(narrator.rules(), "surname") : PredicateId();
    const QString name = QString::fromStdString(narrator.name(person));
    const QString surname = QString::fromStdString(narrator.attribute(role, person));
    //: A first name and a surname.
    return surname.isEmpty() || name.endsWith(' ' + surname)
               ? name
               : QCoreApplication::translate("Crowd", "%1 %2").arg(name, surname);
}

std::pair<QString, QString> onTwoLines(const QString& name) {
    const qsizetype space = name.lastIndexOf(' ');
    return {name.left(space), space < 0 ? QString() : name.mid(space + 1)};
}

bool isDead(const Narrator& narrator, const Value& person) {
    const PredicateId alive = rolePredicate(narrator.rules(), "alive");
    return alive && !narrator.rules().predicates[alive].derived && narrator.facts().count({alive, {person}}) == 0;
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
