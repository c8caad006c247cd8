/* Displays behind GOP. Only Blt reaches them: their framebuffer's address is a wild one. */
#include "tests/firmware/fake/inside.h"

typedef EFI_GRAPHICS_OUTPUT_PROTOCOL Gop;
typedef EFI_GRAPHICS_OUTPUT_MODE_INFORMATION ModeInfo;

enum { MODE_COUNT = 3, FIRMWARE_MODE = 1, BLT_NS = 3000, UNDRAWN = 0x5A5A5A5A };

static Gop lit, unplugged;
static EFI_GRAPHICS_OUTPUT_PROTOCOL_MODE mode;
static uint32_t *pixels;
static bool dark;

static Resolution size_of(UINT32 number) {
    return (Resolution[MODE_COUNT]){{640, 480}, pc.resolution, {800, 600}}[number];
}

Resolution display_resolution(void) {
    return size_of(mode.Mode);
}

static size_t pixel_count(void) {
    return (size_t)display_resolution().width * (size_t)display_resolution().height;
}

uint64_t display_bytes(void) {
    return EFI_SIZE_TO_PAGES(pixel_count() * sizeof *pixels) * EFI_PAGE_SIZE;
}

bool display_combines(void) {
    return paging_combines(FRAMEBUFFER_BASE) &&
           paging_combines(FRAMEBUFFER_BASE + display_bytes() - 1);
}

static ModeInfo info_of(UINT32 number) {
    Resolution size = size_of(number);
    UINT32 stride = pc.display == DISPLAY_FALSE_STRIDE ? size.height : size.width;
    return (ModeInfo){.HorizontalResolution = (UINT32)size.width,
                      .VerticalResolution = (UINT32)size.height,
                      .PixelFormat = PixelBlueGreenRedReserved8BitPerColor,
                      .PixelsPerScanLine = stride};
}

static bool mode_has(DisplayFault fault) {
    return pc.display == fault && mode.Mode != FIRMWARE_MODE;
}

static void enter_mode(UINT32 number) {
    free(mode.Info);
    free(pixels);
    mode = (EFI_GRAPHICS_OUTPUT_PROTOCOL_MODE){MODE_COUNT, number, malloc(sizeof(ModeInfo)),
                                               sizeof(ModeInfo), 0xAFAFAFAF0000};
    if (pc.paging != PAGING_NONE) {
        mode.FrameBufferBase = FRAMEBUFFER_BASE;
        mode.FrameBufferSize = 64 << 20;
    }
    *mode.Info = mode_has(DISPLAY_MODES_NO_SIZE) ? (ModeInfo){0} : info_of(number);
    pixels = malloc(pixel_count() * sizeof *pixels);
    memset(pixels, UNDRAWN & 0xFF, pixel_count() * sizeof *pixels);
    dark = mode_has(DISPLAY_MODES_DARK);
}

static EFI_STATUS EFIAPI query_mode(Gop *gop, UINT32 number, UINTN *size, ModeInfo **info) {
    (void)gop;
    require(number < MODE_COUNT, "QueryMode of a mode that is not listed");
    if (call_fails("QueryMode", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    *size = sizeof **info;
    *info = pool_allocate(*size);
    **info = info_of(number);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI set_mode(Gop *gop, UINT32 number) {
    (void)gop;
    require(number < MODE_COUNT, "SetMode of a mode that is not listed");
    if (call_fails("SetMode", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    require(!paging_combines(FRAMEBUFFER_BASE), "SetMode with write-combining on");
    time_pass(MS(100));
    dark = pc.display == DISPLAY_MODES_REFUSED && number != FIRMWARE_MODE;
    if (dark)
        return EFI_DEVICE_ERROR;
    enter_mode(number);
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI blt(Gop *gop, EFI_GRAPHICS_OUTPUT_BLT_PIXEL *buffer,
                             EFI_GRAPHICS_OUTPUT_BLT_OPERATION operation, UINTN from_x,
                             UINTN from_y, UINTN x, UINTN y, UINTN width, UINTN height,
                             UINTN delta) {
    UINTN columns = (UINTN)display_resolution().width, rows = (UINTN)display_resolution().height;
    bool fills = operation == EfiBltVideoFill;
    require(fills || operation == EfiBltBufferToVideo, "a Blt that reads the screen");
    require(width && height, "an empty Blt");
    require(x < columns && width <= columns - x && y < rows && height <= rows - y,
            "a Blt off the screen");
    require(fills || delta >= (from_x + width) * sizeof *buffer, "a Blt without its Delta");
    if (call_fails("Blt", TPL_NOTIFY) || mode_has(DISPLAY_MODES_NO_BLT))
        return EFI_DEVICE_ERROR;
    for (UINTN row = 0; gop == &lit && row < height; row++) {
        uint32_t *to = &pixels[(y + row) * columns + x];
        if (!fills)
            memcpy(to, (uint8_t *)(buffer + from_x) + (from_y + row) * delta, width * sizeof *to);
        else if (row > 0)
            memcpy(to, to - columns, width * sizeof *to);
        else
            for (UINTN column = 0; column < width; column++)
                memcpy(to + column, buffer, sizeof *to);
    }
    EFI_TPL level = level_raise(TPL_NOTIFY); /* As edk2 does, so a long Blt holds keys up. */
    uint64_t speed =
        display_combines() ? pc.combined_bytes_per_second : pc.display_bytes_per_second;
    time_pass(BLT_NS + width * height * sizeof *buffer * MS(1000) / speed);
    level_restore(level);
    return EFI_SUCCESS;
}

bool display_shows_picture(void) {
    enum { STRIDE = 7, LEAST_SHADES = 8 };
    uint64_t greens = 0;
    for (size_t at = 0, count = pixel_count(); at < count; at += STRIDE) {
        if (pixels[at] == UNDRAWN)
            return false;
        greens |= (uint64_t)1 << (pixels[at] >> 10 & 63);
    }
    return !dark && __builtin_popcountll(greens) >= LEAST_SHADES;
}

uint32_t display_digest(void) {
    uint32_t digest = 0;
    for (size_t at = 0, count = pixel_count(); at < count; at++)
        digest = digest * 31 + pixels[at];
    return digest;
}

void display_start(void) {
    static EFI_EDID_ACTIVE_PROTOCOL no_monitor, monitor = {.SizeOfEdid = 128};
    const EFI_GUID *gop = GUID(EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID);
    lit = unplugged = (Gop){query_mode, set_mode, blt, &mode};
    enter_mode(FIRMWARE_MODE);
    if (pc.display == DISPLAY_NONE)
        return;
    if (pc.display == DISPLAY_FIRST_DARK || pc.display == DISPLAY_FIRST_DARK_ALONE)
        protocol_add(protocol_add(NULL, gop, &unplugged), GUID(EFI_EDID_ACTIVE_PROTOCOL_GUID),
                     &no_monitor);
    protocol_add(protocol_add(NULL, gop, &lit), GUID(EFI_EDID_ACTIVE_PROTOCOL_GUID), &monitor);
    if (pc.display != DISPLAY_FIRST_DARK_ALONE)
        protocol_add(fake_system.ConsoleOutHandle, gop, &lit);
}

void display_audit(void) {
    require((mode.Mode == FIRMWARE_MODE && !dark) || call_failures("SetMode") > 1,
            "left behind: another display mode");
}
