#include "core/language/Symbols.h"
#include "core/language/symbols/LawKeywords.h"
#include "tests/core/modules/Feud.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests {

class ModuleEditingTest : public QObject {
    Q_OBJECT

    const FileId m_main{0};
    const FileId m_module{1};
    const Compilation m_story = feud::checked(feud::story());

    /// The symbol at the start of these words.
    static SymbolId symbolAt(const Compilation& compilation, FileId file, const std::string& words) {
        const auto offset = static_cast<std::uint32_t>(compilation.sources[file].text.find(words));
        return occurrenceAt(compilation, {file, offset + 1}).value().symbol;
    }

    std::string declarationOf(FileId file, const std::string& words) const {
        return std::string(textOf(m_story.sources, symbolOf(m_story, symbolAt(m_story, file, words)).extent));
    }

    /// Both files, after a renaming that must leave them sound.
    QString renamed(FileId file, const std::string& words, const char* name) const {
        const Renaming renaming = rename(m_story, symbolAt(m_story, file, words), name);
        if (!renaming.refusal.empty())
            return QString::fromStdString(renaming.refusal.text());
        const Sources files = edited(m_story.sources, renaming.edits);
        const QString faults = feud::described(feud::checked(files));
        return faults.isEmpty() ? QString::fromStdString(files[m_main].text + files[m_module].text) : faults;
    }

    QString both() const { return QString::fromStdString(feud::story() + feud::module()); }

    QStringList completions(const std::string& text) const {
        QStringList words;
        for (const Completion& item : completionsAt(m_story, text, static_cast<std::uint32_t>(text.size())).items)
            words << QString::fromStdString(item.text);
        return words;
    }

private slots:
    void goesToDefinitions() {
        QVERIFY(declarationOf(m_main, "office/cross ada").starts_with("cross person person : pred"));
        QVERIFY(declarationOf(m_main, "office/quarrel @weight").starts_with("quarrel @by A"));
        QCOMPARE(declarationOf(m_main, "near = colleagues"), "#takes near person person : bwd.");
        QCOMPARE(declarationOf(m_main, "colleagues, story"), "colleagues person person : pred.");
        QCOMPARE(declarationOf(m_module, "story @continued"), "#takes stage story.");
        QCOMPARE(symbolOf(m_story, symbolAt(m_story, m_main, "\"feud.plot\"")).definition.file, m_module);
    }

    void outlinesAModuleOnce() {
        const std::vector<OutlineEntry> entries = outline(m_story);
        QCOMPARE(
            std::ranges::count_if(entries, [](const OutlineEntry& entry) { return entry.name.ends_with("cross"); }), 1);
    }

    void renamesThroughEveryUse() {
        QCOMPARE(renamed(m_main, "office/cross ada", "office/vexed"),
                 both().replace("cross", "vexed").replace("is vexed", "is cross"));
        QCOMPARE(renamed(m_module, "quarrel @by", "bicker"), both().replace("quarrel", "bicker"));
        QCOMPARE(renamed(m_main, "make_up.", "relent"), both().replace("make_up", "relent"));
        QCOMPARE(renamed(m_module, "forgave person", "let_off"),
                 both().replace("forgave ", "let_off ").replace("} let_off", "} forgave"));
        QCOMPARE(renamed(m_module, "near A B", "beside"), both().replace("near", "beside"));
        QCOMPARE(renamed(m_main, "temper = strife", "spleen"), both().replace("temper", "spleen"));
    }

    void renamingAnArgumentLeavesTheModuleAlone() {
        QCOMPARE(renamed(m_main, "neighbours person", "forgave"), both().replace("neighbours", "forgave"));
        QCOMPARE(renamed(m_main, "honour.", "glory"), both().replace("honour", "glory"));
    }

    void renamingSpellsOutAnArgumentThatWasImplied() {
        const QString main = QString::fromStdString(feud::story());
        const QString module = QString::fromStdString(feud::module());
        QCOMPARE(renamed(m_main, "person : type", "guest"),
                 QString(main).replace("person", "guest").replace(" with ", " with person = guest, ") + module);
        QCOMPARE(renamed(m_module, "person : type", "guest"),
                 QString(main).replace(" with ", " with guest = person, ") +
                     QString(module).replace("person", "guest"));
    }

    void refusesToRenameWhatIsTakenOrStandard() {
        QVERIFY(renamed(m_module, "forgave person", "near").contains("already taken"));
        QVERIFY(renamed(m_module, "cross person", "neighbours").contains("would break"));
        const Compilation compilation = feud::checked("#use cast. rich person : pred.");
        QVERIFY(rename(compilation, symbolAt(compilation, m_main, "person :"), "guest")
                    .refusal.text()
                    .find("standard library") != std::string::npos);
    }

    void completesWhatEachTextCanName() {
        QCOMPARE(completions("#never $"), QStringList({"colleagues", "cross", "neighbours", "office/cross"}));
        QCOMPARE(completions("% Mine.\n#module feud.\n#never $"), QStringList({"cross", "forgave", "near"}));
        QCOMPARE(completions("#use ro"), QStringList({"room_laws", "rooms"}));
        QCOMPARE(completions("#use \"feud.plot\" "), QStringList({"as", "with", "without"}));
        QCOMPARE(completions("#use \"feud.plot\" with near = a, "),
                 QStringList({"near", "person", "pride", "story", "temper"}));
        QCOMPARE(completions("#use \"feud.plot\" with near = ne"), {"neighbours"});
        QCOMPARE(completions("#use \"feud.plot\" without "), QStringList({"make_up", "quarrel"}));
        QCOMPARE(completions("#override office/"), QStringList({"office/cross", "office/quarrel"}));
    }

    void coloursTheWordsOfAUseOnlyThere() {
        const std::string text = "#use a as b with c = d without e. with : pred.";
        LawKeywords keywords;
        QStringList found;
        for (const Token& token : tokenize(text)) {
            if (keywords.isKeyword(token, text))
                found << QString::fromUtf8(token.in(text));
        }
        QCOMPARE(found, QStringList({"as", "with", "without"}));
    }
};

PLOTWRIGHT_TEST(ModuleEditingTest);

} // namespace plotwright::tests

#include "ModuleEditingTest.moc"
