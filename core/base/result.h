#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace itomaki {

/// A translated sentence that names the cause of a failure.
struct Error
{
    QString message;
    bool isCancel = false; ///< The work was only cancelled, and has changed nothing.
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() { return std::get<T>(m_state); }
    const T &operator*() const { return std::get<T>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

    const Error &error() const { return std::get<Error>(m_state); }
    /// The error's message, or nothing on success.
    QString message() const { return *this ? QString() : error().message; }

private:
    std::variant<T, Error> m_state;
};

/// The outcome of work that yields no value; `return {};` reports success.
using Status = Result<std::monostate>;

} // namespace itomaki
