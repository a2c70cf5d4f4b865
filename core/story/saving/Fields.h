#pragma once

#include "core/story/JsonNumbers.h"

#include <algorithm>

/// What saved runs and saved stories share.
namespace plotwright::saving {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// What each reading function here throws. It points into the JSON that was being read.
struct Damage {
    const Json* place = nullptr;
    std::string key; ///< If the fault is in this member of `place`, or is the lack of it.

    /// Such as `events[3].made`.
    std::string pathFrom(const Json& root) const;
    bool isLack() const { return !key.empty() && !place->contains(key); }
};

void require(bool sound, const Json& place);
const Json& member(const Json& object, const char* key);

const Json::array_t& listIn(const Json& json);
/// It must have this many items.
const Json::array_t& listIn(const Json& json, std::size_t size);
const std::string& textIn(const Json& json);
double numberIn(const Json& json);
std::size_t indexIn(const Json& json, std::size_t bound);

// These four give nothing, false or zero if the member is left out.
const Json::array_t& optionalList(const Json& object, const char* key);
std::string optionalText(const Json& object, const char* key);
bool optionalFlag(const Json& object, const char* key);
std::int32_t optionalCount(const Json& object, const char* key);

template <std::integral Whole>
Whole whole(const Json& object, const char* key) {
    if (const std::optional<Whole> read = wholeAt<Whole>(object, key))
        return *read;
    throw Damage{&object, key};
}

/// The value of an enumeration, by the words for its values in their order.
template <typename Enum, typename Words>
Enum wordIn(const Json& json, const Words& words) {
    const auto found = std::ranges::find(words, textIn(json));
    require(found != words.end(), json);
    return static_cast<Enum>(found - words.begin());
}

template <typename Items, typename Convert>
OrderedJson each(const Items& items, const Convert& convert) {
    OrderedJson list = OrderedJson::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

template <typename Field>
void putUnlessDefault(OrderedJson& object, const char* key, const Field& field) {
    if (field != Field())
        object[key] = field;
}

/// Bytes that are not UTF-8 are replaced.
std::string dumped(const OrderedJson& json, int indent = -1);

} // namespace plotwright::saving
