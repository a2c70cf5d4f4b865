#pragma once

#include "core/story/saving/PackedEvents.h"

#include <functional>

namespace plotwright::saving {

/// Format 1 spells each event out, which people and earlier releases can read. Format 2 packs them.
inline constexpr int plainFormat = 1;
inline constexpr int packedFormat = 2;

constexpr int formatFor(std::size_t events) {
    constexpr std::size_t longestPlain = 500;
    return events > longestPlain ? packedFormat : plainFormat;
}

/// A file of some fields and then "events", one a line. Each is written as it comes, so that a long story is never held
/// twice over.
class EventFile {
public:
    /// The head has the "format".
    explicit EventFile(const OrderedJson& head);

    void add(OrderedJson event);
    std::string finish() &&;

private:
    std::string m_text;
    const char* m_separator = "\n  ";
    std::optional<EventPacker> m_packer;
};

/// Calls `read` with each event of a file in either format, and with its place there. May throw Damage or RunError.
void forEachEventIn(const Json& file, const std::function<void(const Json& event, const Json& place)>& read);

} // namespace plotwright::saving
