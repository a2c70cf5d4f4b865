#pragma once

#include "core/language/Source.h"

#include <QRegularExpression>

namespace plotwright::studio {

/// Finds and replaces in UTF-8 text.
class TextSearch {
public:
    struct Options {
        bool matchCase = false;
        bool wholeWords = false;
        bool isPattern = false; ///< A regular expression, whose groups a replacement can name as \1 to \9.
    };

    TextSearch(const QString& sought, Options options);

    /// Why the pattern makes no sense, or nothing.
    QString fault() const { return m_pattern.isValid() ? QString() : m_pattern.errorString(); }
    /// Each match that is not empty, in order, as the edit that would replace it.
    std::vector<TextEdit> matchesIn(const std::string& text, FileId file, const QString& replacement = {}) const;

private:
    QRegularExpression m_pattern;
    bool m_isPattern;
};

/// Comments the lines out, or back in if all of them are comments.
std::string withCommentsToggled(std::string_view lines);

} // namespace plotwright::studio
