#include "studio/project/Project.h"

#include "core/analysis/review/Review.h"
#include "core/language/modules/Library.h"
#include "studio/project/EditCommand.h"

#include <QHash>
#include <QUndoStack>

#include <algorithm>

namespace plotwright::studio {
namespace {

constexpr int pauseBeforeChecking = 120; // milliseconds

/// Prefers the documents' text, saved or not, to what is on disk.
SourceLoader loaderForDocuments(const std::vector<std::unique_ptr<Document>>& documents) {
    QHash<QString, std::string> texts;
    for (const auto& document : documents)
        texts.insert(document->path(), document->text());
    return [texts = std::move(texts)](const std::string& path) {
        const auto text = texts.constFind(canonicalPath(QString::fromStdString(path)));
        return text == texts.cend() ? diskLoader()(path) : LoadedText{*text};
    };
}

struct Checked {
    std::shared_ptr<const Compilation> compilation;
    std::vector<OutlineEntry> outline;
    std::map<QString, Message> unreadable;
};

Checked checkAndOutline(const SourceFile& main, const SourceLoader& loader, const CompileOptions& options,
                        const std::stop_token& stop) {
    std::map<QString, Message> unreadable;
    const SourceLoader noting = [&](const std::string& path) {
        LoadedText loaded = loader(path);
        if (!loaded.failure.empty())
            unreadable[QString::fromStdString(path)] = loaded.failure;
        return loaded;
    };
    const auto compilation = std::make_shared<const Compilation>(analysis::check(main, noting, options, stop));
    return {compilation, outline(*compilation), std::move(unreadable)};
}

} // namespace

Project::Project(QObject* parent)
    : QObject(parent), m_history(new QUndoStack(this)), m_compilation(std::make_shared<Compilation>()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeChecking);
    connect(&m_pause, &QTimer::timeout, this, &Project::check);
    connect(&m_checking, &LatestJob::failed, this,
            [this](const QString& cause) { showStatus(tr("The rules could not be checked: %1").arg(cause)); });
}

Project::~Project() = default;

Message Project::open(const QString& mainPath) {
    TextFile file = readTextFile(mainPath);
    if (!file.failure.empty())
        return file.failure;
    open(mainPath, std::move(file));
    return {};
}

void Project::open(const QString& mainPath, TextFile file) {
    const QString path = canonicalPath(mainPath);
    close();
    addDocument(path, std::move(file));
    emit opened();
    check();
}

void Project::close() {
    if (!isOpen())
        return;
    m_pause.stop();
    m_checking.cancel();
    m_history->clear();
    m_options = {};
    m_compilation = std::make_shared<Compilation>();
    m_outline.clear();
    m_unreadable.clear();
    m_rules = nullptr;
    m_breakpoints.clear();
    setPlayedCase(nullptr);
    setHeld(false);
    const auto closing = std::exchange(m_documents, {});
    emit closed();
}

QString Project::mainPath() const {
    return isOpen() ? m_documents.front()->path() : QString();
}

Document* Project::openDocument(const QString& path, Message* failure) {
    if (!isOpen())
        return nullptr;
    const QString canonical = canonicalPath(path);
    const auto known = std::ranges::find(m_documents, canonical, &Document::path);
    if (known != m_documents.end())
        return known->get();
    TextFile file = readTextFile(path);
    if (file.failure.empty())
        return addDocument(canonical, std::move(file));
    if (failure)
        *failure = file.failure;
    return nullptr;
}

Document* Project::addDocument(const QString& path, TextFile file) {
    Document* document = m_documents.emplace_back(std::make_unique<Document>(path, std::move(file))).get();
    connect(document, &Document::spliced, this, [this] {
        m_checking.cancel();
        m_pause.start();
        emit textChanged();
    });
    emit documentOpened(document);
    return document;
}

Output Project::outputTo(const QString& path) const {
    QStringList open;
    for (const auto& document : m_documents)
        open << document->path();
    return Output(path, open).sparing(m_compilation->sources);
}

