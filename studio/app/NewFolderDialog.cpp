#include "studio/app/NewFolderDialog.h"

#include "studio/widgets/Labels.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace plotwright::studio {

NewFolderDialog::NewFolderDialog(const QString& title, const QString& verb, const QString& name, const QString& place,
                                 QWidget* parent)
    : QDialog(parent),
      m_form(new QFormLayout(this)),
      m_name(new QLineEdit(name)),
      m_place(new QLineEdit(QDir::toNativeSeparators(place))),
      m_objection(plainLabel({}, Look::Problem)) {
    setWindowTitle(title);
    setMinimumWidth(560);
    for (int number = 2; QFileInfo::exists(folder()); ++number)
        m_name->setText(name + '-' + QString::number(number));
    m_name->setAccessibleName(tr("Name"));
    m_place->setAccessibleName(tr("In the folder"));
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* placeRow = new QHBoxLayout;
    placeRow->addWidget(m_place);
    placeRow->addWidget(browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    setLook(m_accept, Look::Primary);

    m_form->setContentsMargins(18, 18, 18, 14);
    m_form->setSpacing(10);
    m_form->addRow(m_name->accessibleName(), m_name);
    m_form->addRow(m_place->accessibleName(), placeRow);
    m_form->addRow(m_objection);
    m_form->addRow(buttons);
    m_name->selectAll();
    m_name->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, {}, this->place()); !chosen.isEmpty())
            m_place->setText(QDir::toNativeSeparators(chosen));
    });
    for (QLineEdit* field : {m_name, m_place})
        connect(field, &QLineEdit::textChanged, this, &NewFolderDialog::review);
    review();
}

void NewFolderDialog::addChoice(QWidget* choice) {
    m_form->insertRow(0, choice);
}

QString NewFolderDialog::place() const {
    const QString typed = QDir::fromNativeSeparators(m_place->text().trimmed());
    return QDir::home().absoluteFilePath(typed == "~" || typed.startsWith("~/") ? '.' + typed.mid(1) : typed);
}

QString NewFolderDialog::folder() const {
    return QDir::cleanPath(place() + '/' + m_name->text().trimmed());
}

QString NewFolderDialog::objection() const {
    if (m_name->text().trimmed().isEmpty())
        return tr("The project needs a name.");
    const QFileInfo target(folder());
    if (target.exists() && !(target.isDir() && QDir(folder()).isEmpty()))
        return tr("That name is taken in this folder.");
    return {};
}

void NewFolderDialog::review() {
    m_objection->setText(objection());
    m_accept->setEnabled(m_objection->text().isEmpty());
}

} // namespace plotwright::studio
