#pragma once

#include "core/language/Id.h"

#include <span>

namespace plotwright {

/// A term with no variables: a whole number, a constant, or a constructor with arguments. A default-made value is
/// unbound and false. Values are immutable, one word wide, and safe to share between threads.
class Value {
public:
    static constexpr std::int64_t largestNumber = (std::int64_t{1} << 61) - 1;

    Value() = default;
    Value(const Value& other) : m_bits(other.m_bits) {
        if (isCompound())
            retain();
    }
    Value(Value&& other) noexcept : m_bits(std::exchange(other.m_bits, 0)) {}
    Value& operator=(Value other) noexcept {
        std::swap(m_bits, other.m_bits);
        return *this;
    }
    ~Value() {
        if (isCompound())
            release();
    }

    static Value ofNumber(std::int64_t number) { return Value(static_cast<std::uint64_t>(number) << 2 | numberTag); }
    static Value ofConstant(ConstructorId constant) { return Value(constant.index() << 2 | constantTag); }
    static Value ofCompound(ConstructorId constructor, std::vector<Value> arguments);

    explicit operator bool() const { return m_bits != 0; }
    bool isNumber() const { return (m_bits & tagMask) == numberTag; }
    bool isConstant() const { return (m_bits & tagMask) == constantTag; }
    bool isCompound() const { return (m_bits & tagMask) == compoundTag; }

    std::int64_t number() const { return static_cast<std::int64_t>(m_bits) >> 2; }
    /// None for a number or an unbound value.
    ConstructorId constructor() const;
    std::span<const Value> arguments() const;

    /// How many symbols it has when written out, and how deeply they nest.
    std::size_t size() const;
    std::size_t depth() const;

    std::uint64_t hash() const { return isCompound() ? compoundHash() : m_bits; }
    bool operator==(const Value& other) const {
        return m_bits == other.m_bits || (isCompound() && other.isCompound() && hasSameParts(other));
    }
    /// Numbers by size, then constructors in order of declaration, then by their arguments.
    std::strong_ordering operator<=>(const Value& other) const;

private:
    struct Compound;
    static constexpr std::uint64_t numberTag = 1, constantTag = 2, compoundTag = 3, tagMask = 3;

    explicit Value(std::uint64_t bits) : m_bits(bits) {}
    const Compound& compound() const;
    void retain() const;
    void release() const;
    std::uint64_t compoundHash() const;
    bool hasSameParts(const Value& other) const;

    std::uint64_t m_bits = 0;
};

constexpr std::uint64_t combineHashes(std::uint64_t hash, std::uint64_t next) {
    hash = (hash ^ next) * 0x9E3779B97F4A7C15ULL;
    return hash ^ hash >> 32;
}

/// A predicate with values for its arguments.
struct Fact {
    PredicateId predicate;
    std::vector<Value> arguments;

    bool operator==(const Fact&) const = default;
    std::strong_ordering operator<=>(const Fact&) const = default;
};

/// Some copies of a fact. A persistent fact has one copy, which is never used up.
struct Copies {
    Fact fact;
    std::int64_t count = 1;
    bool persistent = false;

    bool operator==(const Copies&) const = default;
};

} // namespace plotwright
