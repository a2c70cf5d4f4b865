#include "core/deduction/Solver.h"

#include <cadical.hpp>

namespace plotwright::deduction {

Solver::Solver() : m_solver(std::make_unique<CaDiCaL::Solver>()) {
    m_solver->set("quiet", 1);
    // Nearly every variable says that someone is somewhere, and so is false.
    m_solver->set("phase", 0);
}

Solver::~Solver() = default;

Literal Solver::fresh(std::size_t count) {
    const Literal first = m_next;
    m_next += static_cast<Literal>(count);
    return first;
}

void Solver::requireAny(std::span<const Literal> literals) {
    for (const Literal literal : literals)
        m_solver->add(literal);
    m_solver->add(0);
}

// A ladder: each rung says that one of the literals so far holds.
void Solver::requireAtMostOne(std::span<const Literal> literals) {
    Literal below = 0;
    for (const Literal literal : literals) {
        const Literal rung = fresh();
        requireAny({-literal, rung});
        if (below != 0) {
            requireAny({-below, rung});
            requireAny({-below, -literal});
        }
        below = rung;
    }
}

bool Solver::isSatisfiable(std::span<const Literal> assumptions) {
    constexpr int satisfiable = 10;
    for (const Literal literal : assumptions)
        m_solver->assume(literal);
    return m_solver->solve() == satisfiable;
}

} // namespace plotwright::deduction
