#include "core/mystery/Investigation.h"

#include "core/mystery/Lists.h"
#include "core/mystery/words/Names.h"

namespace plotwright::mystery {
namespace {

template <typename Key, typename Entry>
bool isIn(const Table<Key, Entry>& table, Key id) {
    return id && id.index() < table.size();
}

std::string inWords(const Phrasebook& phrases, std::size_t number) {
    return number < phrases.wordings("numbers").size() ? phrases.fragment("numbers", {}, number)
                                                       : std::to_string(number);
}

std::string wordNeed(const Scene& scene, const evidence::Amount& need) {
    const Phrasebook phrases(scene.rules());
    const Fact& fact = scene.factsAtIssue[evidence::indexOf(need.fact)];
    std::string words = labelOf(scene.rules(), fact);
    if (need.least > 1)
        words = phrases.fragment("counted", {{"thing", words}, {"count", std::to_string(need.least)}});
    if (need.most != evidence::unlimited)
        words = phrases.fragment(need.most == 0 ? "need_none" : "need_at_most",
                                 {{"thing", words}, {"count", std::to_string(need.most)}});
    const bool isVictims = scene.rules().personOf(fact.arguments[0]) == scene.crime.victim;
    return isVictims ? phrases.fragment("need_of_victim", {{"thing", words}}) : words;
}

/// Without places, this is all that can clear anybody.
std::string wordWays(const Scene& scene) {
    const Phrasebook phrases(scene.rules());
    std::vector<std::string> sentences;
    for (const evidence::Way& way : scene.ways) {
        std::vector<std::string> needs;
        needs.reserve(way.needs.size());
        for (const evidence::Amount& need : way.needs)
            needs.push_back(wordNeed(scene, need));
        addOnce(sentences, phrases.sentence(needs.empty() ? "brief_open_way" : "brief_way",
                                            {{"crime", way.name}, {"needs", phrases.list(needs)}}));
    }
    std::string text = phrases.sentence("brief_ways");
    for (const std::string& sentence : sentences)
        addSentence(text, sentence);
    return text;
}

} // namespace

Investigation::Investigation(SharedCase mystery) : m_case(std::move(mystery)), m_room(setting().entrance) {
    for (const Person& person : scene().people)
        m_people.add({.known = !scene().hasPlaces() || !person.alive, .stress = person.nerves});
    strain(scene().crime.culprit, scene().roles.stress.murder);
    if (scene().hasPlaces()) {
        m_visited.insert(m_room);
        m_items = scene().evening.back().items;
    }
}

Features Investigation::features() const {
    return {.map = scene().hasPlaces(),
            .items = !setting().items.empty(),
            .challenges = scene().code() >= Code::Loyalty,
            .citations = scene().code() == Code::Secrets};
}

std::vector<std::string> Investigation::briefing() const {
    const Phrasebook phrases(scene().rules());
    const Crime& crime = scene().crime;
    const Person& victim = scene().people[crime.victim];
    std::string news = phrases.sentence("brief_victim", {{"name", victim.fullName, victim.genderForm},
                                                         {"count", inWords(phrases, scene().suspects().size())}});
    if (crime.finder)
        addSentence(news, phrases.sentence("brief_finder", {blankFor(scene(), "name", crime.finder),
                                                            {"room", setting().rooms[crime.room].label},
                                                            blankFor(scene(), {crime.foundRound, crime.foundRound})}));
    std::string task = phrases.sentence(scene().hasPlaces() ? "brief_house" : "brief_talk");
    if (scene().hasPlaces() && scene().wasUnwatched())
        addSentence(task, phrases.sentence("brief_laws"));
    if (m_case->everyMotiveIsTold)
        addSentence(task, phrases.sentence("brief_motives"));
    if (scene().factsAtIssue.empty())
        return {news, task, codeOfLies()};
    return {news, task, wordWays(scene()), codeOfLies()};
}

std::string Investigation::codeOfLies() const {
    static constexpr std::string_view keys[] = {"code_honest", "code_culprit", "code_loyalty", "code_secrets"};
    return Phrasebook(scene().rules()).sentence(keys[static_cast<std::size_t>(scene().code())]);
}

Reply Investigation::perform(const Action& action) {
    if (std::string why = whyNot(action); !why.empty())
        return {.result = Reply::Result::Impossible, .lines = {{.text = std::move(why)}}};
    const std::string prompt = promptFor(action);
    const PersonId person = addressee(action);
    Reply reply =
        person && action.kind != Action::Kind::Frisk && action.kind != Action::Kind::Accuse && isSilenced(person)
            ? Reply{.result = Reply::Result::Refused, .lines = {remark(person, "silent", Line::Tone::Offended)}}
            : carryOut(action);
    reply.prompt = prompt;
    m_log.push_back({action, reply});
    return reply;
}

Reply Investigation::carryOut(const Action& action) {
    using enum Action::Kind;
    switch (action.kind) {
    case Walk:
        return walk(action.room);
    case ExamineBody:
        return examineBody();
    case Search:
        return search(action.container);
    case Take:
        return take(action.item);
    case Store:
        return store(action.item, action.container);
    case Frisk:
        return frisk(action.person);
    case Ask:
        return ask(action.person, action.question);
    case Challenge:
        return challenge(action.statement, action.cited);
    case Press:
        return press(action.person, action.cited);
    case Accuse:
        break;
    }
    return accuse(action);
}

PersonId Investigation::addressee(const Action& action) const {
    if (action.kind == Action::Kind::Challenge)
        return account(action.statement).speaker;
    return action.kind >= Action::Kind::Frisk ? action.person : PersonId();
}

std::string Investigation::whyNot(const Action& action) const {
    const std::string_view key = m_verdict ? "cannot_closed" : obstacle(action);
    return key.empty() ? "" : Phrasebook(scene().rules()).sentence(key);
}

std::string_view Investigation::obstacle(const Action& action) const {
    using enum Action::Kind;
    switch (action.kind) {
    case Walk:
        return m_room && has(setting().rooms[m_room].doors, action.room) ? "" : "cannot_walk";
    case ExamineBody:
        return isBodyHere() ? "" : "cannot_examine";
    case Search:
        return obstacleToReaching(action.container);
    case Take: {
        const ContainerId container = isIn(m_items, action.item) ? m_items[action.item].container : ContainerId();
        return hasSearched(container) && obstacleToReaching(container).empty() ? "" : "cannot_take";
    }
    case Store:
        return has(m_carried, action.item) ? obstacleToReaching(action.container) : "cannot_store";
    case Frisk:
        return features().items ? obstacleToSpeaking(action.person) : "cannot_frisk";
    case Ask:
        if (const std::string_view key = obstacleToSpeaking(action.person); !key.empty())
            return key;
        if (has(questions(action.person), action.question))
            return {};
        return knows(action.person) ? "cannot_ask" : "cannot_ask_stranger";
    case Challenge: {
        const Heard* heard = findHeard(action.statement);
        if (!heard)
            return "cannot_recall";
        const bool settled = heard->standing == Heard::Standing::Withdrawn ||
                             (heard->standing == Heard::Standing::Upheld && !features().citations);
        return settled ? "cannot_challenge_again" : obstacleToDoubting(addressee(action), action.cited);
    }
    case Press:
        return obstacleToDoubting(action.person, action.cited);
    case Accuse:
        break;
    }
    return obstacleToAccusing(action);
}

std::string_view Investigation::obstacleToReaching(ContainerId container) const {
    return m_room && has(setting().rooms[m_room].containers, container) ? "" : "cannot_reach";
}

std::string_view Investigation::obstacleToSpeaking(PersonId person) const {
    if (isIn(m_people, person) && !scene().people[person].alive)
        return "cannot_question_dead";
    return has(present(), person) ? "" : "cannot_speak";
}

std::string_view Investigation::obstacleToDoubting(PersonId person, StatementId cited) const {
    if (!features().challenges)
        return "cannot_challenge";
    if (const std::string_view key = obstacleToSpeaking(person); !key.empty())
        return key;
    if (!knows(person))
        return "cannot_ask_stranger";
    if (!cited)
        return features().citations ? "cannot_without_evidence" : "";
    const Heard* heard = findHeard(cited);
    if (!heard)
        return "cannot_recall";
    return heard->standing == Heard::Standing::Withdrawn ? "cannot_challenge_again" : "";
}

std::string_view Investigation::obstacleToAccusing(const Action& action) const {
    const bool valid = has(scene().suspects(), action.person) &&
                       (!action.motive || *action.motive < scene().motiveKinds.size()) &&
                       (!action.item || isIn(m_items, action.item));
    return valid ? "" : "cannot_accuse";
}

std::vector<PersonId> Investigation::present() const {
    std::vector<PersonId> people = scene().suspects();
    std::erase_if(people, [&](PersonId person) { return scene().people[person].room != m_room; });
    return people;
}

std::string Investigation::nameOf(PersonId person) const {
    return knows(person) ? scene().people[person].fullName : withCapital(scene().people[person].appearance);
}

std::vector<FamilyTie> Investigation::knownFamily() const {
    std::vector<FamilyTie> ties = scene().family;
    const auto hasTold = [&](PersonId person) { return hasAsked(person, {Topic::Identity}); };
    std::erase_if(ties, [&](const FamilyTie& tie) {
        return !hasTold(tie.first) && !hasTold(tie.second) && !hasAsked(tie.first, {Topic::Relationship, tie.second}) &&
               !hasAsked(tie.second, {Topic::Relationship, tie.first});
    });
    return ties;
}

const Heard* Investigation::findHeard(StatementId statement) const {
    const auto found = std::ranges::find(m_heard, statement, &Heard::statement);
    return found == m_heard.end() ? nullptr : &*found;
}

} // namespace plotwright::mystery
