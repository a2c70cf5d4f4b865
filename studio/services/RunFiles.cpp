#include "studio/services/RunFiles.h"

#include "studio/services/Files.h"
#include "studio/services/Translation.h"

namespace plotwright::studio {

ReadRun openRunFile(const QString& path) {
    const TextFile file = readTextFile(path, largestRunFile);
    if (!file.failure.empty())
        return {{}, file.failure};
    ReadRun read = readRunFile(file.text);
    if (!read.saved)
        read.failure = message("%1: %2", path.toStdString(), translated(read.failure).toStdString());
    return read;
}

Message saveRunFile(const QString& path, const SavedRun& saved) {
    const std::string text = writeRunFile(saved);
    if (std::ssize(text) > largestRunFile)
        return message("%1 was not written: the run is past the limit of %2 MB.", path.toStdString(),
                       largestRunFile >> 20);
    return saveFile(path, QByteArray::fromRawData(text.data(), std::ssize(text)));
}

} // namespace plotwright::studio
