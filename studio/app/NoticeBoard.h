#pragma once

#include <QWidget>

#include <functional>

namespace plotwright::studio {

/// Messages and questions in strips across the window. Unlike dialogs, they leave typing and saving alive.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    explicit NoticeBoard(QWidget* parent = nullptr);

    /// Replaces the notice on the same topic. With no answers it can be dismissed; else it stays until withdrawn.
    void post(const QString& topic, const QString& text, const QList<Answer>& answers = {});
    /// Removes the notices whose topics start with this.
    void withdraw(const QString& topic);
};

} // namespace plotwright::studio
