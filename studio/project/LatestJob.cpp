#include "studio/project/LatestJob.h"

#include <QDeadlineTimer>
#include <QThreadPool>
#include <QTimer>

#include <mutex>

namespace plotwright::studio {

struct JobChannel {
    std::stop_source stopSource;
    std::mutex mutex;
    LatestJob* job = nullptr; ///< Null once nobody wants the result. Only the GUI thread writes it.
    QDeadlineTimer nextProgress;
};

std::stop_token JobControl::stopToken() const {
    return m_channel->stopSource.get_token();
}

void JobControl::reportProgress(qint64 done, qint64 total) const {
    {
        const std::scoped_lock lock(m_channel->mutex);
        if (done < total && !m_channel->nextProgress.hasExpired())
            return;
        m_channel->nextProgress.setRemainingTime(50);
    }
    post([channel = m_channel, done, total] { emit channel->job->progressed(done, total); });
}

void JobControl::post(std::function<void()> action) const {
    const std::scoped_lock lock(m_channel->mutex);
    if (!m_channel->job)
        return;
    auto ifStillWanted = [channel = m_channel, action = std::move(action)] {
        if (channel->job)
            action();
    };
    QMetaObject::invokeMethod(m_channel->job, std::move(ifStillWanted), Qt::QueuedConnection);
}

LatestJob::LatestJob(QObject* parent) : QObject(parent) {
    // With one thread for each core, two long jobs would keep the checker waiting.
    constexpr int threadsForAllJobs = 64;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), threadsForAllJobs));
}

LatestJob::~LatestJob() {
    abandon();
}

void LatestJob::hurry() {
    if (m_channel)
        m_channel->stopSource.request_stop();
}

void LatestJob::stop() {
    // Work can't look at its token in the middle of one vast search.
    constexpr std::chrono::milliseconds grace{150};
    hurry();
    QTimer::singleShot(grace, this, [this, stopped = m_channel] {
        if (m_channel == stopped)
            cancel();
    });
}

void LatestJob::cancel() {
    if (!isRunning())
        return;
    abandon();
    emit runningChanged(false);
}

void LatestJob::launch(std::function<Delivery(const JobControl&)> work) {
    const bool wasRunning = isRunning();
    abandon();
    m_channel = std::make_shared<JobChannel>();
    m_channel->job = this;
    QThreadPool::globalInstance()->start([this, control = JobControl(m_channel), work = std::move(work)] {
        Delivery delivery;
        try {
            delivery = work(control);
        } catch (const std::exception& error) {
            delivery = [this, cause = QString::fromUtf8(error.what())] { emit failed(cause); };
        }
        control.post([this, delivery = std::move(delivery)] { finish(delivery); });
    });
    if (!wasRunning)
        emit runningChanged(true);
}

void LatestJob::finish(const Delivery& delivery) {
    abandon();
    delivery();
    // Whoever took the result may have started new work.
    if (!isRunning())
        emit runningChanged(false);
}

void LatestJob::abandon() {
    if (const auto channel = std::exchange(m_channel, nullptr)) {
        channel->stopSource.request_stop();
        const std::scoped_lock lock(channel->mutex);
        channel->job = nullptr;
    }
}

} // namespace plotwright::studio
