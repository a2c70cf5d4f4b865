#include "studio/playtest/voice/SpeechBox.h"

namespace plotwright::studio {

SpeechBox::SpeechBox(QWidget* parent) : EntryList("speech", tr("What is said"), parent) {
    m_ticker.setInterval(Speech::letterTime);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &SpeechBox::tick);
}

void SpeechBox::setOptions(const SpeechOptions& options) {
    m_options = options;
    if (options.muted)
        m_loudspeaker.stop();
    if (options.instant)
        skip();
}

void SpeechBox::say(Entries past, std::vector<Utterance> utterances) {
    setEntries(std::move(past));
    m_waiting.assign(std::move_iterator(utterances.begin()), std::move_iterator(utterances.end()));
    speakNext(m_options.instant);
}

void SpeechBox::skip() {
    if (!isSpeaking())
        return;
    setShown(model()->rowCount() - 1, {});
    speakNext(true);
}

void SpeechBox::speakNext(bool hurried) {
    m_ticker.stop();
    m_loudspeaker.stop();
    while (!m_waiting.empty() && !isSpeaking()) {
        Utterance utterance = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_speech = planSpeech(utterance.entry.text, utterance.stress, utterance.seed, m_options.fillers);
        utterance.entry.text = m_speech.text;
        if (utterance.hertz > 0 && !hurried) {
            utterance.entry.shown = 0;
            if (!m_options.muted)
                m_loudspeaker.play(m_speech, utterance.hertz);
            m_clock.start();
            m_ticker.start();
        }
        append(std::move(utterance.entry));
    }
    scrollToBottom();
    if (!isSpeaking())
        emit finished();
}

void SpeechBox::tick() {
    const auto now = static_cast<int>(m_clock.elapsed());
    const bool over = now >= m_speech.duration;
    setShown(model()->rowCount() - 1, over ? std::nullopt : std::optional(m_speech.shownAt(now)));
    if (over)
        speakNext(false);
}

void SpeechBox::mousePressEvent(QMouseEvent* event) {
    // Skipping moves the rows, so the same click must not land on a button that has slid under it.
    m_clickSkipped = isSpeaking();
    if (m_clickSkipped)
        skip();
    else
        EntryList::mousePressEvent(event);
}

void SpeechBox::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_clickSkipped)
        EntryList::mouseReleaseEvent(event);
}

void SpeechBox::resizeEvent(QResizeEvent* event) {
    EntryList::resizeEvent(event);
    scrollToBottom();
}

void SpeechBox::hideEvent(QHideEvent*) {
    skip();
}

} // namespace plotwright::studio
