#include "decode/pad_mappings.h"

#include "engine/base/memory.h"
#include "pad_mappings_data.h"

enum { GUID_DIGITS = 32, BUS_USB = 3, LONGEST_NAME = 13 };
/* Linux sets this bit of the version where its driver has reordered the buttons. */
enum { VERSION_REORDERED = 0x8000 };

typedef struct Span {
    const uint8_t *at, *end;
} Span;

typedef enum Platform { PLATFORM_OTHER, PLATFORM_MAC, PLATFORM_WINDOWS, PLATFORM_LINUX } Platform;

typedef struct Line {
    PadMapping mapping;
    Platform platform;
    bool by_label; /* It follows Nintendo's letters, not the positions. */
    bool for_name; /* It is meant for one of the pads that share the model, known by its name. */
} Line;

typedef struct Name {
    char text[LONGEST_NAME + 1];
    uint8_t length, target;
    bool is_axis; /* Its halves are `target` and the next. */
} Name;

#define BUTTON(text, target)                                                                       \
    { text, sizeof(text) - 1, target, false }
#define AXIS(text, target)                                                                         \
    { text, sizeof(text) - 1, target, true }
/* In the order in which most lines have them. */
static const Name NAMES[] = {
    BUTTON("a", GAMEPAD_SOUTH),
    BUTTON("b", GAMEPAD_EAST),
    BUTTON("back", GAMEPAD_SELECT),
    BUTTON("dpdown", GAMEPAD_DOWN),
    BUTTON("dpleft", GAMEPAD_LEFT),
    BUTTON("dpright", GAMEPAD_RIGHT),
    BUTTON("dpup", GAMEPAD_UP),
    BUTTON("guide", GAMEPAD_GUIDE),
    BUTTON("leftshoulder", GAMEPAD_LEFT_SHOULDER),
    BUTTON("leftstick", GAMEPAD_LEFT_CLICK),
    BUTTON("lefttrigger", GAMEPAD_LEFT_TRIGGER),
    AXIS("leftx", GAMEPAD_STICK_LEFT),
    AXIS("lefty", GAMEPAD_STICK_UP),
    BUTTON("rightshoulder", GAMEPAD_RIGHT_SHOULDER),
    BUTTON("rightstick", GAMEPAD_RIGHT_CLICK),
    BUTTON("righttrigger", GAMEPAD_RIGHT_TRIGGER),
    AXIS("rightx", PAD_RIGHT_STICK),
    AXIS("righty", PAD_RIGHT_STICK + 2),
    BUTTON("start", GAMEPAD_START),
    BUTTON("x", GAMEPAD_WEST),
    BUTTON("y", GAMEPAD_NORTH),
};

static Span trimmed(Span span) {
    while (span.at < span.end && *span.at <= ' ')
        span.at++;
    while (span.at < span.end && span.end[-1] <= ' ')
        span.end--;
    return span;
}

/* Takes what comes before the separator, or everything, off the rest. */
static Span take_until(Span *rest, uint8_t separator) {
    const uint8_t *start = rest->at, *at = start;
    while (at < rest->end && *at != separator)
        at++;
    rest->at = at < rest->end ? at + 1 : at;
    return trimmed((Span){start, at});
}

static Span take_line(Span *rest) {
    const uint8_t *start = rest->at, *at = start;
    while (at < rest->end && (*at > '\r' || (*at != '\n' && *at != '\r')))
        at++;
    rest->at = at < rest->end ? at + 1 : at;
    if (rest->at < rest->end && *at == '\r' && *rest->at == '\n')
        rest->at++;
    return trimmed((Span){start, at});
}

static bool take(Span *span, uint8_t character) {
    bool found = span->at < span->end && *span->at == character;
    span->at += found;
    return found;
}

static bool starts_with(Span span, const char *text) {
    while (*text && take(&span, (uint8_t)*text))
        text++;
    return !*text;
}

static bool equals(Span span, const char *text) {
    return starts_with(span, text) && (size_t)(span.end - span.at) == strlen(text);
}

static bool take_number(Span *span, uint8_t *number) {
    const uint8_t *start = span->at;
    uint32_t value = 0;
    while (span->at < span->end && *span->at >= '0' && *span->at <= '9' && value <= UINT8_MAX)
        value = value * 10 + *span->at++ - '0';
    *number = (uint8_t)value;
    return span->at > start && value <= UINT8_MAX;
}

