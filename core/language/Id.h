#pragma once

#include <cstddef>
// Qt 6.4's moc fails on <compare> if that is the first standard header it sees.
#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace plotwright {

/// An index into one kind of table. A default-made id names nothing and is false.
template <typename Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::int32_t>(index)) {}

    constexpr std::size_t index() const { return static_cast<std::size_t>(m_index); }
    constexpr explicit operator bool() const { return m_index >= 0; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    std::int32_t m_index = -1;
};

/// The ids from 0 up to a count, for range-based loops.
template <typename Key>
struct IdRange {
    struct Iterator {
        std::size_t index;
        Key operator*() const { return Key(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };
    std::size_t count;
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
};

/// A vector that only the matching kind of id can index.
template <typename Key, typename Item>
class Table : private std::vector<Item> {
    using Items = std::vector<Item>;

public:
    using Items::Items, Items::begin, Items::end, Items::size, Items::empty, Items::back, Items::resize, Items::reserve,
        Items::assign, Items::clear;

    typename Items::reference operator[](Key key) { return Items::operator[](key.index()); }
    typename Items::const_reference operator[](Key key) const { return Items::operator[](key.index()); }
    Key add(Item item) {
        Items::push_back(std::move(item));
        return Key(size() - 1);
    }
    IdRange<Key> ids() const { return {size()}; }
    bool operator==(const Table& other) const { return static_cast<const Items&>(*this) == other; }
};

using FileId = Id<struct FileTag>;
using TypeId = Id<struct TypeTag>;
using ConstructorId = Id<struct ConstructorTag>;
using PredicateId = Id<struct PredicateTag>;
using RuleId = Id<struct RuleTag>;
using OutcomeId = Id<struct OutcomeTag>;
using VariableId = Id<struct VariableTag>;
using StageId = Id<struct StageTag>;
using NeedId = Id<struct NeedTag>;
using PersonId = Id<struct PersonTag>;
using InvariantId = Id<struct InvariantTag>;

} // namespace plotwright
