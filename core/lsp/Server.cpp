#include "core/lsp/Server.h"

#include "core/lsp/Session.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <ostream>
#include <thread>

namespace plotwright::lsp {
namespace {

/// Hands calls from the thread that reads to the thread that works, and stops work that has lost its point.
class Inbox {
public:
    struct Job {
        std::optional<Call> call; ///< With none, the job is to check the rules.
        std::stop_source stop;
    };

    void add(Call call) {
        const std::scoped_lock lock(m_mutex);
        if (call.method == "$/cancelRequest" && call.id.is_null())
            return cancel(call.params.is_object() ? call.params["id"] : Json());
        if (m_current && !m_current->call && Session::outdatesCheck(call.method))
            m_current->stop.request_stop();
        m_waiting.push_back(std::make_shared<Job>(Job{std::move(call)}));
        m_changed.notify_one();
    }

    void close() {
        const std::scoped_lock lock(m_mutex);
        m_isClosed = true;
        m_changed.notify_one();
    }

    /// Waits for something to do. Null once the inbox is closed and all is done.
    std::shared_ptr<const Job> next(bool needsCheck) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return !m_waiting.empty() || needsCheck || m_isClosed; });
        if (m_waiting.empty()) {
            m_current = needsCheck ? std::make_shared<Job>() : nullptr;
        } else {
            m_current = std::move(m_waiting.front());
            m_waiting.pop_front();
        }
        return m_current;
    }

private:
    void cancel(const Json& id) {
        const auto stopIfMeant = [&](const std::shared_ptr<Job>& job) {
            if (job && job->call && job->call->id == id)
                job->stop.request_stop();
        };
        stopIfMeant(m_current);
        std::ranges::for_each(m_waiting, stopIfMeant);
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::shared_ptr<Job>> m_waiting;
    std::shared_ptr<Job> m_current;
    bool m_isClosed = false;
};

void workThrough(Inbox& inbox, Session& session) {
    while (const auto job = inbox.next(session.needsCheck())) {
        if (job->call)
            session.handle(*job->call, job->stop.get_token());
        else
            session.check(job->stop.get_token());
    }
}

void readInto(Inbox& inbox, std::streambuf& input) {
    FrameReader reader(input);
    while (const std::optional<Frame> frame = reader.next()) {
        std::optional<Call> call = readCall(*frame);
        if (call && call->method == "exit")
            return;
        if (call)
            inbox.add(std::move(*call));
    }
}

} // namespace

bool serve(std::streambuf& input, std::ostream& output, const Disk& disk, std::string version) {
    Session session(disk, std::move(version), [&](const Json& message) {
        output << framed(message.dump(-1, ' ', false, Json::error_handler_t::replace)) << std::flush;
    });
    Inbox inbox;
    {
        // Leaving this block, by an exception too, closes the inbox and waits for the work that is in it.
        const std::jthread worker([&](const std::stop_token& leaving) {
            const std::stop_callback closing(leaving, [&] { inbox.close(); });
            workThrough(inbox, session);
        });
        readInto(inbox, input);
    }
    return session.wasShutDown();
}

} // namespace plotwright::lsp