FileId fileOf(const Sources& sources, const Document& document) {
    for (const FileId file : sources.ids()) {
        if (canonicalPath(QString::fromStdString(sources[file].path)) == document.path())
            return file;
    }
    return {};
}

Place Project::locate(const Sources& sources, SourceRange range) {
    if (!range.file || range.file.index() >= sources.size())
        return {};
    const SourceFile& source = sources[range.file];
    Document* document = openDocument(QString::fromStdString(source.path));
    if (!document)
        return {};
    const Splice since = spliceBetween(source.text, document->text());
    return {document, since.carry(range.begin), since.carry(range.end)};
}

bool Project::applyEdits(const Sources& sources, std::vector<TextEdit> edits, const QString& label) {
    // From the last to the first, so that no edit moves the next.
    std::ranges::stable_sort(edits, {}, &TextEdit::range);
    std::ranges::reverse(edits);
    std::vector<DocumentSplice> splices;
    Document* document = nullptr;
    FileId file;
    for (auto& [range, replacement] : edits) {
        if (std::exchange(file, range.file) != range.file) {
            document = openDocument(QString::fromStdString(sources[file].path));
            if (!document || document->text() != sources[file].text || isLibraryPath(sources[file].path))
                return false;
        }
        splices.push_back({document, {range.begin, std::string(textOf(sources, range)), std::move(replacement)}});
    }
    if (!splices.empty())
        m_history->push(new EditCommand(std::move(splices), label, false));
    return true;
}

void Project::edit(Document& document, Splice splice, const QString& label, bool joinsLast) {
    if (isLibraryPath(document.path().toStdString()))
        showStatus(
            tr("%1 is a standard module, which can't be changed. Use #override, or copy it.").arg(document.name()));
    else if (splice.removed != splice.inserted)
        m_history->push(new EditCommand({{&document, std::move(splice)}}, label, joinsLast));
}

void Project::replaceText(Document& document, std::string_view text, const QString& label) {
    edit(document, spliceBetween(document.text(), text), label);
}

void Project::check() {
    m_pause.stop();
    if (!isOpen())
        return;
    m_checking.start(
        [main = SourceFile{mainPath().toStdString(), m_documents.front()->text()},
         loader = loaderForDocuments(m_documents), options = m_options](const JobControl& control) {
            return checkAndOutline(main, loader, options, control.stopToken());
        },
        [this](Checked checked) {
            m_compilation = std::move(checked.compilation);
            m_outline = std::move(checked.outline);
            m_unreadable = std::move(checked.unreadable);
            publishRules();
            emit compiled();
        });
}

void Project::publishRules() {
    if (m_held || !m_compilation->rules || m_compilation->rules == m_rules)
        return;
    m_rules = m_compilation->rules;
    emit rulesChanged();
}

void Project::setCompileOptions(CompileOptions options) {
    if (options == m_options)
        return;
    m_options = std::move(options);
    check();
    emit compileOptionsChanged();
}

void Project::setHeld(bool held) {
    if (std::exchange(m_held, held) == held)
        return;
    publishRules();
    emit heldChanged();
}

void Project::setBreakpoint(const std::string& rule, bool enabled) {
    if (enabled ? m_breakpoints.insert(rule).second : m_breakpoints.erase(rule) > 0)
        emit breakpointsChanged();
}

void Project::setPlayedCase(std::shared_ptr<const game::DealtCase> played) {
    if (played == m_playedCase)
        return;
    m_playedCase = std::move(played);
    emit playedCaseChanged();
}

void Project::showChain(CaseSource source) {
    showLayout(Layout::Simulate);
    emit chainRequested(source);
}

void Project::showSource(const Sources& sources, SourceRange range) {
    const Place place = locate(sources, range);
    if (!place.document) {
        showStatus(tr("That place is in a file that is no longer there."));
        return;
    }
    emit placeRequested(place);
}

} // namespace plotwright::studio