/* Reads b3, h0.4, a2, +a2, -a2 or a2~. Some of SDL's own lines leave a value empty. */
static bool read_input(Span value, PadInput *input) {
    *input = (PadInput){0};
    if (value.at == value.end)
        return true;
    bool below = take(&value, '-'), half = below || take(&value, '+');
    uint8_t letter = value.at < value.end ? *value.at++ : 0, ways = 0;
    if (!take_number(&value, &input->index))
        return false;
    bool inverted = take(&value, '~');
    if (letter == 'b') {
        input->kind = PAD_INPUT_BUTTON;
    } else if (letter == 'a' && half) {
        input->kind = below != inverted ? PAD_INPUT_BELOW : PAD_INPUT_ABOVE;
    } else if (letter == 'a') {
        input->kind = inverted ? PAD_INPUT_FALLING : PAD_INPUT_RISING;
    } else if (letter == 'h' && take(&value, '.') && take_number(&value, &ways)) {
        input->kind = input->index == 0 ? PAD_INPUT_HAT : PAD_INPUT_NONE;
        input->index = (uint8_t)((ways & 1) << GAMEPAD_UP | (ways >> 1 & 1) << GAMEPAD_RIGHT |
                                 (ways >> 2 & 1) << GAMEPAD_DOWN | (ways >> 3 & 1) << GAMEPAD_LEFT);
    } else {
        return false;
    }
    return value.at == value.end;
}

/* The search begins after the last name found, which is what makes a large file quick. */
static const Name *find_name(Span key, int32_t *next) {
    for (int32_t tries = 0; tries < COUNT_OF(NAMES); tries++) {
        const Name *name = &NAMES[*next];
        *next = *next + 1 < COUNT_OF(NAMES) ? *next + 1 : 0;
        if (name->length == key.end - key.at && starts_with(key, name->text))
            return name;
    }
    return NULL;
}

/* Any other name, such as a paddle or one from a later SDL, is of no use here and no mistake. */
static void read_note(Span key, Span value, Line *line) {
    if (equals(key, "platform"))
        line->platform = equals(value, "Linux")      ? PLATFORM_LINUX
                         : equals(value, "Windows")  ? PLATFORM_WINDOWS
                         : starts_with(value, "Mac") ? PLATFORM_MAC
                                                     : PLATFORM_OTHER;
    else if (equals(key, "hint"))
        line->by_label = starts_with(value, "SDL_GAMECONTROLLER_USE_BUTTON_LABELS");
    else if (equals(key, "crc"))
        line->for_name = true;
}

static void bind(PadMapping *mapping, const Name *name, int32_t sign, PadInput input) {
    PadInput *targets = &mapping->inputs[name->target];
    if (!name->is_axis || sign) {
        targets[name->is_axis && sign > 0] = input;
    } else if (input.kind == PAD_INPUT_RISING || input.kind == PAD_INPUT_FALLING) {
        bool falls = input.kind == PAD_INPUT_FALLING;
        targets[falls] = (PadInput){PAD_INPUT_BELOW, input.index};
        targets[!falls] = (PadInput){PAD_INPUT_ABOVE, input.index};
    }
}

/* Reads what follows the GUID: the pad's name, and at least one control. */
static bool read_fields(Span rest, Line *line) {
    *line = (Line){.platform = PLATFORM_LINUX};
    int32_t next_name = 0, controls = 0;
    take_until(&rest, ',');
    while (rest.at < rest.end) {
        Span value = take_until(&rest, ',');
        if (value.at == value.end)
            continue;
        Span key = take_until(&value, ':');
        if (key.end == value.end)
            return false;
        value = trimmed(value);
        int32_t sign = take(&key, '+') ? 1 : -take(&key, '-');
        const Name *name = find_name(key, &next_name);
        PadInput input;
        if (!name) {
            read_note(key, value, line);
            continue;
        }
        if (!read_input(value, &input))
            return false;
        bind(&line->mapping, name, sign, input);
        controls++;
    }
    return controls > 0;
}

