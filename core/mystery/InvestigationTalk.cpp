#include "core/deduction/Contradictions.h"
#include "core/mystery/Investigation.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "core/mystery/words/Names.h"

// The part of an Investigation that deals with questions and accusations.
namespace plotwright::mystery {

bool Investigation::asksOfLoyalty() const {
    return scene().roles.loyal && features().challenges;
}

std::vector<Question> Investigation::questions(PersonId person) const {
    if (!scene().people[person].alive)
        return {};
    std::vector<Question> offered{{Topic::Identity}};
    if (!knows(person))
        return offered;

    // The list is the same for everybody, so that it gives nothing away.
    std::set<Topic> topics{Topic::Movements, Topic::Knowledge};
    for (const PredicateId predicate : scene().rules().predicates.ids())
        if (const std::optional<Topic> topic = topicOf(scene().rules(), predicate); topic && topic != Topic::Identity)
            topics.insert(*topic);
    const Roles& roles = scene().roles;
    for (const auto& [topic, applies] : {std::pair(Topic::Sightings, scene().hasPlaces()),
                                         {Topic::Suspicion, bool(roles.motive)},
                                         {Topic::Loyalty, asksOfLoyalty()},
                                         {Topic::Feelings, bool(roles.regard)}})
        if (applies)
            topics.insert(topic);

    for (const Topic topic : topics) {
        if (!needsSubject(topic))
            offered.push_back({topic});
        else
            for (const PersonId subject : scene().people.ids())
                if (subject != person && knows(subject))
                    offered.push_back({topic, subject});
    }
    return offered;
}

std::string Investigation::wording(const Question& question) const {
    const Phrasebook phrases(scene().rules());
    const std::string topic(mystery::nameOf(question.topic));
    if (!needsSubject(question.topic))
        return phrases.sentence(question.topic == Topic::Movements && !scene().hasPlaces() ? "ask_doings"
                                                                                           : "ask_" + topic);
    if (!question.subject)
        return phrases.sentence("heading_" + topic);
    return phrases.sentence((scene().people[question.subject].alive ? "ask_" : "ask_late_") + topic,
                            {blankFor(scene(), "name", question.subject)});
}

std::string Investigation::promptFor(const Action& action) const {
    const Phrasebook phrases(scene().rules());
    std::string prompt;
    if (action.kind == Action::Kind::Ask)
        prompt = wording(action.question);
    else if (action.kind == Action::Kind::Frisk)
        prompt = phrases.sentence("say_frisk");
    else if (action.kind == Action::Kind::Challenge)
        prompt = phrases.sentence("say_challenge", {{"statement", account(action.statement).text}});
    else if (action.kind == Action::Kind::Press)
        prompt = phrases.sentence("say_press");
    else if (action.kind == Action::Kind::Accuse)
        prompt = phrases.sentence("say_accuse", {blankFor(scene(), "name", action.person),
                                                 blankFor(scene(), "victim", scene().crime.victim)});
    if (action.cited && (action.kind == Action::Kind::Challenge || action.kind == Action::Kind::Press))
        addSentence(prompt, phrases.sentence("say_citing", {blankFor(scene(), "name", account(action.cited).speaker),
                                                            {"statement", account(action.cited).text}}));
    return prompt;
}

void Investigation::strain(PersonId person, double amount) {
    m_people[person].stress = std::min(1.0, m_people[person].stress + amount);
}

Line Investigation::remark(PersonId person, std::string_view phrase, Line::Tone tone, PersonId subject) const {
    Line line = narrate(phrase, subject ? Blanks{blankFor(scene(), "name", subject)} : Blanks());
    line.speaker = person;
    line.stress = stress(person);
    line.tone = tone;
    return line;
}

Line Investigation::hear(StatementId statement, Heard::Standing standing) {
    if (!findHeard(statement))
        m_heard.push_back({statement, standing});
    const Account& told = account(statement);
    return {told.speaker, told.text, told.tokens, statement, stress(told.speaker)};
}

void Investigation::mark(StatementId statement, Heard::Standing standing) {
    std::ranges::find(m_heard, statement, &Heard::statement)->standing = standing;
}

Reply Investigation::ask(PersonId person, const Question& question) {
    Witness& witness = m_people[person];
    witness.known = true;
    Reply reply;
    const std::vector<std::string>& openers = scene().people[person].openers;
    if (const std::size_t turn = witness.asked.size();
        witness.asked.insert(question).second && turn % 3 == 1 && !openers.empty())
        reply.lines.push_back({person, openers[turn / 3 % openers.size()], {}, {}, witness.stress});
    const std::size_t preamble = reply.lines.size();

    for (const StatementId id : m_case->statements.ids()) {
        const Statement& statement = m_case->statements[id];
        if (statement.speaker != person || !answers(statement, question))
            continue;
        const Heard* heard = findHeard(id);
        const bool isLie = statement.candour == Candour::Lie;
        if (!heard && (isLie || statement.candour == Candour::Omission) && m_strainedBy.insert(id).second)
            strain(person, isLie ? scene().roles.stress.lie : scene().roles.stress.omission);
        if (heard ? heard->standing != Heard::Standing::Withdrawn : statement.candour <= Candour::Lie)
            reply.lines.push_back(hear(id, Heard::Standing::Told));
    }
    if (reply.lines.size() == preamble)
        reply.lines.push_back(
            remark(person, "no_" + std::string(mystery::nameOf(question.topic)), Line::Tone::Plain, question.subject));
    return reply;
}

Reply Investigation::offend(PersonId person, std::string_view phrase) {
    Reply reply{.result = Reply::Result::Mistaken, .lines = {remark(person, phrase, Line::Tone::Offended)}};
    if (const int left = patience - ++m_people[person].falseAccusations; left <= 1)
        reply.lines.push_back(remark(person, left == 1 ? "last_warning" : "fall_silent", Line::Tone::Offended));
    return reply;
}

Reply Investigation::giveWay(PersonId person, std::string_view phrase) {
    strain(person, scene().roles.stress.caught);
    return {.result = Reply::Result::Caught, .lines = {remark(person, phrase, Line::Tone::Confession)}};
}

Reply Investigation::challenge(StatementId id, StatementId cited) {
    const Statement& statement = m_case->statements[id];
    const PersonId person = statement.speaker;
    const bool needsEvidence = features().citations;
    if (needsEvidence && (statement.claims.empty() || account(cited).claims.empty() ||
                          !deduction::contradict(evidenceOf(*this), keyOf(id), keyOf(cited))))
        return offend(person, "unfounded");

    if (statement.candour != Candour::Lie) {
        mark(id, Heard::Standing::Upheld);
        if (needsEvidence)
            return {.result = Reply::Result::StoodFirm, .lines = {remark(person, "stand_firm")}};
        return offend(person, "deny_lie");
    }
    mark(id, Heard::Standing::Withdrawn);
    Reply reply = giveWay(person, needsEvidence ? "withdraw" : "confess_lie");
    if (!needsEvidence)
        for (const StatementId truth : statement.truth)
            reply.lines.push_back(hear(truth, Heard::Standing::DrawnOut));
    return reply;
}

Reply Investigation::press(PersonId person, StatementId cited) {
    const bool needsLead = features().citations;
    std::vector<StatementId> hidden;
    for (const StatementId id : m_case->statements.ids())
        if (const Statement& statement = m_case->statements[id];
            statement.speaker == person && statement.candour == Candour::Omission && !findHeard(id) &&
            (!needsLead || has(statement.leads, cited)))
            hidden.push_back(id);

    if (hidden.empty()) {
        if (!needsLead)
            return offend(person, "deny_omission");
        // A player can't know which lead will work, so any that might is free.
        const Statement& lead = m_case->statements[cited];
        if (lead.speaker != person && (has(lead.about, person) || lead.motive))
            return {.result = Reply::Result::StoodFirm, .lines = {remark(person, "nothing_to_add")}};
        return offend(person, "unfounded");
    }
    if (!needsLead) {
        Random random(m_case->seed, Stream::Mystery, 1 + person.index() * m_case->statements.size() + hidden.size());
        hidden = {hidden[random.below(hidden.size())]};
    }
    Reply reply = giveWay(person, "confess_omission");
    for (const StatementId id : hidden)
        reply.lines.push_back(hear(id, Heard::Standing::DrawnOut));
    return reply;
}

Reply Investigation::accuse(const Action& action) {
    const Crime& crime = scene().crime;
    Verdict verdict{action.person, action.person == crime.culprit};
    if (action.motive)
        verdict.rightMotive = has(crime.motiveKinds, *action.motive);
    if (action.item)
        verdict.rightWeapon = action.item == crime.weapon;
    m_verdict = verdict;
    for (Witness& witness : m_people)
        witness.known = true;
    return {.lines = {verdict.rightPerson
                          ? remark(action.person, "confess_murder", Line::Tone::Confession, crime.victim)
                          : remark(action.person, "deny_murder", Line::Tone::Offended, crime.victim)}};
}

} // namespace plotwright::mystery
