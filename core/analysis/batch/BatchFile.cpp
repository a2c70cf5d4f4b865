#include "core/analysis/batch/BatchFile.h"

#include "core/analysis/batch/Csv.h"
#include "core/analysis/batch/StorySummary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace plotwright::analysis {
namespace {

using BatchJson = nlohmann::ordered_json;
constexpr int batchFormat = 1;

/// Six decimals are more than any batch can tell, and hide the last bit's differences between machines.
double tidied(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

std::string dumped(const BatchJson& document) {
    return document.dump(2, ' ', false, BatchJson::error_handler_t::replace) + '\n';
}

// ---- Writing ----

BatchJson jsonOf(const std::optional<Seed>& seed) {
    return seed ? BatchJson(*seed) : BatchJson();
}

BatchJson jsonOf(const Tally& tally) {
    return {{"stories", tally.stories}, {"example", jsonOf(tally.example)}};
}

/// In hexadecimal, since JSON readers round large numbers.
std::string hexOf(const Moments& moments) {
    const auto word = [](Moments::Wide value) { return static_cast<std::uint64_t>(value); };
    return fmt::format("{:x} {:x} {:x} {:x}", word(moments.sum >> 64), word(moments.sum), word(moments.squares >> 64),
                       word(moments.squares));
}

template <typename Rows>
BatchJson jsonOfRules(const Rows& rules) {
    BatchJson rows = BatchJson::object();
    // Sequences and merges go by a rule's place, and tools reorder the members of an object.
    for (std::size_t place = 0; const RuleCounts& rule : rules)
        rows[rule.name] = {{"place", place++},
                           {"fired", static_cast<std::int64_t>(rule.fired.sum)},
                           {"ended", rule.ended.stories},
                           {"ended_example", jsonOf(rule.ended.example)},
                           {"fired_in", jsonOf(rule.firedIn)},
                           {"setup", rule.setup},
                           {"stops", rule.stops},
                           {"moments", hexOf(rule.fired)}};
    return rows;
}

BatchJson withTally(BatchJson row, const Tally& tally) {
    row.update(jsonOf(tally));
    return row;
}

BatchJson jsonOf(const std::vector<NamedTally>& tallies) {
    BatchJson rows = BatchJson::array();
    for (const NamedTally& row : tallies)
        rows.push_back(withTally({{"name", row.name}}, row.tally));
    return rows;
}

BatchJson jsonOf(const RewardCurve& curve) {
    BatchJson means = BatchJson::array(), deviations = BatchJson::array();
    for (const BandPoint& point : bandOf(curve)) {
        means.push_back(tidied(point.mean));
        deviations.push_back(tidied(point.deviation));
    }
    std::string changes;
    for (const Moments& change : curve.changes)
        changes += (changes.empty() ? "" : " ") + hexOf(change);
    return {{"need", curve.need},      {"stoppers_only", curve.stoppersOnly},
            {"people", curve.people},  {"mean", means},
            {"deviation", deviations}, {"moments", changes}};
}

BatchJson jsonOf(const Figure& figure) {
    const Estimate& estimate = figure.estimate;
    return {{"value", tidied(estimate.value)},
            {"low", tidied(estimate.low)},
            {"high", tidied(estimate.high)},
            {"samples", estimate.samples},
            {"example", jsonOf(figure.example)}};
}

BatchJson jsonOf(std::span<const Verdict> verdicts) {
    BatchJson rows = BatchJson::array();
    for (const Verdict& verdict : verdicts)
        rows.push_back({{"text", verdict.text},
                        {"holds", verdict.holds},
                        {"close", verdict.isClose},
                        {"figure", verdict.figure ? jsonOf(*verdict.figure) : BatchJson()}});
    return rows;
}

BatchJson jsonOf(const Figures& figures) {
    BatchJson rows = BatchJson::object();
    for (const Figure& figure : figures)
        if (figure.estimate.samples > 0)
            rows[figure.key.spelling()] = jsonOf(figure);
    return rows;
}

constexpr std::pair<const char*, Tally Batch::*> batchTallies[] = {
    {"stopped", &Batch::stopped}, {"quiescent", &Batch::quiescent}, {"bound", &Batch::bound},
    {"faults", &Batch::faults},   {"repeats", &Batch::repeats},     {"breached", &Batch::breached}};

// ---- Reading ----

struct DamagedBatch {};

std::int64_t countFrom(const BatchJson& number, std::int64_t least, std::int64_t most) {
    if (!number.is_number_integer() || number.get<std::int64_t>() < least || number.get<std::int64_t>() > most)
        throw DamagedBatch();
    return number.get<std::int64_t>();
}

std::vector<std::uint64_t> wordsFrom(const BatchJson& text) {
    std::istringstream stream(text.get<std::string>());
    std::vector<std::uint64_t> words;
    for (std::uint64_t word = 0; stream >> std::hex >> word;)
        words.push_back(word);
    if (!stream.eof())
        throw DamagedBatch();
    return words;
}

std::vector<Moments> momentsFrom(const BatchJson& text) {
    const std::vector<std::uint64_t> words = wordsFrom(text);
    if (words.size() % 4 != 0)
        throw DamagedBatch();
    const auto wide = [&](std::size_t at) { return Moments::Wide{words[at]} << 64 | words[at + 1]; };
    std::vector<Moments> moments;
    for (std::size_t at = 0; at < words.size(); at += 4)
        moments.push_back({wide(at), wide(at + 2)});
    return moments;
}

/// Reads the rows of a batch, none of which can count more stories than the batch has.
class BatchRowReader {
public:
    explicit BatchRowReader(std::int64_t stories) : m_stories(stories) {}

    Tally tally(const BatchJson& stories, const BatchJson& example) const {
        return {countFrom(stories, 0, m_stories),
                example.is_null() ? std::nullopt : std::optional(example.get<Seed>())};
    }

    Tally tally(const BatchJson& row) const { return tally(row.at("stories"), row.at("example")); }

    std::vector<NamedTally> namedTallies(const BatchJson& rows) const {
        std::vector<NamedTally> tallies;
        for (const BatchJson& row : rows)
            tallies.push_back({row.at("name").get<std::string>(), tally(row)});
        return tallies;
    }

    std::vector<RuleCounts> rules(const BatchJson& rows) const {
        std::multimap<std::size_t, RuleCounts> byPlace;
        for (const auto& [name, row] : rows.items()) {
            const std::vector<Moments> fired = momentsFrom(row.at("moments"));
            if (fired.size() != 1)
                throw DamagedBatch();
            byPlace.emplace(row.value("place", byPlace.size()),
                            RuleCounts{name, row.at("setup").get<bool>(), row.at("stops").get<bool>(), fired.front(),
                                       tally(row.at("fired_in")), tally(row.at("ended"), row.at("ended_example"))});
        }
        std::vector<RuleCounts> rules;
        for (auto& [place, rule] : byPlace)
            rules.push_back(std::move(rule));
        return rules;
    }

private:
    std::int64_t m_stories;
};

BatchPlan planFrom(const BatchJson& plan) {
    const std::int64_t shards = countFrom(plan.at("shards"), 1, mostShards);
    return {plan.at("seed").get<Seed>(), countFrom(plan.at("stories"), 1, mostStories),
            countFrom(plan.at("shard"), 1, shards), shards};
}

Batch batchFrom(const BatchJson& document) {
    Batch batch;
    batch.digest = document.at("digest").get<std::string>();
    batch.plan = planFrom(document.at("plan"));
    batch.stories = countFrom(document.at("stories"), 0, batch.plan.storiesInShard());
    const BatchRowReader read(batch.stories);
    for (const auto& [key, tally] : batchTallies)
        batch.*tally = read.tally(document.at(key), document.at("examples").at(key));
    batch.fault = {document.at("fault").at("pattern").get<std::string>(),
                   document.at("fault").at("arguments").get<std::vector<std::string>>()};
    for (RuleCounts& rule : read.rules(document.at("rules")))
        batch.rules.add(std::move(rule));
    batch.families = read.rules(document.at("families"));
    batch.patterns = read.namedTallies(document.at("patterns"));
    batch.breaches = read.namedTallies(document.at("breaches"));
    if (document.contains("motives")) {
        batch.crimes = read.tally(document.at("crimes"));
        batch.motives = BatchRowReader(batch.crimes.stories).namedTallies(document.at("motives"));
    }
    for (const BatchJson& row : document.at("lengths"))
        batch.lengths[countFrom(row.at("deeds"), 0, std::numeric_limits<std::int64_t>::max())] = read.tally(row);
    const auto rule = [&](const BatchJson& index) { return RuleId(countFrom(index, 0, std::ssize(batch.rules) - 1)); };
    for (const BatchJson& row : document.at("sequences"))
        batch.sequences[{rule(row.at("first")), rule(row.at("next"))}] = read.tally(row);
    for (const BatchJson& row : document.at("curves"))
        batch.curves.push_back({row.at("need").get<std::string>(), row.at("stoppers_only").get<bool>(),
                                countFrom(row.at("people"), 0, mostStories * 100'000), momentsFrom(row.at("moments"))});
    const std::vector<std::uint64_t> plots = wordsFrom(document.at("plot_hashes"));
    batch.plots += PlotSketch{{plots.begin(), plots.end()}};
    return batch;
}

// ---- CSV ----

constexpr const char* csvHeadings = "measure,subject,value,low,high,samples,example\n";

std::string csvRows(const std::string& firstCell, const Figures& figures) {
    std::string rows;
    for (const auto& [key, estimate, example] : figures)
        if (estimate.samples > 0)
            rows += fmt::format("{}{},{},{},{},{},{},{}\n", firstCell, infoOf(key.measure).word, csvText(key.subject),
                                tidied(estimate.value), tidied(estimate.low), tidied(estimate.high), estimate.samples,
                                example ? std::to_string(*example) : "");
    return rows;
}

} // namespace

std::string toJson(const Batch& batch) {
    const BatchPlan& plan = batch.plan;
    BatchJson document{
        {"format", batchFormat},
        {"digest", batch.digest},
        {"plan", {{"seed", plan.seed}, {"stories", plan.stories}, {"shard", plan.shard}, {"shards", plan.shards}}},
        {"stories", batch.stories}};
    BatchJson examples, lengths = BatchJson::array(), sequences = BatchJson::array(), curves = BatchJson::array();
    for (const auto& [key, tally] : batchTallies) {
        document[key] = (batch.*tally).stories;
        examples[key] = jsonOf((batch.*tally).example);
    }
    for (const auto& [deeds, tally] : batch.lengths)
        lengths.push_back(withTally({{"deeds", deeds}}, tally));
    for (const auto& [rules, tally] : batch.sequences)
        sequences.push_back(withTally({{"first", rules.first.index()}, {"next", rules.second.index()}}, tally));
    for (const RewardCurve& curve : batch.curves)
        curves.push_back(jsonOf(curve));
    document["examples"] = examples;
    document["fault"] = {{"pattern", batch.fault.pattern}, {"arguments", batch.fault.arguments}};
    document["rules"] = jsonOfRules(batch.rules);
    document["families"] = jsonOfRules(batch.families);
    document["patterns"] = jsonOf(batch.patterns);
    document["breaches"] = jsonOf(batch.breaches);
    if (!batch.motives.empty()) {
        document["crimes"] = jsonOf(batch.crimes);
        document["motives"] = jsonOf(batch.motives);
    }
    document["figures"] = jsonOf(figuresOf(batch));
    document["lengths"] = lengths;
    document["sequences"] = sequences;
    document["curves"] = curves;
    document["plot_hashes"] = fmt::format("{:x}", fmt::join(batch.plots.smallest, " "));
    return dumped(document);
}

BatchOrFailure batchFromJson(std::string_view text, const std::string& name) {
    try {
        const BatchJson document = BatchJson::parse(text);
        if (const int format = document.at("format").get<int>(); format != batchFormat)
            return {{}, message("%1 has format %2, and this version reads format %3.", name, format, batchFormat)};
        return {batchFrom(document), {}};
    } catch (const BatchJson::parse_error& error) {
        return {{}, message("%1 is not JSON, or is cut short: it breaks off at byte %2.", name, error.byte)};
    } catch (const BatchJson::exception&) {
        return {{}, message("%1 is not a batch. Make one with “plotwright batch --json”.", name)};
    } catch (const DamagedBatch&) {
        return {{}, message("%1 is damaged: it has counts that no batch can have.", name)};
    }
}

std::string toCsv(const Figures& figures) {
    return csvHeadings + csvRows({}, figures);
}

std::string toCsv(const std::string& heading, std::span<const LabelledFigures> series) {
    std::string table = csvText(heading) + ',' + csvHeadings;
    for (const auto& [label, figures] : series)
        table += csvRows(csvText(label) + ',', figures);
    return table;
}

std::string toJson(const std::string& heading, std::span<const LabelledFigures> series) {
    BatchJson points = BatchJson::array();
    for (const auto& [label, figures] : series)
        points.push_back({{"value", label}, {"figures", jsonOf(figures)}});
    return dumped({{"format", batchFormat}, {"sweep", heading}, {"points", points}});
}

std::string toJson(const Figures& figures) {
    return dumped({{"format", batchFormat}, {"figures", jsonOf(figures)}});
}

std::string toJson(std::span<const Verdict> verdicts) {
    return dumped({{"format", batchFormat}, {"holds", allHold(verdicts)}, {"expectations", jsonOf(verdicts)}});
}

std::string toJson(const RuleSet& rules, const Tuning& tuning) {
    BatchJson changes = BatchJson::array();
    for (const TunedValue& change : tuning.changes) {
        const Tunable& tunable = rules.tunables[change.tunable];
        changes.push_back(
            {{"name", nameOf(rules, tunable)}, {"from", tunable.value}, {"to", BatchJson::parse(change.text)}});
    }
    return dumped({{"format", batchFormat},
                   {"holds", allHold(tuning.after)},
                   {"trials", tuning.trials},
                   {"changes", changes},
                   {"expectations", jsonOf(tuning.after)}});
}

} // namespace plotwright::analysis
