// Compiler differences that the public headers hide. Names that end in an underscore are not API.
#ifndef COYOTE_DETAIL_MACROS_H
#define COYOTE_DETAIL_MACROS_H

#if defined(__GNUC__) && !defined(_WIN32)
#define CY_EXPORT_PUSH_ _Pragma("GCC visibility push(default)")
#define CY_EXPORT_POP_ _Pragma("GCC visibility pop")
#else
#define CY_EXPORT_PUSH_
#define CY_EXPORT_POP_
#endif

// The libraries are built with hidden symbols, so what stands between these two is all that they export.
#ifdef __cplusplus
#define CY_BEGIN_API \
    extern "C" { \
    CY_EXPORT_PUSH_
#define CY_END_API \
    CY_EXPORT_POP_ \
    }
#else
#define CY_BEGIN_API CY_EXPORT_PUSH_
#define CY_END_API CY_EXPORT_POP_
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define CY_PRINTF_(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define CY_PRINTF_(text, first) __attribute__((format(printf, text, first)))
#else
#define CY_PRINTF_(text, first)
#endif

#ifdef __GNUC__
#define CY_MAYBE_UNUSED_ __attribute__((unused))
#else
#define CY_MAYBE_UNUSED_
#endif

#define CY_RESULT_CONSTANT_(name) CY_##name,

// CY_VALUE_ is the address of a temporary, for passing a struct that is written in place.
// CY_READ_ casts to a pointer that is const when the world is. CY_GET_ then only reads the component.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names
#ifdef __cplusplus
template <typename T> inline const T* cy_address_(const T& value) {
    return &value;
}
template <typename T, typename World> inline T* cy_read_(World*, void* data) {
    return static_cast<T*>(data);
}
template <typename T, typename World> inline const T* cy_read_(const World*, const void* data) {
    return static_cast<const T*>(data);
}
template <typename World, typename Actor, typename Type>
inline void* cy_get_(World* world, Actor actor, Type type) {
    return cy_component_get(world, actor, type);
}
template <typename World, typename Actor, typename Type>
inline const void* cy_get_(const World* world, Actor actor, Type type) {
    return cy_component_read(world, actor, type);
}
#define CY_GET_(world, actor, type) cy_get_(world, actor, type)
#define CY_VALUE_(Type, ...) cy_address_(Type{__VA_ARGS__})
#define CY_READ_(world, Type, data) cy_read_<Type>(world, data)
#else
#define CY_GET_(world, actor, type) \
    _Generic((world), const cy_world* : cy_component_read, default : cy_component_get)(world, actor, type)
#define CY_VALUE_(Type, ...) (&(const Type){__VA_ARGS__})
#define CY_READ_(world, Type, data) \
    _Generic((world), const cy_world* : (const Type*)(data), default : (Type*)(data))
#endif
// NOLINTEND(bugprone-macro-parentheses)

#endif
