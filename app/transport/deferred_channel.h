#pragma once

#include "transport/channel.h"

namespace gresdeck {

/// Stands for a channel that is opened later. It holds the input back until the command runs, so that neither
/// a refusal nor the account's profile eats it.
class DeferredChannel : public Channel
{
public:
    void write(const QByteArray &bytes) final
    {
        if (m_inner && m_hasBegun)
            m_inner->write(bytes);
        else
            m_input += bytes;
    }

    void closeInput() final
    {
        m_inputEnds = true;
        if (m_inner && m_input.isEmpty() && (m_hasBegun || m_mayEndEarly))
            m_inner->closeInput();
    }

    void resize(PtySize size) final
    {
        m_size = size;
        if (m_inner)
            m_inner->resize(size);
    }

    void setPaused(bool paused) final
    {
        m_isPaused = paused;
        if (m_inner)
            m_inner->setPaused(paused && m_hasBegun);
    }

protected:
    void adopt(std::unique_ptr<Channel> inner)
    {
        m_inner = std::move(inner);
        if (m_size)
            resize(*m_size);
    }

    /// With no input to lose, its end then need not wait. A profile that reads its input goes on.
    void allowEarlyEnd()
    {
        m_mayEndEarly = true;
        if (m_inputEnds)
            closeInput();
    }

    /// The command runs.
    void begin()
    {
        m_hasBegun = true;
        setPaused(m_isPaused);
        if (!m_input.isEmpty())
            write(std::exchange(m_input, {}));
        if (m_inputEnds)
            closeInput();
    }

    bool hasBegun() const { return m_hasBegun; }

    std::unique_ptr<Channel> m_inner;

private:
    QByteArray m_input;
    std::optional<PtySize> m_size;
    bool m_hasBegun = false;
    bool m_inputEnds = false;
    bool m_mayEndEarly = false;
    bool m_isPaused = false;
};

} // namespace gresdeck
