#include "gop.h"

#include "engine/base/memory.h"
#include "engine/render/render.h"
#include "uefi/clock.h"
#include "uefi/cpu.h"
#include "uefi/uefi.h"
#include "uefi/write_combining.h"

typedef EFI_GRAPHICS_OUTPUT_PROTOCOL Gop;
#define GOP_GUID ((EFI_GUID)EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID)

enum { MAX_DISPLAYS = 16, MAX_MODES_ASKED = 256, MOST_FAILED_FRAMES = 30, TIMED_ROWS = 16 };
/* A backdrop is sent in pieces that take this long, so that a frame overruns by no more. */
enum { WIPE_STEP_NS = 1000 * 1000 };
enum { SLOW_MB_PER_SECOND = 200, LEAST_GAIN = 2 };

static struct {
    Gop *gop;
    UINT32 firmware_mode;
    Resolution resolution;
    int32_t mode_count;
    Resolution modes[MACHINE_MAX_MODES];
    Renderer *renderer;
    void *layer;
    uint64_t call_ns, pixel_ps;                 /* What a Blt costs. */
    uint64_t plain_pixel_ps, combined_pixel_ps; /* The second is 0 until it has been tried. */
    CombiningWish wish;
    Combining combining;
    uint64_t pixels_sent;
    EFI_STATUS failure;
    int32_t failed_frames;
    bool complete, frame_failed, cursor_was_visible;
} display;

static Resolution resolution_of(const EFI_GRAPHICS_OUTPUT_MODE_INFORMATION *info) {
    if (!info || info->HorizontalResolution < DISPLAY_MIN_PIXELS ||
        info->VerticalResolution < DISPLAY_MIN_PIXELS ||
        info->HorizontalResolution > DISPLAY_MAX_PIXELS ||
        info->VerticalResolution > DISPLAY_MAX_PIXELS)
        return (Resolution){0};
    return (Resolution){(int32_t)info->HorizontalResolution, (int32_t)info->VerticalResolution};
}

static Resolution mode_resolution(UINT32 mode) {
    EFI_GRAPHICS_OUTPUT_MODE_INFORMATION *info = NULL;
    UINTN size = 0;
    if (EFI_ERROR(display.gop->QueryMode(display.gop, mode, &size, &info)))
        return (Resolution){0};
    Resolution resolution = resolution_of(info);
    uefi_free_pool(info);
    return resolution;
}

static UINT32 modes_to_ask(void) {
    return display.gop->Mode->MaxMode < MAX_MODES_ASKED ? display.gop->Mode->MaxMode
                                                        : MAX_MODES_ASKED;
}

/* Lists each size once, from the smallest. */
static void list_modes(void) {
    Resolution *modes = display.modes;
    for (UINT32 mode = 0; mode < modes_to_ask() && display.mode_count < MACHINE_MAX_MODES; mode++) {
        Resolution size = mode_resolution(mode);
        int32_t at = 0;
        while (at < display.mode_count &&
               (modes[at].width != size.width ? modes[at].width < size.width
                                              : modes[at].height < size.height))
            at++;
        if (size.width == 0 || (at < display.mode_count && resolution_equal(modes[at], size)))
            continue;
        memmove(&modes[at + 1], &modes[at], sizeof size * (size_t)(display.mode_count++ - at));
        modes[at] = size;
    }
}

static void send(void *unused, PixelBox area) {
    (void)unused;
    /* edk2 copies the unaligned ends of each row a byte at a time, and on an uncached framebuffer
     * a byte costs as much as 16. */
    area.left &= -4;
    area.right = (int16_t)int_min((area.right + 3) & -4, display.resolution.width);
    EFI_STATUS status = display.gop->Blt(
        display.gop, (EFI_GRAPHICS_OUTPUT_BLT_PIXEL *)render_pixels(display.renderer),
        EfiBltBufferToVideo, (UINTN)area.left, (UINTN)area.top, (UINTN)area.left, (UINTN)area.top,
        (UINTN)(area.right - area.left), (UINTN)(area.bottom - area.top),
        sizeof(uint32_t) * (UINTN)render_stride(display.renderer));
    display.pixels_sent += (uint64_t)pixels_count(area);
    if (EFI_ERROR(status)) {
        display.failure = status;
        display.frame_failed = true;
    }
}