/* Reads a GUID as eight little-endian words. */
static bool read_guid(Span text, uint16_t words[8]) {
    memset(words, 0, 8 * sizeof *words);
    if (text.end - text.at != GUID_DIGITS)
        return equals(text, "xinput") || equals(text, "hidapi") || equals(text, "default");
    for (int at = 0; at < GUID_DIGITS; at++) {
        uint8_t lower = text.at[at] | 0x20;
        bool is_digit = text.at[at] >= '0' && text.at[at] <= '9';
        if (!is_digit && (lower < 'a' || lower > 'f'))
            return false;
        words[at / 4] |=
            (uint16_t)((is_digit ? lower - '0' : lower - 'a' + 10) << (at % 4 ^ 1) * 4);
    }
    return true;
}

/* Returns 0 for a GUID of another bus, or of a driver that numbers the buttons its own way. */
static uint32_t usb_model_of(const uint16_t words[8]) {
    if (words[0] == BUS_USB && !words[3] && !words[5] && !(words[6] & VERSION_REORDERED) &&
        !words[7])
        return (uint32_t)words[2] << 16 | words[4];
    bool is_old_windows_guid = words[5] == 0x4950 && words[6] == 0x5644; /* They spell PIDVID. */
    return is_old_windows_guid ? (uint32_t)words[0] << 16 | words[1] : 0;
}

static void swap(PadInput *one, PadInput *other) {
    PadInput kept = *one;
    *one = *other;
    *other = kept;
}

/* Windows and macOS count buttons as Linux does, but not always axes. Of equal lines the last
 * wins, as in SDL, so that a player can add one at the end. */
static bool find_in(MappingText text, uint32_t model, uint16_t hid_version, PadMapping *mapping) {
    int32_t best = -1;
    for (Span rest = {text.bytes, text.bytes + text.size}; rest.at < rest.end;) {
        Span fields = take_line(&rest);
        uint16_t words[8];
        Line line;
        if (!read_guid(take_until(&fields, ','), words) || usb_model_of(words) != model ||
            !read_fields(fields, &line) || line.platform == PLATFORM_OTHER)
            continue;
        enum { USUAL_VERSION = 0x0110 };
        int32_t version_fit = words[6] == hid_version ? 2 : words[6] >= USUAL_VERSION;
        int32_t rank = (int32_t)line.platform << 4 | version_fit << 2 |
                       !(line.for_name || words[1]) << 1 | !line.by_label;
        if (rank < best)
            continue;
        best = rank;
        *mapping = line.mapping;
        if (line.by_label) {
            swap(&mapping->inputs[GAMEPAD_SOUTH], &mapping->inputs[GAMEPAD_EAST]);
            swap(&mapping->inputs[GAMEPAD_WEST], &mapping->inputs[GAMEPAD_NORTH]);
        }
    }
    return best >= 0;
}

bool pad_mappings_find(MappingText added, uint32_t model, uint16_t hid_version,
                       PadMapping *mapping) {
    MappingText built_in = {(const uint8_t *)PAD_MAPPINGS, sizeof PAD_MAPPINGS - 1};
    return model && ((added.size && find_in(added, model, hid_version, mapping)) ||
                     find_in(built_in, model, hid_version, mapping));
}

MappingCount pad_mappings_count(MappingText text) {
    MappingCount count = {0};
    Span rest = {text.bytes, text.size ? text.bytes + text.size : text.bytes};
    for (int32_t number = 1; rest.at < rest.end; number++) {
        Span fields = take_line(&rest);
        uint16_t words[8];
        Line line;
        if (fields.at == fields.end || *fields.at == '#')
            continue;
        if (read_guid(take_until(&fields, ','), words) && read_fields(fields, &line))
            count.read++;
        else if (count.skipped++ == 0)
            count.first_skipped_line = number;
    }
    return count;
}

MappingText pad_mappings_prepare(uint8_t *bytes, size_t size) {
    if (size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0)
        return (MappingText){bytes + 3, size - 3};
    if (size < 2 || bytes[0] < 0xfe || bytes[1] < 0xfe)
        return (MappingText){bytes, size};
    size_t low = bytes[0] == 0xfe, length = 0;
    for (size_t at = 2; at + 1 < size; at += 2)
        bytes[length++] = bytes[at + !low] ? '?' : bytes[at + low];
    return (MappingText){bytes, length};
}
