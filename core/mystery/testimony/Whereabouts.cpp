#include "core/mystery/testimony/Detour.h"
#include "core/mystery/testimony/Script.h"

namespace plotwright::mystery {
namespace {

using ClaimKind = evidence::Claim::Kind;

evidence::Claim placing(ClaimKind kind, PersonId person, RoomId room, Rounds rounds) {
    return {kind, keyOf(person), keyOf(room), rounds.first, rounds.last};
}

/// Splits the rounds wherever the key changes.
template <typename Key>
std::vector<Rounds> stretches(Rounds rounds, const Key& key) {
    std::vector<Rounds> found;
    for (int round = rounds.first; round <= rounds.last; ++round)
        if (found.empty() || key(round) != key(round - 1))
            found.push_back({round, round});
        else
            found.back().last = round;
    return found;
}

/// Writes where one person says they were, and whom they say they saw there, until the body was found.
class WhereaboutsWriter {
public:
    WhereaboutsWriter(Script& script, PersonId speaker)
        : m_script(script),
          m_scene(script.scene),
          m_crime(m_scene.crime),
          m_speaker(speaker),
          m_cover(script.covers[speaker]),
          m_voice(script.voice(speaker)) {
        m_recalled.last = m_crime.finder ? m_crime.foundRound : m_scene.lastRound();
        if (m_scene.roles.recall)
            m_recalled.first = std::max(0, script.mystery.timeOfDeath.first - *m_scene.roles.recall);
        for (int round = 0; round <= m_recalled.last; ++round)
            m_truth.push_back(m_scene.roomOf(speaker, round));
        m_told = m_truth;
    }

    void write() {
        chooseDetour();
        chooseAlibi();
        writeStays();
        for (const PersonId other : m_scene.people.ids())
            if (other != m_speaker)
                writeSightingsOf(other);
        if (m_alibi)
            writeAlibi();
        if (m_crime.finder == m_speaker)
            writeDiscovery();
    }

private:
    struct Alibi {
        PersonId protege;
        Rounds rounds;
    };

    RoomId truly(int round) const { return m_truth[static_cast<std::size_t>(round)]; }
    RoomId told(int round) const { return m_told[static_cast<std::size_t>(round)]; }
    bool isFalse(int round) const { return told(round) != truly(round); }
    bool isThere(PersonId other, int round) const { return m_scene.roomOf(other, round) == truly(round); }

    bool sees(PersonId other, int round) const {
        return isThere(other, round) && (other == m_crime.victim ? round < m_crime.round : m_scene.people[other].alive);
    }

    void chooseDetour() {
        if (m_speaker == m_crime.culprit && m_scene.code() != Code::Honest) {
            // A murderer keeps away from the room for all the time in question, if a story can be found for that.
            const Rounds death = m_script.mystery.timeOfDeath;
            for (const Rounds rounds : {death, Rounds{m_crime.round, m_crime.round}})
                if (!m_covered && takeDetour(truly(m_crime.round), rounds, m_crime.event))
                    m_reason = m_script.guilt(m_speaker);
        } else if (m_scene.code() == Code::Secrets) {
            const auto [secret, round] = nearestSecret();
            if (secret && m_script.random.chance(m_scene.roles.secrecy) &&
                (takeDetour(truly(round), stayAround(round), secret) ||
                 takeDetour(truly(round), {round, round}, secret)))
                m_reason = reasonForSecret(secret);
        }
    }

    bool takeDetour(RoomId avoided, Rounds rounds, EventId covered) {
        Path path = detour(m_scene.setting, m_truth, avoided, rounds, m_script.random);
        if (path.empty())
            return false;
        m_told = std::move(path);
        m_covered = covered;
        return true;
    }

    Rounds stayAround(int round) const {
        const std::vector<Rounds> stays = stretches(m_recalled, [&](int each) { return truly(each); });
        return *std::ranges::find_if(stays, [&](Rounds stay) { return stay.contains(round); });
    }

    std::pair<EventId, int> nearestSecret() const {
        std::pair<EventId, int> nearest;
        for (int round = m_recalled.first; round <= m_recalled.last; ++round)
            for (const EventId event : m_scene.evening[static_cast<std::size_t>(round)].events)
                if (const Outcome* outcome = m_scene.run.outcomeOf(event);
                    outcome && has(outcome->presentation.tags, "secret") &&
                    has(m_scene.run[event].move.bindings, m_scene.rules().valueOf(m_speaker)) &&
                    (!nearest.first || std::abs(round - m_crime.round) < std::abs(nearest.second - m_crime.round)))
                    nearest = {event, round};
        return nearest;
    }

