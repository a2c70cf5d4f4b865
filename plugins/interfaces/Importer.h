#pragma once

#include <QStringList>
#include <QtPlugin>

namespace plotwright::plugins {

struct ImportRequest {
    QString text;
    int actors = 0;    ///< The size of the cast, or 0 to leave it to the importer.
    QStringList start; ///< Starting facts, for a format that has none.
};

struct ImportResult {
    QString rules;   ///< The text of a .plot file.
    QString failure; ///< Set instead, if the text can't be converted.
    int line = 0;    ///< Where it failed, from 1, or 0 if `failure` names the place itself.
    int column = 0;
};

/// Converts another tool's rules into rule text.
class Importer {
public:
    virtual ~Importer() = default;

    /// What a file dialog calls the format.
    virtual QString formatName() const = 0;
    /// In lower case, with no dot.
    virtual QStringList suffixes() const = 0;
    /// It may be called from any thread.
    virtual ImportResult convert(const ImportRequest& request) const = 0;
};

} // namespace plotwright::plugins

Q_DECLARE_INTERFACE(plotwright::plugins::Importer, "org.plotwright.Importer/1")
