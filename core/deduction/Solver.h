#pragma once

#include <initializer_list>
#include <memory>
#include <span>

namespace CaDiCaL {
class Solver;
}

namespace plotwright::deduction {

/// A variable of the solver, or with a minus sign its denial.
using Literal = int;

/// CaDiCaL aborts the process if it is called in the wrong state. Through this class it can't be.
class Solver {
public:
    Solver();
    ~Solver();

    /// The first of `count` consecutive new variables.
    Literal fresh(std::size_t count = 1);
    void requireAny(std::span<const Literal> literals);
    void requireAny(std::initializer_list<Literal> literals) { requireAny({literals.begin(), literals.size()}); }
    void requireAtMostOne(std::span<const Literal> literals);

    /// The assumptions hold for this call only.
    bool isSatisfiable(std::span<const Literal> assumptions);

private:
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    Literal m_next = 1;
};

} // namespace plotwright::deduction
