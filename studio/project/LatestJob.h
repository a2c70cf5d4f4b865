#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace plotwright::studio {

struct JobChannel;

/// What background work holds of its job. Any thread may use it.
class JobControl {
public:
    explicit JobControl(std::shared_ptr<JobChannel> channel) : m_channel(std::move(channel)) {}

    std::stop_token stopToken() const;
    /// Cheap enough for a loop: all but a few calls a second are dropped.
    void reportProgress(qint64 done, qint64 total) const;
    /// Runs `action` on the GUI thread unless the work has been replaced or cancelled by then. For partial results.
    void post(std::function<void()> action) const;

private:
    std::shared_ptr<JobChannel> m_channel;
};

/// Runs work off the GUI thread, and delivers only the newest result. No call waits, the destructor included, so the
/// work must own its inputs: it may outlive the job and the job's owner.
class LatestJob : public QObject {
    Q_OBJECT

public:
    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// Cancels earlier work, calls `work(const JobControl&)` on another thread, then `deliver(result)` on this one.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver) {
        launch([work = std::move(work), deliver = std::move(deliver)](const JobControl& control) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return [deliver, result]() mutable { deliver(std::move(*result)); };
        });
    }

    /// Asks the work to end early. What it returns is still delivered, however long it takes.
    void hurry();
    /// The same, for a Stop button: work that does not answer at once is cancelled.
    void stop();
    /// Asks the work to end early, and delivers nothing more of it.
    void cancel();
    bool isRunning() const { return m_channel != nullptr; }

signals:
    void runningChanged(bool running);
    void progressed(qint64 done, qint64 total);
    /// The work threw an exception.
    void failed(const QString& cause);

private:
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(const JobControl&)> work);
    void finish(const Delivery& delivery);
    void abandon();

    std::shared_ptr<JobChannel> m_channel;
};

} // namespace plotwright::studio
