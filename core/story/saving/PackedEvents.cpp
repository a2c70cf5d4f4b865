#include "core/story/saving/PackedEvents.h"

#include "core/engine/Limits.h"

#include <cmath>
#include <span>

namespace plotwright::saving {
namespace {

// The likeliest to leap come first.
constexpr std::array counterKeys{"slot", "round", "events", "steps", "qui"};
constexpr std::size_t eventsCounter = 2;
constexpr std::size_t formField = 0, sentenceField = 1, wordsField = 2, makersField = 3, peopleField = 4,
                      leapsField = 5;

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isPlainByte(char byte) {
    return (byte >= 'a' && byte <= 'z') || byte == '_';
}

bool isWordByte(char byte) {
    return isPlainByte(byte) || isDigitByte(byte) || (byte >= 'A' && byte <= 'Z') ||
           static_cast<unsigned char>(byte) >= 0x80;
}

Counters takeCounters(OrderedJson& progress) {
    Counters counters{};
    for (std::size_t place = 0; place < counters.size(); ++place) {
        counters[place] = progress.value(counterKeys[place], std::int64_t{0});
        progress.erase(counterKeys[place]);
    }
    return counters;
}

template <typename Item>
void dropTrailing(OrderedJson& list, const Item& nothing) {
    while (!list.empty() && list.back() == nothing)
        list.erase(list.size() - 1);
}

std::string listOf(const std::vector<const std::string*>& texts, bool quoted) {
    std::string list = "[";
    for (const std::string* const text : texts)
        list.append(list.size() > 1 ? ",\n  " : "\n  ").append(quoted ? dumped(*text) : *text);
    return list + "\n ]";
}

const Json::array_t& listAt(const Json& row, std::size_t field) {
    static const Json::array_t none;
    return field < row.size() ? listIn(row[field]) : none;
}

/// Zero past the end of the list.
std::int64_t wholeAtPlace(const Json::array_t& list, std::size_t place) {
    const double number = place < list.size() ? numberIn(list[place]) : 0;
    if (number != std::floor(number) || std::abs(number) > INT32_MAX)
        throw Damage{&list[place]};
    return static_cast<std::int64_t>(number);
}

/// The items of a list that the event may leave out, each of which is a list of `size` if that is given.
std::span<Json> itemsOf(Json& event, const char* key, const Json& row, std::size_t size = 0) {
    if (!event.contains(key))
        return {};
    require(event[key].is_array(), row);
    for (const Json& item : event[key])
        require(size == 0 || (item.is_array() && item.size() == size), row);
    return event[key].get_ref<Json::array_t&>();
}

/// About its size as text. Copying recurses, so a form may nest no deeper than an event does.
std::size_t sizeOfForm(const Json& part, int depth = 0) {
    constexpr int deepest = 3;
    require(depth <= deepest, part);
    std::size_t size = 4 + (part.is_string() ? textIn(part).size() : 0);
    if (part.is_structured())
        for (const auto& [key, inner] : part.items())
            size += key.size() + sizeOfForm(inner, depth + 1);
    return size;
}

Json orNull(std::int64_t index, bool isThere) {
    return isThere ? Json(index) : Json();
}

} // namespace

std::size_t EventPacker::Glossary::placeOf(const std::string& text) {
    const auto [entry, isNew] = places.try_emplace(text, texts.size());
    if (isNew)
        texts.push_back(&entry->first);
    return entry->second;
}

OrderedJson EventPacker::pack(OrderedJson event) {
    m_rowWords.clear();
    const auto liftEach = [&](const char* key, Lifted which) {
        if (event.contains(key))
            for (OrderedJson& text : event[key])
                lift(text, which);
    };
    liftEach("bindings", Lifted::All);
    liftEach("drawn", Lifted::All);
    liftEach("spent", Lifted::Arguments);
    liftEach("made", Lifted::Arguments);

    const Counters before = takeCounters(event["before"]);
    const Counters after = takeCounters(event["after"]);
    OrderedJson leaps = OrderedJson::array();
    for (std::size_t place = 0; place < before.size(); ++place) {
        leaps.push_back(before[place] - m_counters[place]);
        putUnlessDefault(event["after"], counterKeys[place], after[place] - before[place]);
    }
    m_counters = after;
    if (const auto parent = event.find("parent"); parent != event.end())
        leaps.push_back((parent->is_null() ? -1 : parent->get<std::int64_t>()) - (m_rows - 1));
    ++m_rows;
    dropTrailing(leaps, 0);

    OrderedJson makers = OrderedJson::array();
    for (OrderedJson& use : event["uses"]) {
        lift(use[1], Lifted::Arguments);
        makers.push_back(use[2].is_null() ? 0 : before[eventsCounter] - use[2].get<std::int64_t>());
        use[2] = nullptr;
    }
    dropTrailing(makers, 0);
    OrderedJson people = OrderedJson::array();
    if (event.contains("rewards"))
        for (OrderedJson& reward : event["rewards"])
            people.push_back(reward[0].is_null() ? OrderedJson(-1) : std::exchange(reward[0], nullptr));
    for (const OrderedJson& witness : event.value("witnesses", OrderedJson::array()))
        people.push_back(witness);

    lift(event["text"], Lifted::Names);
    const std::size_t sentence = m_words.placeOf(event["text"].get_ref<const std::string&>());
    for (const char* const key : {"text", "witnesses", "parent"})
        event.erase(key);
    OrderedJson row = OrderedJson::array({m_forms.placeOf(dumped(event)), sentence, m_rowWords, makers, people, leaps});
    dropTrailing(row, OrderedJson::array());
    return row;
}

/// Puts a placeholder for each word that is likely to differ from one such event to the next, and for each "$".
void EventPacker::lift(OrderedJson& text, Lifted which) {
    const auto& whole = text.get_ref<const std::string&>();
    std::string left;
    for (auto begin = whole.begin(); begin != whole.end();) {
        const bool isWord = isWordByte(*begin);
        const auto end = isWord ? std::find_if_not(begin, whole.end(), isWordByte) : begin + 1;
        const std::string word(std::exchange(begin, end), end);
        const bool isName = which == Lifted::Names && !std::ranges::all_of(word, isPlainByte);
        if (word == "$" || (isWord && (isName || which == Lifted::All))) {
            const std::size_t place = m_words.placeOf(word);
            const auto known = std::ranges::find(m_rowWords, place);
            left += '$' + std::to_string(known - m_rowWords.begin()) + ';';
            if (known == m_rowWords.end())
                m_rowWords.push_back(place);
        } else {
            left += word;
            // A fact's count and predicate stay.
            if (which == Lifted::Arguments && isWord && !isDigitByte(word.front()))
                which = Lifted::All;
        }
    }
    text = std::move(left);
}

std::string EventPacker::forms() const {
    return listOf(m_forms.texts, false);
}

std::string EventPacker::words() const {
    return listOf(m_words.texts, true);
}

EventUnpacker::EventUnpacker(const Json& file)
    : m_forms(listIn(member(file, "forms"))), m_words(listIn(member(file, "words"))) {
    for (const Json& form : m_forms) {
        require(member(form, "before").is_object() && member(form, "after").is_object(), form);
        m_formSizes.push_back(sizeOfForm(form));
    }
}

Json EventUnpacker::unpack(const Json& row) {
    require(listIn(row).size() > sentenceField, row);
    const std::size_t form = indexIn(row[formField], m_forms.size());
    m_bytes += static_cast<std::int64_t>(m_formSizes[form]);
    Json event = m_forms[form];
    event["text"] = textIn(m_words[indexIn(row[sentenceField], m_words.size())]);
    fill(event["text"], row);
    for (const char* const key : {"bindings", "drawn", "spent", "made"})
        for (Json& text : itemsOf(event, key, row))
            fill(text, row);

    const Json::array_t& leaps = listAt(row, leapsField);
    for (std::size_t place = 0; place < m_counters.size(); ++place) {
        const char* const key = counterKeys[place];
        m_counters[place] += wholeAtPlace(leaps, place);
        event["before"][key] = m_counters[place];
        if (const Json& after = m_forms[form]["after"]; after.contains(key))
            m_counters[place] += whole<std::int32_t>(after, key);
        event["after"][key] = m_counters[place];
    }
    const std::int64_t parent = m_rows++ - 1 + wholeAtPlace(leaps, m_counters.size());
    event["parent"] = orNull(parent, parent != -1);

    const auto earlier = event["before"]["events"].get<std::int64_t>();
    std::size_t next = 0;
    for (Json& use : itemsOf(event, "uses", row, 3)) {
        fill(use[1], row);
        const std::int64_t back = wholeAtPlace(listAt(row, makersField), next++);
        use[2] = orNull(earlier - back, back != 0);
    }
    const Json::array_t& people = listAt(row, peopleField);
    next = 0;
    for (Json& reward : itemsOf(event, "rewards", row, 3)) {
        require(next < people.size(), row);
        const std::int64_t receiver = wholeAtPlace(people, next++);
        reward[0] = orNull(receiver, receiver != -1);
    }
    Json& witnesses = event["witnesses"] = Json::array();
    for (; next < people.size(); ++next)
        witnesses.push_back(wholeAtPlace(people, next));
    return event;
}

void EventUnpacker::fill(Json& text, const Json& row) {
    require(text.is_string(), row);
    std::string_view rest = text.get_ref<const std::string&>();
    const Json::array_t& words = listAt(row, wordsField);
    std::string filled;
    for (std::size_t sign = rest.find('$');; sign = rest.find('$')) {
        filled += rest.substr(0, sign);
        if (m_bytes + std::ssize(filled) > limits::unpackedBytes)
            throw RunError(message("Unpacked, its events pass the limit of %1 MiB.", limits::unpackedBytes >> 20));
        if (sign == std::string_view::npos)
            break;
        std::size_t place = 0;
        const auto [end, error] = std::from_chars(rest.data() + sign + 1, rest.data() + rest.size(), place);
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        require(error == std::errc() && place < words.size() && rest.starts_with(';'), row);
        rest.remove_prefix(1);
        filled += textIn(m_words[indexIn(words[place], m_words.size())]);
    }
    m_bytes += std::ssize(filled);
    text = std::move(filled);
}

} // namespace plotwright::saving
