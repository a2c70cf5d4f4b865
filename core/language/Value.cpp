#include "core/language/Value.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace plotwright {

struct Value::Compound {
    ConstructorId constructor;
    std::vector<Value> arguments;
    std::uint64_t hash = 0;
    std::size_t size = 1;
    std::size_t depth = 1;
    mutable std::atomic<std::size_t> owners = 1;
};

Value Value::ofCompound(ConstructorId constructor, std::vector<Value> arguments) {
    if (arguments.empty())
        return ofConstant(constructor);
    auto* node = new Compound{constructor, std::move(arguments), constructor.index()};
    for (const Value& argument : node->arguments) {
        node->hash = combineHashes(node->hash, argument.hash());
        node->size += argument.size();
        node->depth = std::max(node->depth, argument.depth() + 1);
    }
    return Value(std::bit_cast<std::uint64_t>(node) | compoundTag);
}

const Value::Compound& Value::compound() const {
    return *std::bit_cast<const Compound*>(m_bits & ~tagMask);
}

void Value::retain() const {
    compound().owners.fetch_add(1, std::memory_order_relaxed);
}

void Value::release() const {
    if (compound().owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
        delete &compound();
}

ConstructorId Value::constructor() const {
    if (isCompound())
        return compound().constructor;
    return isConstant() ? ConstructorId(m_bits >> 2) : ConstructorId();
}

std::span<const Value> Value::arguments() const {
    return isCompound() ? std::span(compound().arguments) : std::span<const Value>();
}

std::size_t Value::size() const {
    return isCompound() ? compound().size : 1;
}

std::size_t Value::depth() const {
    return isCompound() ? compound().depth : 1;
}

std::uint64_t Value::compoundHash() const {
    return compound().hash;
}

bool Value::hasSameParts(const Value& other) const {
    return compound().hash == other.compound().hash && constructor() == other.constructor() &&
           compound().arguments == other.compound().arguments;
}

std::strong_ordering Value::operator<=>(const Value& other) const {
    if (m_bits == other.m_bits)
        return std::strong_ordering::equal;
    if (const auto order = constructor() <=> other.constructor(); order != 0)
        return order;
    if (isCompound() && other.isCompound())
        return compound().arguments <=> other.compound().arguments;
    return std::pair(isNumber(), number()) <=> std::pair(other.isNumber(), other.number());
}

} // namespace plotwright