/* Returns the quickest of some Blts, or 0 if all failed. */
static uint64_t time_sending(PixelBox area, int attempts) {
    uint64_t quickest = 0;
    while (attempts--) {
        display.frame_failed = false;
        uint64_t before = clock_ns();
        send(NULL, area);
        uint64_t took = clock_ns() - before + 1;
        if (!display.frame_failed && (quickest == 0 || took < quickest))
            quickest = took;
    }
    return quickest;
}

static void renderer_close(void) {
    write_combining_stop();
    uefi_free(display.renderer, render_size(display.resolution));
    uefi_free(display.layer, render_layer_size(display.resolution));
    display.renderer = display.layer = NULL;
    display.complete = false;
}

/* Times the display, and tells the renderer. Returns false if it takes no Blt. */
static bool time_display(void) {
    PixelBox strip = pixels_at(0, 0, display.resolution.width, TIMED_ROWS);
    uint64_t strip_ns = time_sending(strip, 3);
    /* As tall as a usual rectangle, since each row has a cost of its own. */
    PixelBox sliver = pixels_at(0, 0, 4, TIMED_ROWS);
    uint64_t call_ns = time_sending(sliver, 8);
    if (strip_ns == 0 || call_ns == 0)
        return false;
    display.call_ns = call_ns;
    strip_ns -= strip_ns > 2 * display.call_ns ? display.call_ns : strip_ns / 2;
    display.pixel_ps = strip_ns * 1000 / (uint64_t)pixels_count(strip) + 1;
    /* Gathering and placing one more rectangle costs about half as much again as its call. */
    int32_t call_pixels =
        (int32_t)(display.call_ns * 1000 / display.pixel_ps) - pixels_count(sliver);
    int32_t spare = int_max(call_pixels, 0) * 3 / 2;
    uint64_t step = WIPE_STEP_NS * 1000ULL / display.pixel_ps + 1;
    render_set_presenter(display.renderer, (Presenter){send, NULL, spare, (int32_t)step});
    return true;
}

static int32_t mb_per_second(uint64_t pixel_ps) {
    return (int32_t)(sizeof(uint32_t) * 1000 * 1000 / pixel_ps);
}

/* Returns the bytes of the framebuffer that show, or 0 where it is hidden behind Blt. */
static uint64_t framebuffer_bytes(void) {
    const EFI_GRAPHICS_OUTPUT_PROTOCOL_MODE *mode = display.gop->Mode;
    if (mode->Info->PixelFormat == PixelBltOnly || mode->FrameBufferBase == 0)
        return 0;
    uint64_t bytes =
        (uint64_t)sizeof(uint32_t) * mode->Info->PixelsPerScanLine * mode->Info->VerticalResolution;
    bytes = EFI_SIZE_TO_PAGES(bytes) * EFI_PAGE_SIZE;
    return bytes < mode->FrameBufferSize ? bytes : mode->FrameBufferSize;
}

static void follow_combining_wish(void) {
    bool is_slow = mb_per_second(display.plain_pixel_ps) < SLOW_MB_PER_SECOND;
    bool is_possible = write_combining_exists() && framebuffer_bytes() > 0;
    bool is_forced = display.wish == COMBINE_ANYWAY;
    display.combining = is_slow && is_possible ? COMBINING_POSSIBLE : COMBINING_NEEDLESS;
    if (is_possible && (is_forced || (is_slow && display.wish == COMBINE_IF_FASTER))) {
        bool works =
            write_combining_start(display.gop->Mode->FrameBufferBase, framebuffer_bytes()) &&
            time_display();
        display.combined_pixel_ps = works ? display.pixel_ps : 0;
        bool gains = display.pixel_ps * LEAST_GAIN <= display.plain_pixel_ps;
        display.combining = works && (gains || is_forced) ? COMBINING_ON : COMBINING_FAILED;
    }
    if (display.combining != COMBINING_ON && write_combining_stop())
        time_display();
}

/* Makes a renderer for the current mode. */
static EFI_STATUS renderer_open(void) {
    display.resolution = resolution_of(display.gop->Mode->Info);
    if (display.resolution.width == 0)
        return EFI_UNSUPPORTED;
    void *memory = uefi_allocate_raw(render_size(display.resolution));
    if (!memory)
        return EFI_OUT_OF_RESOURCES;
    display.renderer = render_start(memory, display.resolution);
    if (!time_display()) {
        renderer_close();
        return display.failure;
    }
    display.plain_pixel_ps = display.pixel_ps;
    display.combined_pixel_ps = 0;
    follow_combining_wish();
    display.layer = uefi_allocate_raw(render_layer_size(display.resolution));
    if (display.layer)
        render_set_layer(display.renderer, display.layer);
    return EFI_SUCCESS;
}

