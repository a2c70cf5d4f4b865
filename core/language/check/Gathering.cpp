#include "core/language/TextLimits.h"
#include "core/language/Vocabulary.h"
#include "core/language/check/Options.h"
#include "core/language/check/Shelf.h"
#include "core/language/check/Words.h"
#include "core/language/modules/Interface.h"
#include "core/language/modules/NamedItems.h"

#include <algorithm>

namespace plotwright::check {
namespace {

bool isOfInterface(const Item& item) {
    return item.kind == Item::Kind::Directive &&
           (item.head.text == "#module" || item.head.text == "#takes" || item.head.text == "#offers");
}

/// Flattens includes, modules, stage blocks and `#if` into the one list of items that are in force.
class Gatherer {
public:
    Gatherer(Checker& checker, const SourceLoader& loader) : m_checker(checker), m_shelf(checker, loader) {}

    void readMain(SourceFile source) {
        const FileId file = m_shelf.add(std::move(source));
        syntax::Items items;
        if (!attempt([&] { items = m_shelf.parse(file, {}, {file}); }))
            m_checker.names.excuseAll();
        if (const Item* const moduleLine = moduleLineOf(items)) {
            m_checker.isModuleAlone = true;
            attempt([&] { moduleName(m_checker, *moduleLine); });
            readInterface(items, {});
        }
        gatherFile(file, {file}, items);
    }

private:
    struct OpenFile {
        FileId file;
        SourceRange includedAt;
        syntax::Items items;
    };

    void gatherFile(FileId file, SourceRange cause, syntax::Items items) {
        m_open.push_back({file, cause, items});
        m_gathered.push_back(file);
        gather(items, nullptr);
        m_open.pop_back();
    }

    void gather(syntax::Items items, const Item* stage) {
        std::vector<std::string> allowed;
        for (const Item& item : items) {
            m_checker.report.enter(item.use);
            if (item.kind == Item::Kind::Directive && item.head.text == "#allow") {
                attempt([&] { readAllowed(item, allowed); });
                continue;
            }
            const std::size_t gatheredBefore = m_gathered.size();
            if (!attempt([&] { place(item, stage); }))
                excuseNamesIn(item);
            for (const std::string& warning : std::exchange(allowed, {})) {
                allow(warning, item.range);
                for (std::size_t next = gatheredBefore; item.head.text == "#use" && next < m_gathered.size(); ++next)
                    allow(warning, {m_gathered[next], 0, UINT32_MAX});
            }
        }
    }

    void allow(const std::string& warning, SourceRange range) {
        m_checker.rules.allowances.push_back({warning, range});
        if (warning == "private-name")
            m_checker.names.allowPrivateNames(range);
    }

    void readAllowed(const Item& item, std::vector<std::string>& allowed) {
        Words words(m_checker, item);
        do {
            allowed.emplace_back(words.name().text);
            words.accept(TokenKind::Comma);
        } while (!words.atEnd());
    }

    void place(const Item& item, const Item* stage) {
        if (item.kind == Item::Kind::Broken)
            throw Abandoned();
        if (item.kind == Item::Kind::Conditional) {
            const bool holds = conditionHolds(m_checker, item);
            gather(holds ? item.items : item.otherwise, stage);
            for (const Item& skipped : holds ? item.otherwise : item.items)
                skip(skipped);
        } else if (isOmitted(item)) {
            skip(item);
        } else if (stage && item.kind != Item::Kind::Statement) {
            m_checker.report.abandon(
                "misplaced", item.head.range,
                message("A stage holds only rules. Move this out of the stage “%1”.", stage->head.text));
        } else if (item.kind == Item::Kind::Directive) {
            placeDirective(item);
        } else {
            m_checker.items.push_back({&item, stage});
            gather(item.items, &item);
        }
    }

