#include "studio/playtest/voice/Tones.h"

#include "core/engine/Random.h"

#include <array>
#include <cmath>
#include <numbers>

namespace plotwright::studio {
namespace {

constexpr std::size_t samplesIn(int milliseconds) {
    return static_cast<std::size_t>(milliseconds) * toneSampleRate / 1000;
}

/// A little melody that follows the letters, in semitones. A level pitch sounds like a fault.
double inflectionOf(QChar letter) {
    constexpr std::array steps{0.0, 0.7, -0.5, 0.3, -0.8, 0.5, -0.2};
    return steps[letter.toLower().unicode() % steps.size()];
}

} // namespace

double pitchOfVoice(std::size_t genderForm, std::uint64_t seed) {
    constexpr std::array<std::pair<double, double>, 3> ranges{{{140, 260}, {220, 420}, {170, 350}}};
    const auto [lowest, highest] = ranges[genderForm];
    return std::lerp(lowest, highest, Random(seed).unit());
}

std::vector<std::int16_t> synthesiseTones(const Speech& speech, double hertz) {
    constexpr double loudness = 5000;
    // Tones are twice as long as letters, so their swells cross and a word sounds as one breath.
    constexpr std::size_t toneLength = samplesIn(2 * Speech::letterTime);
    std::vector<std::int16_t> samples(samplesIn(speech.duration) + toneLength);
    double phase = 0;
    for (const Beat& beat : speech.beats) {
        if (!beat.voiced)
            continue;
        const double pitch = hertz * std::exp2(inflectionOf(speech.text[beat.shown - 1]) / 12);
        const double step = 2 * std::numbers::pi * pitch / toneSampleRate;
        const std::size_t start = samplesIn(beat.millisecond);
        for (std::size_t index = 0; index < toneLength; ++index) {
            const double progress = static_cast<double>(index) / toneLength;
            const double swell = std::min(progress * 8, 1.0) * (1 - progress) * (1 - progress);
            const double angle = phase + step * static_cast<double>(index);
            const double wave = std::sin(angle) + 0.35 * std::sin(2 * angle) + 0.15 * std::sin(3 * angle);
            samples[start + index] += static_cast<std::int16_t>(loudness * swell * wave);
        }
        // The next tone starts in step with this one's tail, or the two would cancel.
        phase += step * static_cast<double>(samplesIn(Speech::letterTime));
    }
    return samples;
}

} // namespace plotwright::studio
