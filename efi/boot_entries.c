#include "efi/boot_entries.h"

#include "contract/machine.h"
#include "efi/boot_target.h"
#include "efi/variables.h"
#include "engine/base/memory.h"

enum {
    MAX_ORDER = 4096,
    MAX_OURS = 64,
    MAX_NAME_CHARS = 2048,
    MAX_VARIABLES = 16384, /* Some firmware's list goes round in a circle. */
    ENTRY_NUMBERS = 0x10000,
};

static const CHAR16 BOOT_ORDER[] = u"BootOrder";

typedef struct Entry {
    uint16_t number;
    LoadOption option;
} Entry;

typedef struct Order {
    size_t count;
    uint16_t numbers[MAX_ORDER + 1];
} Order;

/* The boot menu as it was found, from which a change that fails is undone, and room to work. */
typedef struct BootMenu {
    BootTarget target;
    Order order, new_order;
    int our_count;
    Entry ours[MAX_OURS];
    LoadOption new_option;
    CHAR16 variable_name[MAX_NAME_CHARS];
} BootMenu;

/* Variables */

/* Returns the number in the name of a Boot#### variable, or -1 for another name. */
static int32_t entry_number(const CHAR16 *name) {
    uint16_t number = 0;
    for (int at = 4; at < 8; at++)
        number = (uint16_t)(number << 4 | ((name[at] + (name[at] > '9' ? 9 : 0)) & 15));
    EntryName expected = variable_entry_name(number);
    return memcmp(name, expected.chars, sizeof expected.chars) == 0 ? number : -1;
}

static EFI_STATUS entry_read(uint16_t number, LoadOption *option) {
    EntryName name = variable_entry_name(number);
    option->size = sizeof option->bytes;
    return variable_read(name.chars, option->bytes, &option->size);
}

/* NULL deletes the entry. */
static EFI_STATUS entry_write(uint16_t number, const LoadOption *option) {
    EntryName name = variable_entry_name(number);
    return variable_write(name.chars, option ? option->bytes : NULL, option ? option->size : 0);
}

static EFI_STATUS order_read(Order *order) {
    size_t size = MAX_ORDER * sizeof(uint16_t);
    EFI_STATUS status = variable_read(BOOT_ORDER, order->numbers, &size);
    order->count = size / sizeof(uint16_t);
    return size % sizeof(uint16_t) ? EFI_VOLUME_CORRUPTED : status;
}

static EFI_STATUS order_write(const Order *order) {
    return variable_write(BOOT_ORDER, order->numbers, order->count * sizeof(uint16_t));
}

static bool order_has(const Order *order, uint16_t number) {
    for (size_t at = 0; at < order->count; at++)
        if (order->numbers[at] == number)
            return true;
    return false;
}

/* Looking */

static bool is_ours(const BootMenu *menu, uint16_t number) {
    for (int index = 0; index < menu->our_count; index++)
        if (menu->ours[index].number == number)
            return true;
    return false;
}

static EFI_STATUS note_if_ours(BootMenu *menu, uint16_t number) {
    if (menu->our_count == MAX_OURS || is_ours(menu, number))
        return EFI_SUCCESS;
    Entry *entry = &menu->ours[menu->our_count];
    entry->number = number;
    EFI_STATUS status = entry_read(number, &entry->option);
    if (load_option_is_ours(&entry->option, &menu->target))
        menu->our_count++;
    return status == EFI_BUFFER_TOO_SMALL ? EFI_SUCCESS : status; /* None of ours is so large. */
}

/* Walks all variables, since firmware can drop an entry from BootOrder and leave it behind. */
static EFI_STATUS menu_read(BootMenu *menu) {
    EFI_STATUS status = order_read(&menu->order);
    EFI_GUID vendor = {0}, global = EFI_GLOBAL_VARIABLE;
    for (int seen = 0; seen < MAX_VARIABLES && !EFI_ERROR(status); seen++) {
        UINTN size = sizeof menu->variable_name;
        status = RT->GetNextVariableName(&size, menu->variable_name, &vendor);
        if (status == EFI_NOT_FOUND)
            return EFI_SUCCESS;
        int32_t number = entry_number(menu->variable_name);
        if (!EFI_ERROR(status) && number >= 0 && memcmp(&vendor, &global, sizeof global) == 0)
            status = note_if_ours(menu, (uint16_t)number);
    }
    return status;
}

static const Entry *find_named(const BootMenu *menu, const char *name) {
    for (int index = 0; index < menu->our_count; index++)
        if (load_option_is_named(&menu->ours[index].option, name))
            return &menu->ours[index];
    return NULL;
}

/* A number that lingers in BootOrder is not free: the new entry would take its place there. */
static EFI_STATUS find_free_number(BootMenu *menu, uint16_t *number) {
    for (int32_t candidate = 0; candidate < ENTRY_NUMBERS; candidate++) {
        *number = (uint16_t)candidate;
        if (order_has(&menu->order, *number))
            continue;
        EFI_STATUS status = entry_read(*number, &menu->new_option);
        if (status != EFI_BUFFER_TOO_SMALL && !menu->new_option.size)
            return status;
    }
    return EFI_OUT_OF_RESOURCES;
}

