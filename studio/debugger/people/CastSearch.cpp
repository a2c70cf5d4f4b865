#include "studio/debugger/people/CastSearch.h"

#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {
namespace {

/// In one case, without accents, and with a space before each word.
QString searchable(const QString& text) {
    QString plain = " ";
    for (const QChar letter : text.normalized(QString::NormalizationForm_D).toCaseFolded()) {
        // Where a script has no spaces, a word may start anywhere.
        if (letter.script() == QChar::Script_Han || letter == '_' || letter == '-')
            plain += ' ';
        if (!letter.isMark() && letter != '_' && letter != '-')
            plain += letter;
    }
    return plain;
}

Table<PersonId, QString> describeEach(const Narrator& narrator) {
    const RuleSet& rules = narrator.rules();
    const std::vector<PredicateId> attributes = groupingsOf(rules);
    Table<PersonId, QString> descriptions(rules.cast.size());
    std::map<Value, QString> valueNames;
    for (const PredicateId id : rules.predicates.ids()) {
        const bool isTrait = rules.predicates[id].parameters == std::vector{rules.personType};
        if (!isTrait && !std::ranges::binary_search(attributes, id))
            continue;
        const QString label = searchable(labelOf(rules.predicates[id]));
        narrator.facts().forEachCandidate(id, {}, [&](const Facts::Entry& entry) {
            const Value& value = entry.fact.arguments.back();
            if (!isTrait && !valueNames.contains(value))
                valueNames[value] = searchable(QString::fromStdString(narrator.name(value)));
            if (const PersonId person = rules.personOf(entry.fact.arguments.front()))
                descriptions[person] += isTrait ? label : valueNames[value];
            return true;
        });
    }
    return descriptions;
}

} // namespace

std::vector<PersonId> findPeople(const RuleSet& rules, const Facts& facts, const QString& wanted) {
    QStringList words = searchable(wanted).split(' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word.prepend(' ');
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
    };
    const Narrator narrator(rules, facts);
    const Table<PersonId, QString> descriptions = describeEach(narrator);
    std::vector<PersonId> named;
    std::vector<PersonId> described;
    for (const PersonId person : rules.cast.ids()) {
        const QString name = searchable(fullName(narrator, rules.valueOf(person)) + ' ' +
                                        QString::fromStdString(rules.constructors[rules.cast[person]].name));
        if (hasAll(name))
            named.push_back(person);
        else if (hasAll(name + descriptions[person]))
            described.push_back(person);
    }
    named.insert(named.end(), described.begin(), described.end());
    return named;
}

} // namespace plotwright::studio