static EFI_STATUS try_display(EFI_HANDLE handle, EFI_STATUS so_far) {
    Gop *gop = so_far == EFI_SUCCESS ? NULL : uefi_protocol(handle, GOP_GUID);
    if (!gop || !gop->Mode)
        return so_far;
    display.gop = gop;
    display.firmware_mode = gop->Mode->Mode;
    return renderer_open();
}

static bool has_monitor(EFI_HANDLE handle) {
    const EFI_EDID_ACTIVE_PROTOCOL *edid =
        uefi_protocol(handle, (EFI_GUID)EFI_EDID_ACTIVE_PROTOCOL_GUID);
    return (edid && edid->SizeOfEdid > 0) ||
           uefi_protocol(handle, (EFI_GUID)EFI_SIMPLE_TEXT_OUTPUT_PROTOCOL_GUID);
}

static void describe_failure(EFI_STATUS status, Text *message) {
    if (status == EFI_NOT_FOUND)
        text_add(message, "Firmcade needs a graphics display, and the firmware offers none.\n");
    else if (status == EFI_OUT_OF_RESOURCES)
        text_add(message, "Firmcade has too little memory for a %dx%d picture.\n",
                 display.resolution.width, display.resolution.height);
    else
        text_add(message, "Firmcade cannot draw on this display: %s.\n", uefi_status_text(status));
}

bool gop_start(Text *message) {
    memset(&display, 0, sizeof display);
    if (ST->ConOut && ST->ConOut->Mode && ST->ConOut->Mode->CursorVisible)
        display.cursor_was_visible = !EFI_ERROR(ST->ConOut->EnableCursor(ST->ConOut, FALSE));
    /* The console's own GOP reaches every monitor. Of the others, the first may have none. */
    EFI_HANDLE handles[MAX_DISPLAYS];
    int count = uefi_handles(GOP_GUID, handles, MAX_DISPLAYS);
    EFI_STATUS status = try_display(ST->ConsoleOutHandle, EFI_NOT_FOUND);
    for (int i = 0; i < 2 * count && EFI_ERROR(status); i++)
        if (has_monitor(handles[i % count]) == (i < count))
            status = try_display(handles[i % count], status);
    if (EFI_ERROR(status)) {
        describe_failure(status, message);
        display.gop = NULL;
        return false;
    }
    list_modes();
    return true;
}

void gop_report(Machine *machine) {
    machine->resolution = display.resolution;
    machine->mode_count = display.mode_count;
    memcpy(machine->modes, display.modes, sizeof machine->modes);
    machine->combining = display.combining;
    machine->plain_speed = mb_per_second(display.plain_pixel_ps);
    machine->speed = mb_per_second(display.pixel_ps);
}

void gop_set_combining(CombiningWish wish) {
    display.wish = wish;
    if (display.renderer)
        follow_combining_wish();
}

static EFI_STATUS enter_mode(UINT32 mode) {
    renderer_close();
    EFI_STATUS status = display.gop->SetMode(display.gop, mode);
    return EFI_ERROR(status) ? status : renderer_open();
}

static void describe_modes(Text *text) {
    for (int32_t i = 0; i < display.mode_count; i++)
        text_add(text, " %dx%d", display.modes[i].width, display.modes[i].height);
    text_add(text, "\n");
}

void gop_set_resolution(Resolution wanted, Text *message) {
    UINT32 before = display.gop->Mode->Mode, mode = display.firmware_mode;
    if (wanted.width ? resolution_equal(wanted, display.resolution) : mode == before)
        return;
    if (wanted.width) {
        for (mode = 0; mode < modes_to_ask() && !resolution_equal(mode_resolution(mode), wanted);)
            mode++;
        if (mode == modes_to_ask()) {
            text_add(message, "This display has no %dx%d mode. It has:", wanted.width,
                     wanted.height);
            describe_modes(message);
            return;
        }
    }
    EFI_STATUS status = enter_mode(mode);
    if (!EFI_ERROR(status))
        return;
    text_add(message, "The display could not change its resolution: %s.\n",
             uefi_status_text(status));
    status = enter_mode(before);
    if (EFI_ERROR(status))
        status = renderer_open(); /* Whichever mode the display has been left in. */
    if (EFI_ERROR(status)) {
        display.failure = status;
        display.failed_frames = MOST_FAILED_FRAMES;
    }
}

