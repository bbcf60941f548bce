/* Logs the search of a C or C++ program. `log.rs` has the format.
 *
 * Neither language can list the fields of a struct, so one is logged as the integers in its bytes.
 * Only one header is included, since a program may reuse any name of the others. */

#include <stdio.h>

enum { LOCKSTEP_MAX_EVENTS = 1500000, LOCKSTEP_MAX_BYTES = 300000, LOCKSTEP_MAX_OBJECT = 2048 };
enum { LOCKSTEP_MAX_SITES = 256, LOCKSTEP_TEXT = 1 << 15, LOCKSTEP_STACK = 1 << 22, LOCKSTEP_HASHES = 1 << 16 };

/* The text of each open call is on this stack, and the one that is being written is on top. */
static char lockstep_stack[LOCKSTEP_STACK];
static int lockstep_top, lockstep_end, lockstep_events, lockstep_written, lockstep_is_cut, lockstep_line;
static unsigned long long lockstep_logged[LOCKSTEP_HASHES];

/* Where the text of a call is, and a hash of it. */
typedef struct { int start, length; unsigned long long hash; } lockstep_call;
static lockstep_call lockstep_callers[LOCKSTEP_MAX_SITES];
/* What is put back when a call returns. */
typedef struct { int site, top; lockstep_call caller; } lockstep_frame;

static inline void lockstep_add(char glyph) {
    if (lockstep_end - lockstep_top < LOCKSTEP_TEXT) lockstep_stack[lockstep_end++] = glyph;
}

/* Each item is followed by a comma, and a list drops its last one. */
static inline void lockstep_close(void) {
    if (lockstep_stack[lockstep_end - 1] == ',') lockstep_end--;
    lockstep_add(']');
    lockstep_add(',');
}

static inline void lockstep_number(int number) {
    char digits[12];
    int count = 0;
    unsigned rest = number < 0 ? 0u - (unsigned)number : (unsigned)number;
    if (number < 0) lockstep_add('-');
    do digits[count++] = (char)('0' + rest % 10); while (rest /= 10);
    while (count > 0) lockstep_add(digits[--count]);
    lockstep_add(',');
}

static inline int lockstep_int_at(const void *bytes) {
    int number;
    __builtin_memcpy(&number, bytes, sizeof number); /* NOLINT(clang-analyzer-security.*): the size is its own. */
    return number;
}

/* Logs an object as its integers. A large one that has text in it may hold a board, so its bytes follow. */
static inline void lockstep_bytes(const void *object, size_t size) {
    const signed char *bytes = (const signed char *)object;
    int has_text = 0;
    size_t at;
    if (size == 1 || size == sizeof(int)) {
        lockstep_number(size == 1 ? *bytes : lockstep_int_at(bytes));
        return;
    }
    if (size > LOCKSTEP_MAX_OBJECT) size = 0;
    lockstep_add('[');
    lockstep_add('[');
    for (at = 0; at + sizeof(int) <= size; at += sizeof(int)) {
        int number = lockstep_int_at(bytes + at);
        /* An address or four characters are no coordinate, and are long to write. */
        if (number < -99999 || number > 99999) {
            has_text |= size >= 64;
            number = -9;
        }
        lockstep_number(number);
    }
    lockstep_close();
    lockstep_add('[');
    for (at = 0; has_text && at < size; at++) lockstep_number(bytes[at]);
    lockstep_close();
    lockstep_close();
}

static inline int lockstep_has_room(void) {
    int is_full = lockstep_written > LOCKSTEP_MAX_BYTES || lockstep_top + LOCKSTEP_TEXT > LOCKSTEP_STACK;
    if (!lockstep_is_cut && (is_full || ++lockstep_events > LOCKSTEP_MAX_EVENTS)) {
        lockstep_is_cut = 1;
        printf("@lockstep cut\n");
        fflush(stdout);
    }
    lockstep_end = lockstep_top;
    return !lockstep_is_cut;
}

/* Each line is flushed, so that the output of `cout` cannot land inside one. */
static inline void lockstep_write(int site) {
    lockstep_written += printf("@lockstep %d %.*s\n", site, lockstep_end - lockstep_top - 1, lockstep_stack + lockstep_top);
    fflush(stdout);
}

static inline void lockstep_at(int line) { lockstep_line = line; }

