#include "studio/editor/CodeView.h"

#include "core/language/modules/Library.h"
#include "studio/editor/Composition.h"
#include "studio/editor/Highlighter.h"
#include "studio/editor/Indentation.h"
#include "studio/widgets/Theme.h"

#include <QScopedValueRollback>
#include <Qsci/qscicommandset.h>

namespace plotwright::studio {
namespace {

enum MarginColumn { SymbolColumn, NumberColumn, NoteColumn, FoldColumn };
constexpr int firstNoteStyle = 20;

QsciScintilla::EolMode lineEndOf(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    if (end == std::string_view::npos || text[end] == '\n')
        return QsciScintilla::EolUnix;
    return text.substr(end, 2) == "\r\n" ? QsciScintilla::EolWindows : QsciScintilla::EolMac;
}

} // namespace

CodeView::CodeView(Project& project, Document& document, QWidget* parent)
    : QsciScintilla(parent),
      m_project(project),
      m_source(document),
      m_highlighter(new Highlighter(*this, document)),
      m_composition(new Composition(*this)) {
    setAccessibleName(tr("Rules in %1").arg(document.name()));
    setFrameShape(NoFrame);
    setUtf8(true);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setBackspaceUnindents(true);
    setCaretWidth(2);
    setCaretLineVisible(true);
    setExtraAscent(2);
    setExtraDescent(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setWrapIndentMode(WrapIndentIndented);
    setAcceptDrops(false);
    SendScintilla(SCI_SETMODEVENTMASK, SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT | SC_MOD_CHANGEFOLD);
    setUpMargins();
    applyTheme();
    follow({0, {}, document.text()});
    setReadOnly(isLibraryPath(document.path().toStdString()));

    connect(&theme(), &Theme::changed, this, &CodeView::applyTheme);
    connect(&document, &Document::spliced, this, &CodeView::follow);
    connect(this, &CodeView::SCN_MODIFIED, this, &CodeView::recordTyping);
    // The project says why it refuses.
    connect(this, &CodeView::modificationAttempted, this, [this] { m_project.edit(m_source, {}, {}); });
    connect(this, &CodeView::linesChanged, this, &CodeView::fitMargins);
    connect(this, &CodeView::SCN_ZOOM, this, &CodeView::fitMargins);
    connect(this, &CodeView::marginClicked, this, [this](int, int line) { emit gutterClicked(line); });
    connect(this, &CodeView::SCN_UPDATEUI, this, [this](int updated) {
        if ((updated & SC_UPDATE_SELECTION) != 0)
            emit caretMoved();
    });
    connect(this, &CodeView::cursorPositionChanged, this, &CodeView::matchBrackets);
    connect(this, &CodeView::SCN_CHARADDED, this, [this](int typed) { indentBraces(*this, typed); });
    fitMargins();
}

void CodeView::setUpMargins() {
    const auto define = [this](LineMark kind, MarkerSymbol symbol) { markerDefine(symbol, static_cast<int>(kind)); };
    define(LineMark::Warning, LeftRectangle);
    define(LineMark::Error, LeftRectangle);
    define(LineMark::Breakpoint, Circle);
    define(LineMark::StoryCursor, Background);
    define(LineMark::StoryCursorArrow, RightTriangle);
    setMarginType(SymbolColumn, SymbolMargin);
    setMarginMarkerMask(SymbolColumn, 0xFF & ~(1 << static_cast<int>(LineMark::StoryCursor)));
    setMarginSensitivity(SymbolColumn, true);
    setMarginType(NumberColumn, NumberMargin);
    setMarginType(NoteColumn, TextMarginRightJustified);
    setMarginMarkerMask(NumberColumn, 0);
    setMarginMarkerMask(NoteColumn, 0);
    setFolding(PlainFoldStyle, FoldColumn);
    SendScintilla(SCI_MARKERDEFINE, SC_MARKNUM_FOLDER, SC_MARK_ARROW);
    SendScintilla(SCI_MARKERDEFINE, SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN);
    SendScintilla(SCI_SETFOLDFLAGS, 0);
    SendScintilla(SCI_SETMARGINLEFT, 0, 4L);
}

void CodeView::applyTheme() {
    const auto colour = [](Colour name) { return theme().colour(name); };
    const QFont font = Theme::codeFont();
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, font.family().toUtf8().constData());
    SendScintilla(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT,
                  long{qRound(font.pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER})});
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colour(Colour::Text));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colour(Colour::Surface));
    SendScintilla(SCI_STYLECLEARALL);
    m_highlighter->applyTheme();

    setMarginsBackgroundColor(colour(Colour::Surface));
    setMarginsForegroundColor(colour(Colour::MutedText));
    setFoldMarginColors(colour(Colour::Surface), colour(Colour::Surface));
    setCaretForegroundColor(colour(Colour::Accent));
    setCaretLineBackgroundColor(theme().isDark() ? colour(Colour::Raised) : colour(Colour::Window));
    setSelectionBackgroundColor(colour(Colour::Selection));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(colour(Colour::Selection));
    setUnmatchedBraceForegroundColor(colour(Colour::Negative));

    int style = firstNoteStyle;
    for (const Colour tone : {Colour::Accent, Colour::Positive, Colour::Orange, Colour::Negative})
        SendScintilla(SCI_STYLESETFORE, style++, colour(tone));

    const auto paintMarker = [&](auto marker, Colour fill) {
        SendScintilla(SCI_MARKERSETFORE, static_cast<int>(marker), colour(fill));
        SendScintilla(SCI_MARKERSETBACK, static_cast<int>(marker), colour(fill));
    };
    paintMarker(LineMark::Warning, Colour::Warning);
    paintMarker(LineMark::Error, Colour::Negative);
    paintMarker(LineMark::Breakpoint, Colour::Negative);
    paintMarker(LineMark::StoryCursor, Colour::AccentTint);
    paintMarker(LineMark::StoryCursorArrow, Colour::Accent);
    paintMarker(SC_MARKNUM_FOLDER, Colour::Accent);
    paintMarker(SC_MARKNUM_FOLDEROPEN, Colour::Border);

    const auto defineMark = [&](Mark kind, IndicatorStyle look, Colour ink, int alpha) {
        QColor shade = colour(ink);
        shade.setAlpha(alpha);
        indicatorDefine(look, static_cast<int>(kind));
        setIndicatorForegroundColor(shade, static_cast<int>(kind));
        setIndicatorOutlineColor(shade, static_cast<int>(kind));
    };
    defineMark(Mark::Error, SquigglePixmapIndicator, Colour::Negative, 255);
    defineMark(Mark::Warning, SquigglePixmapIndicator, Colour::Warning, 255);
    defineMark(Mark::Definition, TextColorIndicator, Colour::Accent, 255);
    defineMark(Mark::Use, RoundBoxIndicator, Colour::Accent, 36);
    defineMark(Mark::Match, RoundBoxIndicator, Colour::Warning, 70);
}

