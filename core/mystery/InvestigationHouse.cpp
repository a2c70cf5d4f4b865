#include "core/mystery/Investigation.h"
#include "core/mystery/words/Names.h"

// The part of an Investigation that deals with rooms, the body and items.
namespace plotwright::mystery {

Line Investigation::narrate(std::string_view phrase, const Blanks& blanks, std::vector<Token> tokens) const {
    return {.text = Phrasebook(scene().rules()).sentence(phrase, blanks, m_log.size()), .tokens = std::move(tokens)};
}

bool Investigation::isBodyHere() const {
    return m_room && m_room == scene().people[scene().crime.victim].room;
}

Reply Investigation::walk(RoomId room) {
    m_room = room;
    m_visited.insert(room);
    Line line = narrate("enter", {{"room", setting().rooms[room].label}}, {tokenOf(setting().rooms[room])});
    std::vector<std::string> names;
    for (const PersonId person : present())
        names.push_back(knows(person) ? scene().people[person].name : scene().people[person].appearance);
    if (!names.empty())
        addSentence(line.text, narrate("see_people", {{"names", Phrasebook(scene().rules()).list(names)}}).text);
    if (isBodyHere())
        addSentence(line.text, narrate("see_body", {blankFor(scene(), "name", scene().crime.victim)}).text);
    return {.lines = {std::move(line)}};
}

Reply Investigation::examineBody() {
    if (m_findings.empty()) {
        const Blank victim = blankFor(scene(), "name", scene().crime.victim);
        const Rounds death = m_case->timeOfDeath;
        m_findings = {narrate(death.first == death.last ? "exact_time_of_death" : "time_of_death",
                              {victim,
                               blankFor(scene(), death),
                               {"from", scene().timeOf(death.first)},
                               {"to", scene().timeOf(death.last)}})};
        if (const ItemId weapon = scene().crime.weapon) {
            const Thing& damage = *setting().items[weapon].damage;
            m_findings.push_back(narrate("wound", {victim, {"damage", damage.label}}, {tokenOf(damage)}));
        } else {
            m_findings.push_back(narrate("no_wound", {victim}));
        }
        if (const ItemPlace pockets{{}, scene().crime.victim}; !itemsAt(pockets).empty())
            std::ranges::move(discover(pockets, "body", victim).lines, std::back_inserter(m_findings));
    }
    return {.lines = m_findings};
}

std::vector<ItemId> Investigation::itemsAt(const ItemPlace& place) const {
    std::vector<ItemId> items;
    for (const ItemId item : m_items.ids())
        if (m_items[item] == place)
            items.push_back(item);
    return items;
}

std::vector<ItemId> Investigation::contents(ContainerId container) const {
    return hasSearched(container) ? itemsAt({container}) : std::vector<ItemId>();
}

/// `phrase` is the stem of two keys: for finding something, and for finding nothing.
Reply Investigation::discover(const ItemPlace& place, std::string_view phrase, const Blank& where) {
    std::vector<std::string> labels;
    std::vector<Token> tokens;
    Reply reply{.lines = {{}}};
    for (const ItemId id : itemsAt(place)) {
        const Item& item = setting().items[id];
        labels.push_back(item.label);
        tokens.push_back(tokenOf(item));
        m_itemsFound.try_emplace(id, place);
        if (!item.home || item.home == place.container)
            continue;
        const Container& home = setting().containers[item.home];
        reply.lines.push_back(
            narrate("misplaced",
                    {{"item", item.label}, {"container", home.label}, {"room", setting().rooms[home.room].label}}));
    }
    reply.lines[0] = narrate(std::string(phrase) + (labels.empty() ? "_empty" : "_finds"),
                             {where, {"things", Phrasebook(scene().rules()).list(labels)}}, std::move(tokens));
    return reply;
}

Reply Investigation::search(ContainerId container) {
    m_searched.insert(container);
    return discover({container}, "search", {"container", setting().containers[container].label});
}

Reply Investigation::frisk(PersonId person) {
    Blank name = blankFor(scene(), "name", person);
    if (!knows(person))
        name.text = scene().people[person].appearance;
    return discover({{}, person}, "frisk", name);
}

Reply Investigation::take(ItemId item) {
    m_items[item] = {};
    m_carried.push_back(item);
    return {.lines = {narrate("take", {{"item", setting().items[item].label}}, {tokenOf(setting().items[item])})}};
}

Reply Investigation::store(ItemId item, ContainerId container) {
    std::erase(m_carried, item);
    m_items[item] = {container};
    return {.lines = {narrate(
                "store", {{"item", setting().items[item].label}, {"container", setting().containers[container].label}},
                {tokenOf(setting().items[item])})}};
}

} // namespace plotwright::mystery
