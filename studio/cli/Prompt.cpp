#include "studio/cli/Prompt.h"

#include "core/story/Narrator.h"

#include <QString>

#include <iostream>

namespace plotwright::cli {

bool askForMove(Teller& teller) {
    std::vector<Move> moves = teller.position().moves(teller.seat().actor);
    const auto sameOnMenu = [](const Move& left, const Move& right) {
        return left.rule == right.rule && left.bindings == right.bindings;
    };
    moves.erase(std::unique(moves.begin(), moves.end(), sameOnMenu), moves.end());
    const Narrator narrator(teller.run().rules(), teller.position().facts());
    std::cerr << "0: (quit)\n";
    for (std::size_t index = 0; index < moves.size(); ++index)
        std::cerr << index + 1 << ": " << narrator.title(moves[index]) << '\n';

    for (std::string line; std::cerr << "?- ", std::getline(std::cin, line);) {
        bool isNumber = false;
        const std::size_t number = QString::fromStdString(line).toUInt(&isNumber);
        if (!isNumber || number > moves.size()) {
            std::cerr << "Type a number from 0 to " << moves.size() << ".\n";
        } else if (number == 0) {
            return false;
        } else {
            const Move& move = moves[number - 1];
            move.needsInput() ? askForInput(teller, move) : teller.play(move);
            return true;
        }
    }
    std::cerr << '\n';
    return false;
}

void askForInput(Teller& teller, const Move& move) {
    const std::string title = spell(teller.run().rules(), move);
    for (std::string line; std::cerr << title << "> ", std::getline(std::cin, line);) {
        if (const std::optional<Move> completed = teller.position().withInput(move, line))
            return teller.play(*completed);
        std::cerr << "The rules have no use for that here.\n";
    }
    std::cerr << '\n';
    teller.closeInput();
}

} // namespace plotwright::cli