void CodeView::fitMargins() {
    const auto widthOf = [this](const QByteArray& text) {
        return static_cast<int>(SendScintilla(SCI_TEXTWIDTH, STYLE_LINENUMBER, text.constData()));
    };
    setMarginWidth(SymbolColumn, widthOf("00"));
    setMarginWidth(NumberColumn, widthOf(QByteArray::number(std::max(lines(), 100))) + 4);
    setMarginWidth(NoteColumn, m_widestNote.isEmpty() ? 0 : widthOf(m_widestNote + "00"));
    setMarginWidth(FoldColumn, 12);
}

void CodeView::recordTyping(int position, int change, const char* text, int length) {
    if (m_syncing || (change & (SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT)) == 0)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    Splice splice{static_cast<std::size_t>(position)};
    if ((change & SC_MOD_INSERTTEXT) != 0)
        splice.inserted.assign(text, length);
    else
        splice.removed = m_source.text().substr(position, length);
    // Scintilla knows where one run of typing ends and the next begins.
    m_project.edit(m_source, std::move(splice), tr("Typing"), (change & SC_STARTACTION) == 0);
}

void CodeView::follow(const Splice& splice) {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const long top = SendScintilla(SCI_GETFIRSTVISIBLELINE);
    const std::size_t caretBefore = caret();
    SendScintilla(SCI_SETTARGETRANGE, splice.position, static_cast<long>(splice.position + splice.removed.size()));
    SendScintilla(SCI_REPLACETARGET, splice.inserted.size(), splice.inserted.c_str());
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    // A reload replaces a long stretch, and the designer should stay about where they were.
    if (caretBefore > splice.position) {
        SendScintilla(SCI_SETEMPTYSELECTION,
                      SendScintilla(SCI_POSITIONAFTER, SendScintilla(SCI_POSITIONBEFORE, splice.carry(caretBefore))));
        SendScintilla(SCI_SETFIRSTVISIBLELINE, top);
    }
    setEolMode(lineEndOf(m_source.text()));
}

void CodeView::matchBrackets() {
    const std::string& text = m_source.text();
    for (const std::size_t at : {caret() - 1, caret()}) {
        if (at >= text.size() || std::string_view("()[]{}").find(text[at]) == std::string_view::npos ||
            SendScintilla(SCI_GETSTYLEAT, at) != static_cast<long>(Style::Operator))
            continue;
        const long partner = SendScintilla(SCI_BRACEMATCH, at, 0L);
        SendScintilla(partner < 0 ? SCI_BRACEBADLIGHT : SCI_BRACEHIGHLIGHT, at, partner);
        return;
    }
    SendScintilla(SCI_BRACEHIGHLIGHT, static_cast<unsigned long>(-1), -1L);
}