    std::string reasonForSecret(EventId secret) {
        const Event& event = m_scene.run[secret];
        Voice narration = m_script.voice();
        const std::string reason = narration.say(m_scene.run.outcomeOf(secret)->presentation, "reason",
                                                 allBindings(m_scene.rules(), event.move, event.roll));
        return reason.empty() ? narration.say("reason_secret", {blankFor(m_scene, "name", m_speaker)}) : reason;
    }

    /// Somebody loyal may say that the one they protect was with them at the time of death.
    void chooseAlibi() {
        const Rounds death{m_script.mystery.timeOfDeath.first,
                           std::min(m_script.mystery.timeOfDeath.last, m_recalled.last)};
        for (const PersonId protege : m_scene.people[m_speaker].loyalTo) {
            if (m_alibi || !m_script.random.chance(m_scene.roles.alibis))
                continue;
            const auto usable = [&](int round) {
                const bool fits = !isFalse(round) && !isThere(protege, round) && truly(round) != m_crime.room &&
                                  couldHaveJoined(protege, round);
                return fits ? truly(round) : RoomId();
            };
            for (const Rounds rounds : stretches(death, usable))
                if (usable(rounds.first) &&
                    (!m_alibi || rounds.last - rounds.first > m_alibi->rounds.last - m_alibi->rounds.first))
                    m_alibi = {protege, rounds};
        }
    }

    /// Whether that would agree with every time that the speaker did see them.
    bool couldHaveJoined(PersonId other, int round) const {
        for (int seen = m_recalled.first; seen <= m_recalled.last; ++seen)
            if (sees(other, seen) &&
                std::ssize(m_scene.setting.route(truly(seen), truly(round))) > std::abs(seen - round))
                return false;
        return true;
    }

    Statement placed(Topic topic, PersonId person, RoomId room, Rounds rounds) const {
        Statement statement{{.speaker = m_speaker, .question = {topic}, .about = {person}, .room = room}};
        statement.tokens = {tokenOf(m_scene.setting.rooms[room])};
        statement.claims = {placing(ClaimKind::At, m_speaker, room, rounds)};
        m_script.date(statement, rounds);
        return statement;
    }

    std::string word(std::string_view key, const Statement& statement) {
        return m_voice.say(key, {m_voice.mention("name", statement.about[0]),
                                 {"room", m_scene.setting.rooms[statement.room].label},
                                 blankFor(m_scene, *statement.rounds)});
    }

    /// The last event, up to that round, that put the person where they were.
    EventId arrival(PersonId person, int round) const {
        for (; round > 0; --round)
            for (const EventId event : m_scene.evening[static_cast<std::size_t>(round)].events)
                for (const Copies& made : m_scene.run[event].made)
                    if (made.fact.predicate == m_scene.roles.place &&
                        made.fact.arguments[0] == m_scene.rules().valueOf(person))
                        return event;
        return {};
    }

    /// By their own story. Where they lie they saw nobody, and they never count somebody out who was there.
    bool saysAlone(Rounds rounds) const {
        if (m_alibi && m_alibi->rounds.overlaps(rounds))
            return false;
        for (int round = rounds.first; round <= rounds.last; ++round)
            for (const PersonId other : m_scene.people.ids())
                if (other != m_speaker && !isFalse(round) && isThere(other, round))
                    return false;
        return true;
    }

    Statement stay(RoomId room, Rounds rounds, bool alone) {
        Statement statement = placed(Topic::Movements, m_speaker, room, rounds);
        if (alone)
            statement.claims.push_back(placing(ClaimKind::NobodyElse, {}, room, rounds));
        statement.text = word(alone ? "stay_alone" : "stay", statement);
        statement.event = arrival(m_speaker, rounds.first);
        return statement;
    }

