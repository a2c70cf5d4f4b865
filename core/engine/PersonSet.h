#pragma once

#include "core/language/Id.h"

#include <bit>

namespace plotwright {

/// Some of the cast, in its order.
class PersonSet {
public:
    explicit PersonSet(std::size_t castSize = 0) : m_words((castSize + 63) / 64) {}

    std::size_t size() const { return m_size; }
    bool contains(PersonId person) const { return (m_words[person.index() / 64] & bitOf(person)) != 0; }

    void set(PersonId person, bool isIn) {
        if (contains(person) == isIn)
            return;
        m_words[person.index() / 64] ^= bitOf(person);
        m_size = isIn ? m_size + 1 : m_size - 1;
    }

    /// The member who has `skipped` members before them.
    PersonId nth(std::size_t skipped) const {
        std::size_t word = 0;
        for (; skipped >= membersIn(m_words[word]); ++word)
            skipped -= membersIn(m_words[word]);
        std::uint64_t bits = m_words[word];
        for (; skipped > 0; --skipped)
            bits &= bits - 1;
        return PersonId(word * 64 + static_cast<std::size_t>(std::countr_zero(bits)));
    }

private:
    static std::uint64_t bitOf(PersonId person) { return std::uint64_t{1} << person.index() % 64; }
    static std::size_t membersIn(std::uint64_t word) { return static_cast<std::size_t>(std::popcount(word)); }

    std::vector<std::uint64_t> m_words;
    std::size_t m_size = 0;
};

} // namespace plotwright
