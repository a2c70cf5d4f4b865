#include "studio/project/EditCommand.h"

namespace plotwright::studio {

EditCommand::EditCommand(std::vector<DocumentSplice> splices, const QString& label, bool joinsLast)
    : QUndoCommand(label), m_splices(std::move(splices)), m_joinsLast(joinsLast) {}

void EditCommand::redo() {
    for (const auto& [document, splice] : m_splices)
        document->apply(splice);
}

void EditCommand::undo() {
    for (auto step = m_splices.rbegin(); step != m_splices.rend(); ++step)
        step->document->apply(step->splice.inverse());
}

bool EditCommand::mergeWith(const QUndoCommand* next) {
    const auto& edit = static_cast<const EditCommand&>(*next);
    if (!edit.m_joinsLast || edit.text() != text() || edit.m_splices.front().document != m_splices.back().document)
        return false;
    m_splices.insert(m_splices.end(), edit.m_splices.begin(), edit.m_splices.end());
    return true;
}

} // namespace plotwright::studio
