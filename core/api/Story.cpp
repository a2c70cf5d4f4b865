#include "core/api/Story.h"

#include "core/api/detail/Details.h"
#include "core/api/detail/Errors.h"
#include "core/api/detail/StoryState.h"
#include "core/language/Compiler.h"
#include "core/story/MoveIds.h"
#include "core/story/saving/SavedStory.h"

namespace plotwright::api {
namespace {

std::vector<Copies> factsSpeltIn(const RuleSet& rules, const char* name, const std::string& text) {
    ParsedFacts parsed = parseFacts(rules, text);
    failOnErrors(parsed.diagnostics, {SourceFile{name, text}});
    return std::move(parsed.facts);
}

} // namespace

Story::Story(const Rules& rules, std::uint64_t seed) : Story(rules, seed, {}) {}

Story::Story(const Rules& rules, std::uint64_t seed, const HostConditions& conditions)
    : m_state(std::make_unique<State>(Teller(rules.m_simulation, seed))) {
    for (const auto& [name, answer] : conditions)
        bind(name, answer);
    m_state->askGame();
    m_state->teller.finishSetup();
    m_state->failOnFault();
}

Story::Story(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Story::Story(const Story& other) : m_state(std::make_unique<State>(*other.m_state)) {
    m_state->isAsking = false;
}

Story& Story::operator=(const Story& other) {
    m_state->failWhileAsking();
    m_state = std::move(Story(other).m_state);
    return *this;
}

Story::~Story() = default;

std::string Story::save() const {
    return saveStory(m_state->teller);
}

Story Story::resume(const Rules& rules, const std::string& saved) {
    Result<ResumedStory> resumed = resumeStory(rules.m_simulation, saved);
    if (!resumed)
        fail(resumed.failure());
    auto state = std::make_unique<State>(std::move(resumed->teller));
    for (const Message& misfit : resumed->misfits)
        state->misfits.push_back(misfit.text());
    return Story(std::move(state));
}

std::vector<std::string> Story::misfits() const {
    return m_state->misfits;
}

void Story::forget() {
    m_state->failWhileAsking();
    m_state->siftNewEvents();
    m_state->teller.forget();
}

const Run& Story::wholeRun() const {
    if (m_state->teller.forgottenCount() > 0)
        fail(message("This needs the whole story, and it has forgotten its first %1 events.",
                     m_state->teller.forgottenCount()));
    return m_state->teller.run();
}

Status Story::status() const {
    m_state->failOnFault();
    switch (m_state->teller.run().ending) {
    case plotwright::Ending::None:
        return m_state->teller.isWaiting() ? Status::Waiting : Status::Running;
    case plotwright::Ending::Stop:
        return Status::Stopped;
    case plotwright::Ending::Bound:
        return Status::Bound;
    default:
        return Status::Quiescent;
    }
}

void Story::apply(std::size_t move, const std::string& input) {
    const std::vector<plotwright::Move> valid = m_state->moves();
    if (move >= valid.size())
        fail(message("There is no move %1: the story offers %2.", asGiven(move), valid.size()));
    m_state->play(valid[move], input);
}

void Story::applyById(const std::string& id, const std::string& input) {
    for (const plotwright::Move& move : m_state->moves())
        if (idOf(m_state->rules(), move) == id)
            return m_state->play(move, input);
    fail(message("The story does not offer the move “%1” now.", id));
}

Status Story::step() {
    m_state->askGame();
    m_state->teller.step();
    return status();
}

void Story::change(const std::string& removed, const std::string& added) {
    m_state->failWhileAsking();
    m_state->failOnFault();
    const RuleSet& rules = m_state->rules();
    m_state->teller.edit(factsSpeltIn(rules, "removed", removed), factsSpeltIn(rules, "added", added));
    m_state->failOnFault();
}

void Story::bind(const std::string& condition, const HostCondition& answer) {
    m_state->failWhileAsking();
    const RuleSet& rules = m_state->rules();
    const PredicateId predicate = rules.findPredicate(condition);
    if (!predicate || !rules.predicates[predicate].hosted)
        fail(message("The rules have no predicate “%1” that is marked @host.", condition));
    m_state->answers.erase(predicate);
    if (answer)
        m_state->answers[predicate] = [&rules, answer](const plotwright::Fact& fact) {
            return answer(spellEach(rules, fact.arguments));
        };
}

} // namespace plotwright::api
