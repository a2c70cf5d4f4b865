#include "core/language/Diagnostic.h"

#include <fmt/format.h>

#include <algorithm>

namespace plotwright {
namespace {

std::string describePlace(SourceRange range, const Sources& sources) {
    if (!range.file)
        return {};
    const SourceFile& file = sources[range.file];
    const LineAndColumn place = lineAndColumn(file.text, range.begin);
    return fmt::format("{}:{}:{}: ", file.path, place.line, place.column);
}

/// The line with carets under the range. A long line is cut down to the part around it.
std::string markedLine(SourceRange range, std::string_view text) {
    constexpr std::size_t reach = 120;
    const std::size_t mark = std::min<std::size_t>(range.begin, text.size());
    std::size_t begin = std::max(lineStart(text, mark), mark - std::min(mark, reach));
    std::size_t end = std::min(lineEnd(text, mark), mark + reach);
    while (begin < mark && !startsCodePoint(text[begin]))
        ++begin;
    while (end > mark && end < text.size() && !startsCodePoint(text[end]))
        --end;

    std::string line(text.substr(begin, end - begin));
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    const auto width = [&](std::size_t from, std::size_t to) {
        // Given a width, fmt pads by columns on screen, in which CJK and emoji take two.
        constexpr std::size_t ample = 4 * reach;
        const std::string_view part = std::string_view(line).substr(from - begin, to - from);
        return ample - (fmt::formatted_size("{:{}}", part, ample) - part.size());
    };
    const std::size_t carets = width(mark, std::clamp<std::size_t>(range.end, mark, end));
    return fmt::format("    {}\n    {:{}}{:^<{}}\n", line, "", width(begin, mark), "^", carets);
}

} // namespace

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

std::string describe(const Diagnostic& diagnostic, const Sources& sources) {
    std::string text = fmt::format("{}{}: {} [{}]\n", describePlace(diagnostic.range, sources),
                                   diagnostic.severity == Severity::Error ? "error" : "warning",
                                   diagnostic.message.text(), diagnostic.name);
    if (diagnostic.range.file)
        text += markedLine(diagnostic.range, sources[diagnostic.range.file].text);
    for (const Note& note : diagnostic.notes)
        text += fmt::format("{}note: {}\n", describePlace(note.range, sources), note.message.text());
    return text;
}

} // namespace plotwright
