#include "studio/diagrams/people/Groups.h"

#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Circles.h"
#include "studio/diagrams/people/Crowd.h"

namespace plotwright::studio {
namespace {

std::vector<PeopleGroup> largestFirst(std::vector<PeopleGroup> groups) {
    std::erase_if(groups, [](const PeopleGroup& group) { return group.members.empty(); });
    std::ranges::stable_sort(groups, std::greater(), [](const PeopleGroup& group) { return group.members.size(); });
    return groups;
}

} // namespace

std::vector<PeopleGroup> groupsByAttribute(const Narrator& narrator, const std::vector<Value>& people,
                                           PredicateId attribute) {
    const QString label = labelOf(narrator.rules().predicates[attribute]);
    PeopleGroup without{QCoreApplication::translate("Groups", "Without “%1”").arg(label)};
    std::map<Value, std::vector<Value>> byValue;
    for (const Value& person : people) {
        const Value value = narrator.attributeValue(attribute, person);
        (value ? byValue[value] : without.members).push_back(person);
    }
    std::vector<PeopleGroup> groups;
    for (auto& [value, members] : byValue) {
        const QString name = QString::fromStdString(narrator.name(value));
        groups.push_back({value.isNumber() ? label + ' ' + name : name, std::move(members)});
    }
    groups.push_back(std::move(without));
    return largestFirst(std::move(groups));
}

std::vector<PeopleGroup> groupsByTies(const Narrator& narrator, const std::vector<Value>& people, const Ties& ties) {
    const std::map<Value, int> counts = countTiesOfEach(ties);
    std::vector<PeopleGroup> groups;
    PeopleGroup pairs{QCoreApplication::translate("Groups", "Pairs")};
    for (std::vector<Value>& members : findCircles(ties)) {
        if (members.size() == 2) {
            pairs.members.insert(pairs.members.end(), members.begin(), members.end());
            continue;
        }
        const Value hub = std::ranges::max(members, {}, [&](const Value& person) { return counts.at(person); });
        groups.push_back(
            {QCoreApplication::translate("Groups", "%1's circle").arg(fullName(narrator, hub)), std::move(members)});
    }
    std::ranges::sort(pairs.members);
    groups.push_back(std::move(pairs));
    PeopleGroup alone{QCoreApplication::translate("Groups", "No ties"), people};
    std::erase_if(alone.members, [&](const Value& person) { return counts.contains(person); });
    groups.push_back(std::move(alone));
    return largestFirst(std::move(groups));
}

std::map<Value, int> countTiesOfEach(const Ties& ties) {
    std::map<Value, int> counts;
    for (const Tie& tie : ties) {
        ++counts[tie.from];
        ++counts[tie.to];
    }
    return counts;
}

} // namespace plotwright::studio
