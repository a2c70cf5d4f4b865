#include "studio/services/Samples.h"

#include "studio/services/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace plotwright::studio {
namespace {

QStringList linesOfFile(const QString& path) {
    return QString::fromStdString(readTextFile(path).text).split('\n');
}

void readIntroduction(Sample& sample) {
    static const QRegularExpression decoration(R"(^[%=\-\s]+|[%=\-\s]+$)");
    QStringList blurb;
    for (QString line : linesOfFile(sample.path)) {
        if (!line.startsWith('%'))
            break;
        line.remove(decoration);
        if (line.isEmpty() && !blurb.isEmpty())
            break;
        if (sample.title.isEmpty())
            sample.title = line;
        else if (!line.isEmpty())
            blurb << line;
    }
    sample.blurb = blurb.join(' ');
}

} // namespace

QString samplesFolder() {
    const QDir programs(QCoreApplication::applicationDirPath());
    for (const char* place : {"../share/plotwright/samples", "../../../samples"}) {
        if (programs.exists(place))
            return QDir::cleanPath(programs.filePath(place));
    }
    return {};
}

QList<Sample> findSamples(const QString& folder) {
    QList<Sample> samples;
    for (const QString& line : linesOfFile(folder + "/index.txt")) {
        const QStringList words = line.simplified().split(' ');
        Sample sample{folder + '/' + words.front() + "/main.plot", words.value(1)};
        if (line.startsWith('%') || !QFile::exists(sample.path))
            continue;
        readIntroduction(sample);
        samples << sample;
    }
    return samples;
}

} // namespace plotwright::studio
