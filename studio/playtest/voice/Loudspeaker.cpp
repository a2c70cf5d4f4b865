#include "studio/playtest/voice/Loudspeaker.h"

#include "studio/playtest/voice/Tones.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace plotwright::studio {

Loudspeaker::Loudspeaker() = default;

Loudspeaker::~Loudspeaker() {
    stop();
}

void Loudspeaker::play(const Speech& speech, double hertz) {
    stop();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    const std::vector<std::int16_t> samples = synthesiseTones(speech, hertz);
    m_samples.setData(reinterpret_cast<const char*>(samples.data()),
                      static_cast<int>(samples.size() * sizeof(std::int16_t)));
    m_samples.open(QIODevice::ReadOnly);

    QAudioFormat format;
    format.setSampleRate(toneSampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->start(&m_samples);
}

void Loudspeaker::stop() {
    // reset() drops what is buffered, where stop() would wait for it.
    if (m_sink)
        m_sink->reset();
    m_sink.reset();
    m_samples.close();
}

} // namespace plotwright::studio
