// Debian's Qt is not built with ThreadSanitizer, which therefore cannot see Qt's locks, and would take all
// that crosses between threads for a race. This tells it of the order that Qt guarantees, and of no other:
// what is posted to a thread comes before its next event, and a pool's task comes after its start().

#include <QCoreApplication>
#include <QMutex>
#include <QThread>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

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

// Qt shares the slot by a count of references. With the lock, the caller's is always the first to go.
WRAP(INVOKE, bool, invoke, QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
     void *result)
{
    const bool crosses = receiver->thread() != QThread::currentThread();
    const QMutexLocker lock(crosses && type != Qt::BlockingQueuedConnection ? &emitting : nullptr);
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
    const auto run = [pool, held] { // Small enough for std::function to allocate nothing.
        __tsan_acquire(held);
        if (pool->maxThreadCount() == 1)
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

// QProcess lends its memory to the child, in which the sanitizer then switches itself off, for both.
using Clone = int(int (*)(void *), void *, int, void *, int *);
Clone cloneApart asm("clone");
int cloneApart(int (*child)(void *), void *stack, int flags, void *argument, int *descriptor)
{
    auto *next = reinterpret_cast<Clone *>(dlsym(RTLD_NEXT, "clone"));
    return next(child, stack, flags & ~CLONE_VM, argument, descriptor);
}

// What these libraries allocate and copy is guarded by locks that cannot be seen. Nor can it be seen when
// Qt lets go of a shared array, which the last owner then frees.
extern "C" const char *__tsan_default_suppressions()
{
    return R"(
called_from_lib:libQt6Core.so.6
called_from_lib:libQt6Network.so.6
called_from_lib:libQt6DBus.so.6
called_from_lib:libQt6Test.so.6
called_from_lib:libglib-2.0.so.0
called_from_lib:libgio-2.0.so.0
called_from_lib:libgobject-2.0.so.0
called_from_lib:libsecret-1.so.0
race:QTypedArrayData<*>::deallocate
)";
}