std::size_t CodeView::caret() const {
    return SendScintilla(SCI_GETCURRENTPOS);
}

Place CodeView::selection() const {
    return {&m_source, static_cast<std::size_t>(SendScintilla(SCI_GETSELECTIONSTART)),
            static_cast<std::size_t>(SendScintilla(SCI_GETSELECTIONEND))};
}

void CodeView::select(std::size_t begin, std::size_t end) {
    reveal(begin);
    SendScintilla(SCI_SETSEL, begin, static_cast<long>(end));
    SendScintilla(SCI_CHOOSECARETX);
}

void CodeView::reveal(std::size_t offset) {
    ensureLineVisible(lineOf(offset));
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, lineOf(offset));
    const long rows = SendScintilla(SCI_LINESONSCREEN);
    if (row < firstVisibleLine() || row > firstVisibleLine() + rows * 3 / 4)
        setFirstVisibleLine(static_cast<int>(std::max(0L, row - rows / 3)));
}

void CodeView::replaceRange(std::size_t begin, std::size_t end, const std::string& text) {
    SendScintilla(SCI_SETTARGETRANGE, begin, static_cast<long>(end));
    SendScintilla(SCI_REPLACETARGET, text.size(), text.c_str());
    SendScintilla(SCI_GOTOPOS, begin + text.size());
}

int CodeView::lineOf(std::size_t offset) const {
    return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, offset));
}

std::size_t CodeView::startOf(int line) const {
    return SendScintilla(SCI_POSITIONFROMLINE, std::clamp(line, 0, lines()));
}

QRect CodeView::boxOf(std::size_t offset) const {
    return {static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0, static_cast<long>(offset))),
            static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0, static_cast<long>(offset))), 1, textHeight(0)};
}

std::optional<std::size_t> CodeView::offsetAt(QPoint point) const {
    const long offset = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), long{point.y()});
    return offset < 0 ? std::nullopt : std::optional<std::size_t>(offset);
}

std::optional<int> CodeView::marginLineAt(QPoint point) const {
    if (point.x() > marginWidth(SymbolColumn) + marginWidth(NumberColumn) + marginWidth(NoteColumn))
        return {};
    return lineOf(SendScintilla(SCI_POSITIONFROMPOINT, point.x(), long{point.y()}));
}

void CodeView::mark(Mark kind, std::size_t begin, std::size_t end) {
    // Something that is missing has no width, so the character before it takes the mark.
    if (begin == end)
        begin = SendScintilla(SCI_POSITIONBEFORE, end);
    SendScintilla(SCI_SETINDICATORCURRENT, static_cast<int>(kind));
    SendScintilla(SCI_INDICATORFILLRANGE, begin, static_cast<long>(end - begin));
}

bool CodeView::isMarked(Mark kind, std::size_t offset) const {
    return SendScintilla(SCI_INDICATORVALUEAT, static_cast<int>(kind), static_cast<long>(offset)) != 0;
}

void CodeView::clearMarks(Mark kind) {
    SendScintilla(SCI_SETINDICATORCURRENT, static_cast<int>(kind));
    SendScintilla(SCI_INDICATORCLEARRANGE, 0, long{length()});
}

void CodeView::markLine(LineMark kind, int line) {
    if (!isLineMarked(kind, line))
        markerAdd(line, static_cast<int>(kind));
}

bool CodeView::isLineMarked(LineMark kind, int line) const {
    return (markersAtLine(line) & 1U << static_cast<int>(kind)) != 0;
}

void CodeView::clearLineMarks(LineMark kind) {
    markerDeleteAll(static_cast<int>(kind));
}

void CodeView::setNotes(const std::map<int, RuleNote>& notesByLine) {
    clearMarginText();
    // The margin never narrows while it has notes, or the text would jump with every batch.
    QString widest = notesByLine.empty() ? QString() : QString::fromUtf8(m_widestNote);
    for (const auto& [line, note] : notesByLine) {
        setMarginText(line, note.text, firstNoteStyle + static_cast<int>(note.tone));
        if (note.text.size() > widest.size())
            widest = note.text;
    }
    m_widestNote = widest.toUtf8();
    fitMargins();
}

QString CodeView::noteOn(int line) const {
    QByteArray text(SendScintilla(SCI_MARGINGETTEXT, line), '\0');
    SendScintilla(SCI_MARGINGETTEXT, line, static_cast<void*>(text.data()));
    return QString::fromUtf8(text);
}

void CodeView::releaseKey(const QKeySequence& key) {
    const int combination = key.isEmpty() ? 0 : key[0].toCombined();
    for (QsciCommand* command : standardCommands()->commands()) {
        if (command->key() == combination)
            command->setKey(0);
        if (command->alternateKey() == combination)
            command->setAlternateKey(0);
    }
}

} // namespace plotwright::studio