    void placeDirective(const Item& item) {
        if (item.head.text == "#include") {
            include(item);
        } else if (item.head.text == "#use") {
            useModule(item);
        } else if (isOfInterface(item)) {
            checkPlaceOfInterface(item);
        } else if (item.head.text == "#trace" && (item.use || m_checker.isModuleAlone)) {
            m_checker.report.abandon("misplaced", item.head.range,
                                     message("A module can't start the story. Its user does."));
        } else if (item.head.text == "#option") {
            declareOption(m_checker, item);
        } else if (exampleOf(item.head.text).empty() || item.head.text == "#else") {
            rejectWord(m_checker, item.head);
            m_checker.names.excuseAll();
            throw Abandoned();
        } else {
            if (item.head.text == "#needs")
                takeNeeds(m_checker, item);
            m_checker.items.push_back({&item});
        }
    }

    void excuseNamesIn(const Item& item) {
        const bool declaresUnseen = item.kind == Item::Kind::Conditional || item.head.text.starts_with("#inc") ||
                                    item.head.text == "#cast" || item.head.text == "#actors" ||
                                    item.head.text == "#use" || item.head.text == "#takes" ||
                                    item.head.text == "#offers";
        if (declaresUnseen)
            m_checker.names.excuseAll();
        m_checker.names.excuse(item.head.text);
        for (const Node& word : item.words)
            m_checker.names.excuse(word.text);
    }

    void skip(const Item& item) {
        m_checker.index.skipped.push_back(item.range);
        if (!item.use && !m_checker.isModuleAlone)
            return;
        const std::string_view text = std::string_view(m_checker.files[item.range.file.index()].text)
                                          .substr(item.range.begin, item.range.end - item.range.begin);
        for (const Token& token : tokenize(text)) {
            if (token.kind == TokenKind::Name)
                m_checker.switchedOff.emplace(item.use, token.in(text));
        }
    }

    bool isOmitted(const Item& item) {
        const std::optional<NamedItem> named = item.use ? asNamedItem(item) : std::nullopt;
        return named && !canBePrivate(named->kind) && m_checker.useLines[item.use].omits(*named->name);
    }

    /// The file that an `#include` or a `#use` names. Throws Abandoned.
    FileId fileCalled(const Node& written) {
        if (m_open.size() >= TextLimits::includeDepth)
            m_checker.report.abandon(
                "limit", written.range,
                message("Files include each other deeper than the limit of %1.", TextLimits::includeDepth));
        const FileId file = m_shelf.fetch(written);
        link(written, file);
        rejectCycle(written, file);
        return file;
    }

    void include(const Item& item) {
        Words words(m_checker, item);
        const Node& written = words.next(Node::Kind::Text);
        words.finish();
        const FileId file = fileCalled(written);
        if (!m_included.emplace(item.use, file).second)
            return;
        const syntax::Items items = m_shelf.parse(file, item.use, written.range);
        if (moduleLineOf(items)) {
            addFix(m_checker.report.error("misplaced", item.head.range,
                                          message("%1 is a module, so it takes “#use”.", written.text)),
                   message("Change to “%1”", "#use"), item.head.range, "#use");
            throw Abandoned();
        }
        m_shelf.noteUse(file, item.use);
        gatherFile(file, written.range, items);
    }

    void useModule(const Item& item) {
        UseLine line = readUseLine(m_checker, item);
        const Node& source = *line.source;
        if (m_checker.useLines.size() >= TextLimits::files)
            m_checker.report.abandon("limit", source.range,
                                     message("Modules are used more often than the limit of %1.", TextLimits::files));
        const FileId file = fileCalled(source);
        // Its words are marked with the id that the use will get.
        const UseId id(m_checker.useLines.size());
        const syntax::Items items = m_shelf.parse(file, id, source.range);
        const Item* const moduleLine = moduleLineOf(items);
        if (!moduleLine)
            m_checker.report.abandon(
                "not-a-module", source.range,
                message("%1 does not start with a #module line. Give it one, or read it with “#include”.",
                        source.text));

        ModuleUse use{.user = item.use,
                      .module = std::string(moduleName(m_checker, *moduleLine)),
                      .alias = line.alias ? std::string(line.alias->text) : "",
                      .file = file,
                      .site = source.range,
                      .newArgument = endOf((line.with    ? line.with
                                            : line.alias ? line.alias
                                                         : &source)
                                               ->range),
                      .hasArguments = line.with != nullptr};
        if (line.alias)
            link(*line.alias, file);
        if (isRepeated(use, line))
            return;
        m_checker.index.uses.add(std::move(use));
        m_checker.useLines.add(std::move(line));
        m_shelf.noteUse(file, id);
        readInterface(items, id);
        gatherFile(file, source.range, items);
        m_checker.report.enter(item.use);
        rejectLeftovers(m_checker, id);
    }

