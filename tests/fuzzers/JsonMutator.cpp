// Nearly every change of bytes breaks JSON, and the reader behind the parser would go untried. This changes values.

#include <nlohmann/json.hpp>

#include <random>

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

namespace {

using Json = nlohmann::json;

void listValues(Json& value, std::vector<Json*>& values) {
    values.push_back(&value);
    if (value.is_structured())
        for (Json& part : value)
            listValues(part, values);
}

std::string withBytesChanged(std::string text) {
    const std::size_t size = text.size();
    text.resize(size + 64);
    text.resize(LLVMFuzzerMutate(text.data(), size, text.size()));
    return text;
}

/// A saved game holds its run as JSON within a string, so strings go through this too.
std::string mutated(const std::string& text, std::minstd_rand& random) {
    constexpr int deepest = 100; // Copying and writing a value recurse.
    bool isTooDeep = false;
    const auto watchDepth = [&](int depth, Json::parse_event_t, Json&) {
        isTooDeep = isTooDeep || depth > deepest;
        return !isTooDeep;
    };
    Json document = Json::parse(text, watchDepth, false);
    if (!document.is_structured() || isTooDeep || random() % 10 == 0)
        return withBytesChanged(text);

    std::vector<Json*> values;
    listValues(document, values);
    Json& value = *values[random() % values.size()];
    std::erase_if(values, [&, ofAnyType = random() % 8 == 0](const Json* other) {
        return !ofAnyType && other->type() != value.type();
    });
    constexpr std::int64_t edges[] = {-1, 0, 1, 2, 7, 64, 500, (1 << 30) - 1, INT32_MAX, INT64_MAX, INT64_MIN};
    if (random() % 2 == 0)
        value = Json(*values[random() % values.size()]);
    else if (value.is_number())
        value = edges[random() % std::size(edges)];
    else if (value.is_string())
        value = mutated(value.get<std::string>(), random);
    else if (value.is_boolean())
        value = !value.get<bool>();
    else if (value.is_array() && !value.empty() && random() % 2 == 0)
        value.push_back(Json(value[random() % value.size()]));
    else if (!value.empty())
        value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    return mutated({bytes, size}, random).copy(bytes, room);
}
