#pragma once

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace plotwright::studio {

/// Asks for the name and place of a project's folder, which must be new or empty.
class NewFolderDialog : public QDialog {
    Q_OBJECT

public:
    NewFolderDialog(const QString& title, const QString& verb, const QString& name, const QString& place,
                    QWidget* parent);

    /// Adds a question above the others.
    void addChoice(QWidget* choice);
    QString folder() const;
    QString place() const;

private:
    QString objection() const;
    void review();

    QFormLayout* m_form;
    QLineEdit* m_name;
    QLineEdit* m_place;
    QLabel* m_objection;
    QPushButton* m_accept;
};

} // namespace plotwright::studio
