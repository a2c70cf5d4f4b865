#pragma once

#include "Rules.h"

#include <cstdint>
#include <vector>

namespace plotwright::api {

enum class Difficulty { Any, Easy, Medium, Hard };

/// Something that a witness said, which the player can challenge or cite.
enum class StatementKey : int { None = -1 };

struct Suspect {
    std::string key;
    std::string name; ///< What a stranger looks like, until they are asked who they are.
    std::string portrait;
    bool present = false; ///< They can be spoken to now.
};

/// Something that the detective can do now.
struct Action {
    enum class Kind { Walk, ExamineBody, Search, Take, Store, Frisk, Ask };

    Kind kind = Kind::Ask;
    std::string person; ///< Who is asked or frisked.
    /// The question; or the title of the room, the container or the item. To store, it is "item → container".
    std::string label;
};

struct Line {
    std::string speaker; ///< Empty for narration.
    std::string text;
    StatementKey statement = StatementKey::None;
    double stress = 0; ///< From 0 to 1, for the voice or the face. Don't show the number.
};

struct Reply {
    enum class Result {
        Done,
        Impossible, ///< Nothing has changed, and the one line says why.
        Refused,    ///< After too many false charges, the person says no more.
        Caught,     ///< They did lie, or hide something.
        Mistaken,
        StoodFirm, ///< The cited statement does conflict, but this one is true.
    };

    Result result = Result::Done;
    std::string prompt; ///< What the detective said. Empty for deeds.
    std::vector<Line> lines;
};

struct Verdict {
    bool right = false;
    std::string culprit;
    std::vector<std::string> truth; ///< Who did it, why and how.
};

/// One investigation of a murder. Use it on one thread at a time. A call throws Error if its arguments are faulty.
class PLOTWRIGHT_EXPORT Game {
public:
    /// Makes a case that is proved fair, as `plotwright case` does. It may take a second or more, on all cores.
    Game(const Rules& rules, std::uint64_t seed, Difficulty difficulty = Difficulty::Any);
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// JSON with all that resume() needs, the rules included.
    std::string save() const;
    static Game resume(const std::string& saved);

    std::vector<std::string> briefing() const;
    /// The title of the detective's room. Empty if the rules have no map.
    std::string room() const;
    std::vector<Suspect> suspects() const;

    std::vector<Action> actions() const;
    /// Does the action with this index among actions().
    Reply perform(std::size_t action);
    /// "That is a lie." Some rules want a statement that conflicts with it.
    Reply challenge(StatementKey statement, StatementKey cited = StatementKey::None);
    /// "You are hiding something." Some rules want a statement that points to it.
    Reply press(const std::string& person, StatementKey cited = StatementKey::None);
    /// Each is more telling than the last.
    std::string hint();
    /// Ends the game.
    Verdict accuse(const std::string& person);

private:
    struct State;
    explicit Game(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace plotwright::api
