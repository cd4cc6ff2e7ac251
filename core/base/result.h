#pragma once

#include <QString>

#include <type_traits>
#include <utility>
#include <variant>

namespace itomaki {

/// A translated sentence that names the cause of a failure.
struct Error
{
    QString message;
    bool isCancel = false; ///< The work was only cancelled, and has changed nothing.
};

/// A value, or the reason why there is none. It has no default, which could pass for a success.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() { return std::get<T>(m_state); }
    const T &operator*() const { return std::get<T>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

    const Error &error() const { return std::get<Error>(m_state); }
    bool isCancelled() const { return !*this && error().isCancel; }
    /// The error's message, or nothing on success.
    QString message() const { return *this ? QString() : error().message; }

private:
    std::variant<T, Error> m_state;
};

/// The outcome of work that yields no value.
using Status = Result<std::monostate>;

inline Status ok()
{
    return std::monostate();
}

template <typename T>
constexpr bool isResult = false;
template <typename T>
constexpr bool isResult<Result<T>> = true;

/// Calls a function, and makes a Result of whatever it returns.
template <typename Function, typename Argument>
auto resultOf(Function &function, Argument &argument)
{
    using Value = std::invoke_result_t<Function &, Argument &>;
    if constexpr (std::is_void_v<Value>) {
        function(argument);
        return ok();
    } else {
        return std::conditional_t<isResult<Value>, Value, Result<Value>>(function(argument));
    }
}

} // namespace itomaki