static inline int lockstep_is_new(unsigned long long hash) {
    unsigned long long place = hash >> 32;
    while (lockstep_logged[place % LOCKSTEP_HASHES] && lockstep_logged[place % LOCKSTEP_HASHES] != hash) place++;
    if (lockstep_logged[place % LOCKSTEP_HASHES]) return 0;
    lockstep_logged[place % LOCKSTEP_HASHES] = hash;
    return 1;
}

/* Logs the call whose arguments have just been written, unless the log is cut. */
static inline lockstep_frame lockstep_push(int site) {
    lockstep_frame frame = {site % LOCKSTEP_MAX_SITES, lockstep_top, lockstep_callers[site % LOCKSTEP_MAX_SITES]};
    lockstep_call own = {lockstep_top, 0, 0};
    int at;
    if (lockstep_is_cut) return frame;
    lockstep_close();
    own.length = lockstep_end - lockstep_top - 1;
    for (at = own.start; at < lockstep_end; at++) own.hash = (own.hash + (unsigned char)lockstep_stack[at]) * 0x9E3779B97F4A7C15ULL;
    if (lockstep_is_new(((frame.caller.hash + (unsigned)site) * 31 + (unsigned)lockstep_line) * 0x9E3779B97F4A7C15ULL ^ own.hash)) {
        const char *caller = frame.caller.length ? lockstep_stack + frame.caller.start : "[]";
        int length = frame.caller.length ? frame.caller.length : 2;
        lockstep_written += printf("@lockstep %d [%d,%.*s,%.*s]\n", site, lockstep_line, length, caller, own.length, lockstep_stack + own.start);
        fflush(stdout);
    }
    lockstep_line = 0;
    lockstep_top = lockstep_end;
    lockstep_callers[frame.site] = own;
    return frame;
}

static inline void lockstep_pop(lockstep_frame *frame) {
    lockstep_top = frame->top;
    lockstep_callers[frame->site] = frame->caller;
}

#define lockstep_enter(site, show_all) \
    __attribute__((cleanup(lockstep_pop))) lockstep_frame lockstep_own = \
        (lockstep_has_room() && (lockstep_add('['), show_all), lockstep_push(site))

#ifdef __cplusplus

template <class T> void lockstep_show(const T &value);

/* Where the type suits one of those that take an `int`, it wins over the one that takes a `long`. */
template <class T> auto lockstep_pick(const T &list, int) -> decltype(list.begin() != list.end(), void()) {
    int start = lockstep_end;
    lockstep_add('[');
    for (const auto &item : list) lockstep_show(item);
    if (lockstep_end - start > LOCKSTEP_TEXT / 8) lockstep_end = start + 1;
    lockstep_close();
}
template <class T> auto lockstep_pick(const T &pair, int) -> decltype(typename T::first_type(pair.first), void()) {
    lockstep_add('[');
    lockstep_show(pair.first);
    lockstep_show(pair.second);
    lockstep_close();
}
template <class T> auto lockstep_pick(T *const &pointer, int) -> decltype(static_cast<int T::*>(nullptr), void()) {
    lockstep_bytes(pointer, pointer ? sizeof *pointer : 0);
}
template <class T> void lockstep_pick(const T &object, long) { lockstep_bytes(&object, sizeof object); }

template <class T> void lockstep_show(const T &value) { lockstep_pick(value, 0); }

template <class T> T lockstep_note(int site, T &&value) {
    if (lockstep_has_room()) {
        lockstep_show(value);
        lockstep_write(site);
    }
    return static_cast<T &&>(value);
}

template <class Queue> typename Queue::value_type lockstep_put(int site, const Queue &, typename Queue::value_type value) {
    return lockstep_note(site, value);
}

template <class Queue, class... Parts> typename Queue::value_type lockstep_make(int site, const Queue &queue, Parts &&...parts) {
    return lockstep_put(site, queue, typename Queue::value_type(static_cast<Parts &&>(parts)...));
}

#else

#define lockstep_show(value) lockstep_bytes(&(value), sizeof(value))
#define lockstep_log(site, value) (lockstep_has_room() && (lockstep_show(value), lockstep_write(site), 0))
#define lockstep_note(site, ...) \
    ({ __auto_type lockstep_value = (__VA_ARGS__); lockstep_log(site, lockstep_value); lockstep_value; })
#define lockstep_read(site, ...) \
    (*({ __auto_type lockstep_place = &(__VA_ARGS__); lockstep_log(site, *lockstep_place); lockstep_place; }))

#endif
