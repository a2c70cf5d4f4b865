#include "core/engine/Facts.h"

#include <algorithm>

namespace plotwright {
namespace {

void appendCopies(const Facts::Entry& entry, std::vector<Copies>& list) {
    if (entry.holding.linear > 0)
        list.push_back({entry.fact, entry.holding.linear, false});
    if (entry.holding.persistent)
        list.push_back({entry.fact, 1, true});
}

std::vector<Copies> listInOrder(std::vector<const Facts::Entry*> entries) {
    std::ranges::sort(entries, [](const auto* left, const auto* right) { return left->fact < right->fact; });
    std::vector<Copies> list;
    list.reserve(entries.size());
    for (const Facts::Entry* entry : entries)
        appendCopies(*entry, list);
    return list;
}

} // namespace

Holding Facts::holding(PredicateId predicate, std::span<const Value> arguments) const {
    const NodeId node = find(predicate, arguments);
    return node ? m_nodes[node].holding : Holding();
}

const Facts::Entry* Facts::entry(PredicateId predicate, std::span<const Value> arguments) const {
    const NodeId node = find(predicate, arguments);
    return node ? &m_nodes[node] : nullptr;
}

Holding Facts::add(const Fact& fact, std::int64_t count, bool persistent) {
    if (count <= 0)
        return holding(fact);
    NodeId node = find(fact.predicate, fact.arguments);
    if (!node)
        node = insert(fact);
    Holding& held = m_nodes[node].holding;
    if (persistent)
        held.persistent = true;
    else
        held.linear += count;
    return held;
}

Holding Facts::remove(const Fact& fact, std::int64_t count) {
    const NodeId node = find(fact.predicate, fact.arguments);
    if (!node)
        return {};
    Holding& held = m_nodes[node].holding;
    held.linear -= std::min(count, held.linear);
    return dropIfEmpty(node);
}

Holding Facts::remove(const Copies& copies) {
    if (!copies.persistent)
        return remove(copies.fact, copies.count);
    const NodeId node = find(copies.fact.predicate, copies.fact.arguments);
    if (!node)
        return {};
    m_nodes[node].holding.persistent = false;
    return dropIfEmpty(node);
}

void Facts::put(const Fact& fact, Holding holding) {
    NodeId node = find(fact.predicate, fact.arguments);
    if (!node)
        node = insert(fact);
    m_nodes[node].holding = holding;
    dropIfEmpty(node);
}

std::vector<Copies> Facts::list() const {
    std::vector<const Entry*> entries;
    for (const Node& node : m_nodes)
        if (node.holding.total() > 0)
            entries.push_back(&node);
    return listInOrder(std::move(entries));
}

std::vector<Copies> Facts::list(PredicateId predicate) const {
    std::vector<const Entry*> entries;
    forEachCandidate(predicate, {}, [&](const Entry& entry) {
        entries.push_back(&entry);
        return true;
    });
    return listInOrder(std::move(entries));
}

Value Facts::attribute(PredicateId attribute, const Value& owner) const {
    Value first;
    const std::array known{owner, Value()};
    forEachCandidate(attribute, known, [&](const Entry& entry) {
        const std::span<const Value> arguments = entry.arguments();
        if (arguments.size() >= 2 && arguments[0] == owner && (!first || arguments[1] < first))
            first = arguments[1];
        return true;
    });
    return first;
}

Facts::Candidates Facts::candidates(PredicateId predicate, std::span<const Value> known) const {
    Candidates found;
    found.m_facts = this;
    found.m_predicate = predicate;
    const auto [chain, bucket] = shortestChain(predicate, known);
    found.m_chain = chain;
    found.m_node = bucket.first;
    found.m_length = bucket.length;
    return found;
}

std::size_t Facts::chainsOf(std::size_t arity) {
    // The only argument of a fact says no more than the whole fact does.
    return arity < 2 ? firstArgumentChain : std::min(chainCount, firstArgumentChain + arity);
}

std::size_t Facts::bucketOf(std::size_t chain, PredicateId predicate, std::span<const Value> arguments) const {
    std::uint64_t hash = predicate.index();
    if (chain == wholeChain)
        hash = FactHash::of(predicate, arguments);
    else if (chain != predicateChain)
        hash = FactHash::of(predicate, arguments.subspan(chain - firstArgumentChain, 1));
    return chain * m_bucketsPerChain + (hash & (m_bucketsPerChain - 1));
}

std::pair<std::size_t, Facts::Bucket> Facts::shortestChain(PredicateId predicate, std::span<const Value> known) const {
    if (!known.empty() && std::ranges::all_of(known, [](const Value& value) { return static_cast<bool>(value); }))
        return {wholeChain, m_buckets[bucketOf(wholeChain, predicate, known)]};
    std::size_t best = predicateChain;
    Bucket shortest = m_buckets[bucketOf(predicateChain, predicate, known)];
    for (std::size_t chain = firstArgumentChain; chain < chainsOf(known.size()) && shortest.length > 1; ++chain) {
        if (!known[chain - firstArgumentChain])
            continue;
        if (const Bucket bucket = m_buckets[bucketOf(chain, predicate, known)]; bucket.length < shortest.length) {
            shortest = bucket;
            best = chain;
        }
    }
    return {best, shortest};
}

Facts::NodeId Facts::find(PredicateId predicate, std::span<const Value> arguments) const {
    const std::uint32_t hash = FactHash::of(predicate, arguments);
    NodeId node = m_buckets[wholeChain * m_bucketsPerChain + (hash & (m_bucketsPerChain - 1))].first;
    while (node && (m_nodes[node].hash != hash || m_nodes[node].fact.predicate != predicate ||
                    !std::ranges::equal(m_nodes[node].arguments(), arguments)))
        node = m_nodes[node].links[wholeChain].next;
    return node;
}

Facts::NodeId Facts::insert(const Fact& fact) {
    if (distinct() == m_bucketsPerChain) {
        m_bucketsPerChain *= 4;
        m_buckets.assign(m_bucketsPerChain * chainCount, {});
        for (const NodeId node : m_nodes.ids())
            if (m_nodes[node].holding.total() > 0)
                link(node);
    }
    if (m_unused.empty())
        m_unused.push_back(m_nodes.add({}));
    const NodeId node = m_unused.back();
    m_unused.pop_back();
    m_nodes[node].fact = fact;
    std::copy_n(fact.arguments.begin(), std::min(fact.arguments.size(), indexedArguments),
                m_nodes[node].firstArguments.begin());
    m_nodes[node].hash = FactHash::of(fact.predicate, fact.arguments);
    link(node);
    return node;
}

Holding Facts::dropIfEmpty(NodeId node) {
    if (m_nodes[node].holding.total() == 0) {
        unlink(node);
        m_nodes[node].fact.arguments.clear();
        m_nodes[node].firstArguments = {};
        m_unused.push_back(node);
    }
    return m_nodes[node].holding;
}

void Facts::link(NodeId node) {
    const Fact& fact = m_nodes[node].fact;
    for (std::size_t chain = 0; chain < chainsOf(fact.arguments.size()); ++chain) {
        Bucket& bucket = m_buckets[bucketOf(chain, fact.predicate, fact.arguments)];
        m_nodes[node].links[chain] = {NodeId(), bucket.first};
        if (bucket.first)
            m_nodes[bucket.first].links[chain].previous = node;
        bucket.first = node;
        ++bucket.length;
    }
}

void Facts::unlink(NodeId node) {
    const Fact& fact = m_nodes[node].fact;
    for (std::size_t chain = 0; chain < chainsOf(fact.arguments.size()); ++chain) {
        Bucket& bucket = m_buckets[bucketOf(chain, fact.predicate, fact.arguments)];
        const auto [previous, next] = m_nodes[node].links[chain];
        (previous ? m_nodes[previous].links[chain].next : bucket.first) = next;
        if (next)
            m_nodes[next].links[chain].previous = previous;
        --bucket.length;
    }
}

} // namespace plotwright
