#pragma once

#include "core/language/Value.h"

#include <array>

namespace plotwright {

/// How much of one fact there is.
struct Holding {
    std::int64_t linear = 0;
    bool persistent = false;

    std::int64_t total() const { return linear + (persistent ? 1 : 0); }
    bool operator==(const Holding&) const = default;
};

struct FactHash {
    /// The predicate is only added, so a table keeps all that is said of the same people close together in memory.
    static std::uint32_t of(PredicateId predicate, std::span<const Value> arguments) {
        std::uint64_t hash = 0;
        for (const Value& argument : arguments)
            hash = combineHashes(hash, argument.hash());
        return static_cast<std::uint32_t>(hash + predicate.index());
    }

    std::size_t operator()(const Fact& fact) const { return of(fact.predicate, fact.arguments); }
};

/// A multiset of facts, indexed by predicate and by argument.
class Facts {
    using NodeId = Id<struct FactNodeTag>;

public:
    /// Facts are quick to find by any of their first so many arguments.
    static constexpr std::size_t indexedArguments = 3;

    struct Entry {
        Fact fact;
        Holding holding;
        std::array<Value, indexedArguments> firstArguments; ///< A copy, which spares a search a look at other memory.

        std::span<const Value> arguments() const {
            const std::size_t count = fact.arguments.size();
            return {count <= indexedArguments ? firstArguments.data() : fact.arguments.data(), count};
        }
    };

    Holding holding(PredicateId predicate, std::span<const Value> arguments) const;
    Holding holding(const Fact& fact) const { return holding(fact.predicate, fact.arguments); }
    /// Null if it is not held. It lasts until the facts change.
    const Entry* entry(PredicateId predicate, std::span<const Value> arguments) const;
    std::int64_t count(const Fact& fact) const { return holding(fact).total(); }
    std::size_t distinct() const { return m_nodes.size() - m_unused.size(); }

    /// Both give what is held afterwards. Only linear copies can be removed, and no more than there are.
    Holding add(const Fact& fact, std::int64_t count = 1, bool persistent = false);
    Holding remove(const Fact& fact, std::int64_t count = 1);
    Holding add(const Copies& copies) { return add(copies.fact, copies.count, copies.persistent); }
    /// For edits by hand, which may also take away a persistent fact.
    Holding remove(const Copies& copies);
    /// Holds the fact just so, whatever was held before.
    void put(const Fact& fact, Holding holding);

    /// Everything, or all of one predicate, in canonical order. A fact held both ways is listed twice.
    std::vector<Copies> list() const;
    std::vector<Copies> list(PredicateId predicate) const;

    /// The second argument of the fact of `attribute` about `owner`, or an unbound value. Of several, the first.
    Value attribute(PredicateId attribute, const Value& owner) const;

    /// Steps through some entries. It lasts until the facts change.
    class Candidates {
    public:
        /// Before the first step: there are no more than this.
        std::size_t mostLeft() const { return m_length; }

        /// Null after the last.
        const Entry* next() {
            while (m_node) {
                const Node& node = m_facts->m_nodes[m_node];
                m_node = node.links[m_chain].next;
                if (node.fact.predicate == m_predicate)
                    return &node;
            }
            return nullptr;
        }

    private:
        friend class Facts;
        const Facts* m_facts = nullptr;
        std::size_t m_chain = 0;
        PredicateId m_predicate;
        NodeId m_node;
        std::uint32_t m_length = 0;
    };

    /// The entries of the predicate that may agree with the bound values among `known`, in no fixed order.
    Candidates candidates(PredicateId predicate, std::span<const Value> known) const;

    /// Calls `visit` with each of those until it returns false. Returns false if it was stopped.
    template <typename Visit>
    bool forEachCandidate(PredicateId predicate, std::span<const Value> known, const Visit& visit) const {
        for (Candidates entries = candidates(predicate, known); const Entry* entry = entries.next();)
            if (!visit(*entry))
                return false;
        return true;
    }

    bool operator==(const Facts& other) const { return list() == other.list(); }

private:
    // A fact is on one hash chain for its whole self, one for its predicate, and one for each of its first arguments.
    static constexpr std::size_t wholeChain = 0, predicateChain = 1, firstArgumentChain = 2;
    static constexpr std::size_t chainCount = firstArgumentChain + indexedArguments;

    struct Link {
        NodeId previous;
        NodeId next;
    };
    struct Node : Entry {
        std::uint32_t hash = 0; ///< Of the whole fact. It spares a look at the arguments of most others on its chain.
        std::array<Link, chainCount> links;
    };
    struct Bucket {
        NodeId first;
        std::uint32_t length = 0;
    };

    static std::size_t chainsOf(std::size_t arity);
    std::size_t bucketOf(std::size_t chain, PredicateId predicate, std::span<const Value> arguments) const;
    std::pair<std::size_t, Bucket> shortestChain(PredicateId predicate, std::span<const Value> known) const;
    NodeId find(PredicateId predicate, std::span<const Value> arguments) const;
    NodeId insert(const Fact& fact);
    Holding dropIfEmpty(NodeId node);
    void link(NodeId node);
    void unlink(NodeId node);

    Table<NodeId, Node> m_nodes;
    std::vector<NodeId> m_unused;
    std::size_t m_bucketsPerChain = 64;
    std::vector<Bucket> m_buckets = std::vector<Bucket>(m_bucketsPerChain * chainCount);
};

} // namespace plotwright