/* Changing */

/* Writes new_option, in place of `old` if there is one, and sees that BootOrder lists it. */
static EFI_STATUS store_entry(BootMenu *menu, uint16_t number, const Entry *old) {
    menu->new_order = menu->order;
    menu->new_order.numbers[menu->new_order.count++] = number;
    if (menu->order.count == MAX_ORDER ||
        !variables_have_room(menu->new_option.size + menu->new_order.count * sizeof(uint16_t)))
        return EFI_OUT_OF_RESOURCES;
    EFI_STATUS status = entry_write(number, &menu->new_option);
    if (EFI_ERROR(status) || order_has(&menu->order, number))
        return status;
    status = order_write(&menu->new_order);
    if (EFI_ERROR(status))
        entry_write(number, old ? &old->option : NULL);
    return status;
}

static EFI_STATUS add_entry(BootMenu *menu, const Game *game, Text *message) {
    char name[64];
    text_format(name, sizeof name, ENTRY_NAME "%s%s", game ? ": " : "", game ? game->title : "");
    const Entry *old = find_named(menu, name);
    uint16_t number = old ? old->number : 0;
    EFI_STATUS status = old ? EFI_SUCCESS : find_free_number(menu, &number);
    if (EFI_ERROR(status))
        return status;
    LoadOption *option = &menu->new_option;
    load_option_build(option, &menu->target, name, game ? game->id : "");
    bool listed = order_has(&menu->order, number);
    if (old && listed && old->option.size == option->size &&
        memcmp(old->option.bytes, option->bytes, option->size) == 0) {
        text_add(message, "\"%s\" is already in the boot menu.\n", name);
        return EFI_SUCCESS;
    }
    status = store_entry(menu, number, old);
    if (!EFI_ERROR(status))
        text_add(message,
                 listed ? "Updated \"%s\" in the boot menu.\n"
                        : "Added \"%s\" to the end of the boot menu.\n",
                 name);
    if (!EFI_ERROR(status) && menu->target.has_twin)
        text_add(message, "A copy of this disk is plugged in too, so the entry names this port.\n");
    return status;
}

/* BootOrder changes first, so that at no moment it lists an entry that is gone. */
static EFI_STATUS delete_ours(BootMenu *menu) {
    for (size_t at = 0; at < menu->order.count; at++)
        if (!is_ours(menu, menu->order.numbers[at]))
            menu->new_order.numbers[menu->new_order.count++] = menu->order.numbers[at];
    bool reordered = menu->new_order.count != menu->order.count;
    EFI_STATUS status = reordered ? order_write(&menu->new_order) : EFI_SUCCESS;
    for (int index = 0; index < menu->our_count && !EFI_ERROR(status); index++) {
        status = entry_write(menu->ours[index].number, NULL);
        if (!EFI_ERROR(status))
            continue;
        for (int deleted = 0; deleted < index; deleted++)
            entry_write(menu->ours[deleted].number, &menu->ours[deleted].option);
        if (reordered)
            order_write(&menu->order);
    }
    return status;
}

static EFI_STATUS remove_entries(BootMenu *menu, Text *message) {
    EFI_STATUS status = delete_ours(menu);
    if (!menu->our_count)
        text_add(message, "The boot menu has no " ENTRY_NAME " entries.\n");
    else if (!EFI_ERROR(status))
        text_add(message, "Removed %d " ENTRY_NAME " %s from the boot menu.\n", menu->our_count,
                 menu->our_count == 1 ? "entry" : "entries");
    return status;
}

static const char *failure_text(EFI_STATUS status) {
    switch (status) {
    case EFI_OUT_OF_RESOURCES:
        return "the firmware's variable store is full";
    case EFI_WRITE_PROTECTED:
    case EFI_ACCESS_DENIED:
    case EFI_SECURITY_VIOLATION:
        return "the firmware has locked it";
    default:
        return uefi_status_text(status);
    }
}

static EFI_STATUS change_menu(EntryRequest request, const Game *game, Text *message) {
    BootMenu *menu = uefi_allocate(sizeof *menu);
    const char *obstacle = menu ? boot_target_find(&menu->target) : "there is too little memory";
    EFI_STATUS status = menu ? EFI_UNSUPPORTED : EFI_OUT_OF_RESOURCES;
    if (menu && (!obstacle || request != ENTRY_ADD)) {
        status = menu_read(menu);
        if (!EFI_ERROR(status))
            status = request == ENTRY_ADD ? add_entry(menu, game, message)
                                          : remove_entries(menu, message);
        obstacle = failure_text(status);
    }
    if (EFI_ERROR(status))
        text_add(message, "The boot menu was not changed: %s.\n", obstacle);
    uefi_free(menu, sizeof *menu);
    return status;
}

EFI_STATUS boot_entries_add(const Game *game, Text *message) {
    return change_menu(ENTRY_ADD, game, message);
}

EFI_STATUS boot_entries_remove(Text *message) {
    return change_menu(ENTRY_REMOVE_ALL, NULL, message);
}
