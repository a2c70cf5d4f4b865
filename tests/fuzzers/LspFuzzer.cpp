#include "core/lsp/Session.h"
#include "tests/fuzzers/Fuzzer.h"
#include "tests/support/MemoryDisk.h"

#include <sstream>

namespace plotwright::tests {
namespace {

/// A JSON list stands for its items, each in a sound frame, so that changed values get past the framing.
std::string streamFor(std::string_view bytes) {
    constexpr std::ptrdiff_t mostBrackets = 1000; // Writing a value recurses.
    const bool isShallow = std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') <= mostBrackets;
    const lsp::Json list = isShallow ? lsp::Json::parse(bytes, nullptr, false) : lsp::Json();
    if (!list.is_array())
        return std::string(bytes);
    std::string stream;
    for (const lsp::Json& item : list)
        stream += lsp::framed(item.dump());
    return stream;
}

} // namespace

void fuzz(std::string_view bytes) {
    MemoryDisk disk;
    disk.files["/world.plot"] = "person : type.\nada : person.\nhungry person : pred.\n";
    int responses = 0;
    lsp::Session session(disk, "1", [&](const lsp::Json& message) {
        responses += message.contains("method") ? 0 : 1;
        require(!message.contains("error") || message["error"]["code"] != lsp::ErrorCode::InternalError,
                "every error is foreseen");
    });

    std::stringbuf input(streamFor(bytes));
    lsp::FrameReader reader(input);
    while (const std::optional<lsp::Frame> frame = reader.next()) {
        const std::optional<lsp::Call> call = lsp::readCall(*frame);
        if (!call)
            continue;
        session.handle(*call, {});
        require(std::exchange(responses, 0) == (call->fault || !call->id.is_null() ? 1 : 0),
                "a request or a bad message gets one response, and a notification none");
        if (session.needsCheck())
            session.check({});
    }
}

} // namespace plotwright::tests
