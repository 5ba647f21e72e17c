// Debian's Qt is not built with ThreadSanitizer, which therefore cannot see Qt's locks, and would take all
// that crosses between threads for a race. This tells it of the order that Qt guarantees, and of no other:
// what is posted to a thread comes before its next event, and a pool's task comes after its start().

#include <QCoreApplication>
#include <QMutex>
#include <QThread>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

// thread_sanitizer.cmake reads these lines.
// clang-format off
#define ACTIVATE "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv"
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define DELETE_LATER "_ZN7QObject11deleteLaterEv"
#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
// clang-format on

#define WRAP(symbol, Result, name, ...)                                                                      \
    Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                                    \
    Result name(__VA_ARGS__) asm("__wrap_" symbol);                                                          \
    Result name(__VA_ARGS__)

namespace {

QBasicMutex emitting; // The sanitizer does not see this one either.

bool beforeEvent(void **)
{
    const QMutexLocker lock(&emitting);
    __tsan_acquire(QThread::currentThread());
    return false;
}

const bool isRegistered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

// The signals of these two classes alone cross threads. Qt copies their arguments inside the call.
WRAP(ACTIVATE, void, activate, QObject *sender, const QMetaObject *type, int signal, void **arguments)
{
    const QByteArrayView name(type->className());
    const bool crosses = name == "gresdeck::Relay" || name == "gresdeck::ssh::Worker";
    const QMutexLocker lock(crosses ? &emitting : nullptr);
    activateInQt(sender, type, signal, arguments);
    if (crosses && QCoreApplication::instance())
        __tsan_release(QCoreApplication::instance()->thread());
}

WRAP(INVOKE, bool, invoke, QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
     void *result)
{
    __tsan_release(receiver->thread());
    return invokeInQt(receiver, slot, type, result);
}

WRAP(DELETE_LATER, void, deleteLater, QObject *object)
{
    __tsan_release(object->thread());
    deleteLaterInQt(object);
}

// A pool of one thread also runs its tasks in order, although that thread may be replaced.
WRAP(START, void, start, QThreadPool *pool, std::function<void()> task, int priority)
{
    auto *held = new std::function<void()>(std::move(task));
    __tsan_release(held);
    const auto run = [pool, held, isSerial = pool->maxThreadCount() == 1] {
        __tsan_acquire(held);
        if (isSerial)
            __tsan_acquire(pool);
        (*held)();
        delete held;
        __tsan_release(pool);
    };
    startInQt(pool, run, priority);
}

WRAP(WAIT, bool, waitForDone, QThreadPool *pool, int milliseconds)
{
    const bool isDone = waitForDoneInQt(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

// What these libraries allocate and copy is guarded by locks that cannot be seen.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libQt6Network.so.6\ncalled_from_lib:libQt6DBus."
           "so.6\n"
           "called_from_lib:libQt6Test.so.6\ncalled_from_lib:libglib-2.0.so.0\n";
}
