#include "core/api/Story.h"
#include "core/api/cases/Conversions.h"
#include "core/api/detail/Errors.h"
#include "core/game/Notebook.h"
#include "core/game/dealing/Dealing.h"

// How a Game is dealt, saved and resumed, and what it says of itself.
namespace plotwright::api {
namespace {

constexpr std::pair<Difficulty, mystery::Difficulty> sameDifficulties[] = {
    {Difficulty::Easy, mystery::Difficulty::Easy},
    {Difficulty::Medium, mystery::Difficulty::Medium},
    {Difficulty::Hard, mystery::Difficulty::Hard}};

std::optional<mystery::Difficulty> wantedDifficulty(Difficulty difficulty) {
    for (const auto& [installed, own] : sameDifficulties)
        if (installed == difficulty)
            return own;
    if (difficulty != Difficulty::Any)
        fail(message("There is no difficulty %1: it goes from 0 (any) to 3 (hard).", static_cast<int>(difficulty)));
    return std::nullopt;
}

game::CaseRequest requestOfDealing(const Dealing& dealing) {
    if (!dealing.code.empty()) {
        const Result<mystery::CaseCode> code = mystery::CaseCode::read(dealing.code);
        if (!code)
            fail(code.failure());
        return {.code = *code};
    }
    const game::CaseRequest request{dealing.seed, wantedDifficulty(dealing.difficulty), dealing.motive,
                                    !dealing.unproved};
    if (dealing.unproved && (request.difficulty || !request.motive.empty()))
        fail(message("A case that is not proved can't be chosen by its difficulty or its motive."));
    return request;
}

game::Game gameOfDeal(game::Deal deal) {
    static_assert(static_cast<int>(NoCase::Kind::Cancelled) == static_cast<int>(game::NoCase::Kind::Stopped));
    if (!deal)
        throw NoCase(deal.failure().cause.text(), static_cast<NoCase::Kind>(deal.failure().kind));
    return game::Game(*std::move(deal));
}

} // namespace

Game::Game(game::Game played) : m_game(std::make_unique<game::Game>(std::move(played))) {}
Game::Game(const Rules& rules, std::uint64_t seed, Difficulty difficulty) : Game(deal(rules, {seed, difficulty})) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game Game::deal(const Rules& rules, const Dealing& dealing) {
    if (dealing.patience < 0 || dealing.threads < 0)
        fail(message("The patience and the number of threads can't be negative."));
    std::stop_source cancelling;
    game::Effort effort{.stop = cancelling.get_token(), .threads = dealing.threads};
    if (dealing.patience > 0)
        effort.patience = dealing.patience;
    if (dealing.progress)
        effort.progress = [&](int stories) {
            if (!cancelling.stop_requested() && !dealing.progress(stories))
                cancelling.request_stop();
        };
    return Game(gameOfDeal(game::deal(rules.m_simulation, requestOfDealing(dealing), effort)));
}

Game Game::fromStory(const Story& story) {
    return Game(gameOfDeal(game::dealStory(story.wholeRun())));
}

std::string Game::save() const {
    return m_game->save();
}

Game Game::resume(const std::string& saved) {
    Result<game::Game, game::Unopened> resumed = game::Game::resume(saved);
    if (!resumed)
        fail(resumed.failure().cause);
    return Game(*std::move(resumed));
}

CaseSummary Game::summary() const {
    const game::DealtCase& dealt = m_game->dealt();
    const std::optional<mystery::CaseCode>& code = dealt.origin().code;
    CaseSummary summary{.verdict = dealt.verdict().text(),
                        .code = code ? code->text() : "",
                        .fair = dealt.isFair(),
                        .victim = game::idOf(m_game->scene(), m_game->scene().crime.victim)};
    for (const auto& [installed, own] : sameDifficulties)
        if (own == dealt.difficulty())
            summary.difficulty = installed;
    return summary;
}

std::vector<std::string> Game::briefing() const {
    return game::briefingOf(*m_game);
}

std::vector<std::string> Game::wordings(const std::string& key) const {
    const std::span<const std::string> written = m_game->phrases().wordings(key);
    if (written.empty())
        fail(message("There is no phrase called “%1”.", key));
    return {written.begin(), written.end()};
}

std::string Game::phrase(const std::string& key, const std::map<std::string, std::string>& blanks) const {
    wordings(key);
    return m_game->phrases().sentence(
        key, cases::converted(blanks, [](const auto& blank) { return mystery::Blank{blank.first, blank.second}; }));
}

} // namespace plotwright::api
