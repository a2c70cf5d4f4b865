#include "core/story/saving/Fields.h"

#include <cmath>

namespace plotwright::saving {
namespace {

/// No field lies deeper, and a damaged file may nest without end.
constexpr int deepestField = 8;

std::optional<std::string> findPath(const Json& from, const Json* wanted, int depth) {
    if (&from == wanted)
        return "";
    if (!from.is_structured() || depth == deepestField)
        return std::nullopt;
    for (const auto& [key, inner] : from.items())
        if (const std::optional<std::string> rest = findPath(inner, wanted, depth + 1))
            return (from.is_array() ? '[' + key + ']' : '.' + key) + *rest;
    return std::nullopt;
}

bool hasMember(const Json& object, const char* key) {
    require(object.is_object(), object);
    return object.contains(key);
}

} // namespace

std::string Damage::pathFrom(const Json& root) const {
    const std::string path = findPath(root, place, 0).value_or("") + (key.empty() ? "" : '.' + key);
    return path.substr(path.starts_with('.') ? 1 : 0);
}

void require(bool sound, const Json& place) {
    if (!sound)
        throw Damage{&place};
}

const Json& member(const Json& object, const char* key) {
    if (!hasMember(object, key))
        throw Damage{&object, key};
    return object.at(key);
}

const Json::array_t& listIn(const Json& json) {
    require(json.is_array(), json);
    return json.get_ref<const Json::array_t&>();
}

const Json::array_t& listIn(const Json& json, std::size_t size) {
    require(json.size() == size, json);
    return listIn(json);
}

const std::string& textIn(const Json& json) {
    require(json.is_string(), json);
    return json.get_ref<const std::string&>();
}

double numberIn(const Json& json) {
    require(json.is_number(), json);
    return json.get<double>();
}

std::size_t indexIn(const Json& json, std::size_t bound) {
    const double index = numberIn(json);
    require(index >= 0 && index < static_cast<double>(bound) && index == std::floor(index), json);
    return static_cast<std::size_t>(index);
}

const Json::array_t& optionalList(const Json& object, const char* key) {
    static const Json::array_t none;
    return hasMember(object, key) ? listIn(object.at(key)) : none;
}

std::string optionalText(const Json& object, const char* key) {
    return hasMember(object, key) ? textIn(object.at(key)) : "";
}

bool optionalFlag(const Json& object, const char* key) {
    if (!hasMember(object, key))
        return false;
    require(object.at(key).is_boolean(), object.at(key));
    return object.at(key).get<bool>();
}

std::int32_t optionalCount(const Json& object, const char* key) {
    constexpr std::size_t bound = std::size_t{1} << 30;
    return hasMember(object, key) ? static_cast<std::int32_t>(indexIn(object.at(key), bound)) : 0;
}

std::string dumped(const OrderedJson& json, int indent) {
    return json.dump(indent, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace plotwright::saving