    void writeStays() {
        m_cover.lieByRound.resize(m_scene.evening.size());
        for (const Rounds rounds : stretches(m_recalled, [&](int round) { return told(round); })) {
            Statement statement = stay(told(rounds.first), rounds, saysAlone(rounds));
            for (const Rounds part : stretches(rounds, [&](int round) { return truly(round); }))
                if (isFalse(part.first))
                    statement.truth.push_back(addCovered(stay(truly(part.first), part, false)));
            if (!statement.truth.empty()) {
                statement.candour = Candour::Lie;
                statement.event = m_covered;
                statement.reason = m_reason;
            }
            const StatementId id = m_script.add(std::move(statement));
            for (int round = rounds.first; round <= rounds.last; ++round)
                if (isFalse(round))
                    m_cover.lieByRound[static_cast<std::size_t>(round)] = id;
        }
    }

    StatementId addCovered(Statement statement) {
        statement.candour = Candour::Covered;
        statement.reason = m_reason;
        return m_script.add(std::move(statement));
    }

    void writeSightingsOf(PersonId other) {
        const auto lieAt = [&](int round) { return m_cover.lieByRound[static_cast<std::size_t>(round)]; };
        const auto meeting = [&](int round) {
            return std::pair(sees(other, round) ? truly(round) : RoomId(), lieAt(round));
        };
        for (const Rounds rounds : stretches(m_recalled, meeting)) {
            if (!sees(other, rounds.first))
                continue;
            Statement statement = sighting(other, rounds);
            if (const StatementId lie = lieAt(rounds.first)) {
                const StatementId covered = addCovered(std::move(statement));
                m_script.mystery.statements[lie].truth.push_back(covered);
                continue;
            }
            if (m_scene.isLoyal(m_speaker, other) && looksBad(statement))
                m_script.withhold(statement, m_script.protection(m_speaker, other));
            m_script.add(std::move(statement));
        }
    }

    Statement sighting(PersonId other, Rounds rounds) {
        Statement statement = placed(Topic::Sightings, other, truly(rounds.first), rounds);
        statement.claims.push_back(placing(ClaimKind::At, other, statement.room, rounds));
        if (other == m_crime.victim)
            statement.claims.push_back(placing(ClaimKind::Alive, other, {}, rounds));
        statement.text = word("sighting", statement);
        statement.event = std::max(arrival(m_speaker, rounds.first), arrival(other, rounds.first));
        return statement;
    }

    bool looksBad(const Statement& sighting) const {
        return sighting.rounds->overlaps(m_script.mystery.timeOfDeath) &&
               (sighting.room == m_crime.room || has(m_scene.setting.rooms[m_crime.room].doors, sighting.room));
    }

    void writeAlibi() {
        const auto [protege, rounds] = *m_alibi;
        Statement lie = sighting(protege, rounds);
        lie.candour = Candour::Lie;
        lie.reason = m_script.protection(m_speaker, protege);

        Statement truth = placed(Topic::Sightings, protege, lie.room, rounds);
        truth.claims.push_back(placing(ClaimKind::Away, protege, lie.room, rounds));
        truth.text = word("no_sighting", truth);
        truth.candour = Candour::Covered;
        truth.reason = lie.reason;
        truth.event = lie.event = arrival(protege, rounds.first);
        lie.truth = {m_script.add(std::move(truth))};
        m_script.add(std::move(lie));
    }

    void writeDiscovery() {
        const Rounds rounds{m_crime.foundRound, m_crime.foundRound};
        Statement statement = placed(Topic::Sightings, m_crime.victim, truly(rounds.first), rounds);
        statement.claims.push_back(placing(ClaimKind::Dead, m_crime.victim, {}, rounds));
        statement.text = word("found_body", statement);
        for (const EventId event : m_scene.evening[static_cast<std::size_t>(rounds.first)].events)
            if (!statement.event && has(m_scene.roles.alarm, m_scene.run[event].move.rule))
                statement.event = event;
        m_script.add(std::move(statement));
    }

    Script& m_script;
    const Scene& m_scene;
    const Crime& m_crime;
    PersonId m_speaker;
    Script::Cover& m_cover;
    Voice m_voice;
    Rounds m_recalled;
    Path m_truth;
    Path m_told;
    EventId m_covered; ///< What the detour is for.
    std::string m_reason;
    std::optional<Alibi> m_alibi;
};

} // namespace

void writeWhereabouts(Script& script, PersonId speaker) {
    WhereaboutsWriter(script, speaker).write();
}

} // namespace plotwright::mystery