    /// Whether the same line has been met already. Throws Abandoned if another use has this name.
    bool isRepeated(const ModuleUse& use, const UseLine& line) {
        for (const UseId id : m_checker.index.uses.ids()) {
            const ModuleUse& earlier = m_checker.index.uses[id];
            if (earlier.user != use.user || earlier.name() != use.name())
                continue;
            if (earlier.file == use.file && line.repeats(m_checker.useLines[id]))
                return true;
            m_checker.report
                .error("duplicate-name", (line.alias ? line.alias : line.source)->range,
                       message("A module is already in use as “%1”. Give this use a name of its own with “as”.",
                               use.name()))
                .notes.push_back({earlier.site, message("The other is here.")});
            throw Abandoned();
        }
        return false;
    }

    /// These lines come before all else, since they decide what the module's other names mean.
    void readInterface(syntax::Items items, UseId use) {
        m_checker.report.enter(use);
        for (const Item& item : items.subspan(1)) {
            if (!isOfInterface(item) || item.head.text == "#module")
                continue;
            if (!attempt([&] { readInterfaceLine(item); }))
                m_checker.names.excuseAll();
        }
    }

    void readInterfaceLine(const Item& item) {
        if (item.head.text == "#takes")
            return takeParameter(m_checker, item);
        for (const std::string_view name : offeredNames(m_checker, item)) {
            if (item.use)
                m_checker.index.uses[item.use].offers.emplace(name);
        }
        m_checker.items.push_back({&item});
    }

    void checkPlaceOfInterface(const Item& item) {
        const syntax::Items items = m_open.back().items;
        const Item* const moduleLine = moduleLineOf(items);
        const bool isAtTop = std::ranges::binary_search(items, item.range, {}, &Item::range);
        if (item.head.text == "#module" && &item != moduleLine)
            m_checker.report.abandon("misplaced", item.head.range, message("“#module” comes first in its file."));
        if (!moduleLine || !isAtTop)
            m_checker.report.abandon(
                "misplaced", item.head.range,
                message("“%1” belongs in a file that starts with “#module”, outside any “#if”.", item.head.text));
    }

    void link(const Node& written, FileId file) {
        const std::string name = written.is(Node::Kind::Text) ? unquoted(written.text) : std::string(written.text);
        m_checker.names.mention(m_checker.names.addLocal({SymbolKind::File, name, {file}, {file}}), written.range);
    }

    void rejectCycle(const Node& written, FileId file) {
        const auto first = std::ranges::find(m_open, file, &OpenFile::file);
        if (first == m_open.end())
            return;
        Diagnostic& error = m_checker.report.error("include-cycle", written.range,
                                                   message("%1 ends up including itself.", written.text));
        for (auto step = first + 1; step != m_open.end(); ++step)
            error.notes.push_back({step->includedAt, message("The circle goes through this include.")});
        throw Abandoned();
    }

    Checker& m_checker;
    Shelf m_shelf;
    std::vector<OpenFile> m_open;
    std::vector<FileId> m_gathered; ///< In order, once for each time.
    std::set<std::pair<UseId, FileId>> m_included;
};

} // namespace

bool Checker::isSwitchedOff(UseId use, std::string_view name) const {
    const std::string family = std::string(name) + '/';
    const auto member = switchedOff.lower_bound({use, family});
    return switchedOff.contains({use, name}) ||
           (member != switchedOff.end() && member->first == use && member->second.starts_with(family));
}

void gatherItems(Checker& checker, SourceFile main, const SourceLoader& loader) {
    Gatherer(checker, loader).readMain(std::move(main));
    rejectUnknownSettings(checker);
}

} // namespace plotwright::check
