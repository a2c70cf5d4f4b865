#include "core/story/saving/EventFile.h"

namespace plotwright::saving {

EventFile::EventFile(const OrderedJson& head) : m_text(dumped(head, 1)) {
    m_text.erase(m_text.rfind('\n'));
    m_text += ",\n \"events\": [";
    if (head.at("format") == packedFormat)
        m_packer.emplace();
}

void EventFile::add(OrderedJson event) {
    m_text += std::exchange(m_separator, ",\n  ");
    m_text += dumped(m_packer ? m_packer->pack(std::move(event)) : std::move(event));
}

std::string EventFile::finish() && {
    m_text += "\n ]";
    if (m_packer)
        m_text += ",\n \"forms\": " + m_packer->forms() + ",\n \"words\": " + m_packer->words();
    return std::move(m_text) + "\n}\n";
}

void forEachEventIn(const Json& file, const std::function<void(const Json&, const Json&)>& read) {
    const Json::array_t& events = listIn(member(file, "events"));
    if (whole<int>(file, "format") == plainFormat) {
        for (const Json& event : events)
            read(event, event);
        return;
    }
    EventUnpacker unpacker(file);
    for (const Json& row : events) {
        const Json event = unpacker.unpack(row);
        try {
            read(event, row);
        } catch (const Damage&) {
            // That points into the unpacked event, which is not in the file.
            throw Damage{&row};
        }
    }
}

} // namespace plotwright::saving
