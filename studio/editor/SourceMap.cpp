#include "studio/editor/SourceMap.h"

namespace plotwright::studio {

SourceMap::SourceMap(const Sources& sources, const Document& document) : m_file(fileOf(sources, document)) {
    if (m_file)
        m_edits = spliceBetween(sources[m_file].text, document.text());
}

std::uint32_t SourceMap::toSource(std::size_t offset) const {
    return static_cast<std::uint32_t>(m_edits.inverse().carry(offset));
}

bool SourceMap::touches(SourceRange range, std::size_t offset) const {
    return covers(range) && toDocument(range.begin) <= offset && offset <= toDocument(range.end);
}

RuleId ruleAt(const RuleSet& rules, const Document& document, std::size_t offset) {
    const SourceMap map(rules.sources, document);
    const std::string& text = document.text();
    offset = std::min(offset, text.size());
    const std::size_t start = lineStart(text, offset);
    const std::size_t end = lineEnd(text, offset);
    RuleId onLine;
    for (const RuleId rule : rules.rules.ids()) {
        const SourceRange range = rules.rules[rule].range;
        if (map.touches(range, offset))
            return rule;
        if (!onLine && map.covers(range) && map.toDocument(range.begin) <= end && start < map.toDocument(range.end))
            onLine = rule;
    }
    return onLine;
}

} // namespace plotwright::studio
