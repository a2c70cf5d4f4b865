#pragma once

#include "studio/project/Document.h"

#include <QUndoCommand>

namespace plotwright::studio {

struct DocumentSplice {
    Document* document = nullptr;
    Splice splice;
};

/// One step of the project's history: splices in order, in any number of documents.
class EditCommand : public QUndoCommand {
public:
    /// With `joinsLast`, it becomes part of the step before if that has the same label.
    EditCommand(std::vector<DocumentSplice> splices, const QString& label, bool joinsLast);

    void redo() override;
    void undo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

    const std::vector<DocumentSplice>& splices() const { return m_splices; }

private:
    std::vector<DocumentSplice> m_splices;
    bool m_joinsLast;
};

} // namespace plotwright::studio
