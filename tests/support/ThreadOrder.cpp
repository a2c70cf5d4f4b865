// Qt is not built with ThreadSanitizer, which so misses the locks in its thread pool and its event queue. The linker
// sends our calls to those through this file, which reports the order that the locks give, and no more.
//
// The `threads` preset has it ignore memcpy and free, since Qt guards its own with atomics that go unseen too.

#include <QEvent>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

char eventQueue = 0;

bool noteDelivery(void** arguments) {
    if (static_cast<const QEvent*>(arguments[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&eventQueue);
    return false;
}

const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

} // namespace

void start(QThreadPool*, std::function<void()>, int) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void start(QThreadPool* pool, std::function<void()> work, int priority) {
    auto* task = new OrderedTask(pool, std::move(work));
    __tsan_release(task);
    pool->start(task, priority);
}

void destroy(QThreadPool*) asm("__wrap__ZN11QThreadPoolD1Ev");
void reallyDestroy(QThreadPool*) asm("__real__ZN11QThreadPoolD1Ev");
void destroy(QThreadPool* pool) {
    reallyDestroy(pool);
    __tsan_acquire(pool);
}

#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
bool invoke(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);
bool reallyInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) {
    __tsan_release(&eventQueue);
    return reallyInvoke(receiver, slot, type, result);
}

/// QProcess's child shares the parent's memory until it starts its program. The sanitizer would take that for a fork,
/// and stop watching the thread, so this goes round it.
using ChildBody = int (*)(void*);
int reallyClone(ChildBody, void*, int, void*, int*) asm("__clone");
[[gnu::visibility("default")]] int cloneUnseen(ChildBody, void*, int, void*, int*) asm("clone");
int cloneUnseen(ChildBody body, void* stack, int flags, void* argument, int* child) {
    return reallyClone(body, stack, flags, argument, child);
}