Scene *gop_scene(void) {
    return render_scene(display.renderer);
}

/* A virtual machine on a busy host can seem slow when it is first timed. */
static void flush(void) {
    uint64_t began = clock_ns(), sent_before = display.pixels_sent;
    render_flush(display.renderer);
    uint64_t expected_ns = (display.pixels_sent - sent_before) * display.pixel_ps / 1000;
    if (expected_ns > WIPE_STEP_NS && (clock_ns() - began) * 4 < expected_ns &&
        !display.frame_failed)
        time_display();
}

void gop_present(uint64_t deadline_ns) {
    Renderer *renderer = display.renderer;
    bool complete = false;
    uint64_t sent_before = display.pixels_sent;
    display.frame_failed = false;
    render_submit(renderer);
    do
        complete = !render_band(renderer);
    while (!complete &&
           clock_ns() + (uint64_t)render_unsent(renderer) * display.pixel_ps / 1000 < deadline_ns);
    flush();
    if (display.combining == COMBINING_ON)
        cpu_barrier(); /* Sends what the processor is still gathering. */
    if (display.frame_failed) {
        display.failed_frames++;
        render_forget(renderer);
    } else if (display.pixels_sent != sent_before) {
        display.failed_frames = 0;
    }
    display.complete = complete && !display.frame_failed;
}

bool gop_is_complete(void) {
    return display.complete;
}

bool gop_keeps_up(void) {
    return !display.frame_failed && render_front_is_complete(display.renderer);
}

uint64_t gop_pixels_sent(void) {
    return display.pixels_sent;
}

void gop_send_all(void) {
    send(NULL, pixels_at(0, 0, display.resolution.width, display.resolution.height));
}

bool gop_failed(Text *message) {
    if (display.failed_frames < MOST_FAILED_FRAMES)
        return false;
    describe_failure(display.failure, message);
    return true;
}

static void describe_combining(Text *text) {
    if (display.combined_pixel_ps)
        text_add(text, "Write-combining: %s; %d MB/s without it and %d MB/s with it\n",
                 display.combining == COMBINING_ON ? "on" : "off",
                 mb_per_second(display.plain_pixel_ps), mb_per_second(display.combined_pixel_ps));
    else if (display.combining == COMBINING_POSSIBLE)
        text_add(text, "Write-combining: off, and may speed up this display\n");
    else if (display.combining == COMBINING_FAILED || display.wish == COMBINE_ANYWAY)
        text_add(text, "Write-combining: not possible on this PC\n");
}

void gop_describe(Text *text) {
    describe_combining(text);
    if (!display.layer)
        text_add(text, "Backdrops: off, for want of memory\n");
    text_add(text, "Display: %dx%d; a Blt takes %u ns and sends %u MB/s\nModes:",
             display.resolution.width, display.resolution.height, (unsigned)display.call_ns,
             (unsigned)mb_per_second(display.pixel_ps));
    describe_modes(text);
}

void gop_stop(void) {
    Gop *gop = display.gop;
    renderer_close();
    if (gop) {
        /* A second try, since the next program may know no other mode. */
        for (int attempt = 0; attempt < 2 && gop->Mode->Mode != display.firmware_mode; attempt++)
            gop->SetMode(gop, display.firmware_mode);
        /* ClearScreen drops some large displays to 1024x768, so a fill clears the console. */
        Resolution size = resolution_of(gop->Mode->Info);
        if (size.width)
            gop->Blt(gop, &(EFI_GRAPHICS_OUTPUT_BLT_PIXEL){0}, EfiBltVideoFill, 0, 0, 0, 0,
                     (UINTN)size.width, (UINTN)size.height, 0);
        if (ST->ConOut)
            ST->ConOut->SetCursorPosition(ST->ConOut, 0, 0);
    }
    if (ST->ConOut && display.cursor_was_visible)
        ST->ConOut->EnableCursor(ST->ConOut, TRUE);
    memset(&display, 0, sizeof display);
}
