#pragma once

#include "core/story/saving/Fields.h"

#include <array>
#include <unordered_map>

// A long story says much the same over and over. Packed, each event is a row of numbers:
//
//     [form, sentence, [words], [makers], [people], [leaps]]
//
// - `form` is a place in the file's "forms": events with their particulars taken out. "$0;" in a form or a sentence
//   stands for the first of the row's words.
// - `sentence` and `words` are places in the file's "words".
// - `makers` says for each use how many events back its maker is, or 0 for none.
// - `people` has the receiver of each reward, or -1, and then the witnesses.
// - `leaps` says how far the counters of "before", and then the parent, are from where the last row left them.
//
// Empty lists and zero leaps at the end are left out.
namespace plotwright::saving {

/// Of the counters in an event's "before" and "after".
using Counters = std::array<std::int64_t, 5>;

class EventPacker {
public:
    /// Takes what EventWriter.h writes.
    OrderedJson pack(OrderedJson event);

    /// The "forms" and the "words", each as the text of a JSON list.
    std::string forms() const;
    std::string words() const;

private:
    /// Gives each different text a number.
    struct Glossary {
        std::size_t placeOf(const std::string& text);

        std::unordered_map<std::string, std::size_t> places;
        std::vector<const std::string*> texts;
    };
    enum class Lifted { Names, Arguments, All };

    void lift(OrderedJson& text, Lifted which);

    Glossary m_forms;
    Glossary m_words;
    std::vector<std::size_t> m_rowWords;
    Counters m_counters{};
    std::int64_t m_rows = 0;
};

/// Each function may throw Damage.
class EventUnpacker {
public:
    explicit EventUnpacker(const Json& file);

    /// The rows must be taken in order.
    Json unpack(const Json& row);

private:
    void fill(Json& text, const Json& row);

    const Json::array_t& m_forms;
    const Json::array_t& m_words;
    std::vector<std::size_t> m_formSizes;
    Counters m_counters{};
    std::int64_t m_rows = 0;
    std::int64_t m_bytes = 0;
};

} // namespace plotwright::saving
