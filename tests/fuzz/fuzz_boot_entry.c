/* Any bytes as a Boot#### variable, and as the device path that an entry is made from. */
#include <assert.h>
#include <string.h>

#include "efi/load_option.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > PATH_MAX_BYTES)
        return 0;
    static BootTarget target;
    static LoadOption option;
    PathNodes path = path_nodes(data, size);
    target = (BootTarget){.device = path};
    WideText shim;
    if (path_file_name(&target.program, path)) {
        if (path_file_name(&shim, path_after_first(path)))
            load_option_set_shim(&target, &shim, "\\grubx64.efi");
        load_option_build(&option, &target, ENTRY_NAME ": Game", "game");
        assert(option.size <= sizeof option.bytes);
        assert(load_option_is_named(&option, ENTRY_NAME ": Game"));
    } else {
        target.program = (WideText){0};
    }

    /* Once as it is, and once behind our name, where the path is looked at too. */
    static const uint16_t OUR_HEAD[] = u"\1\0\0" ENTRY_NAME;
    for (size_t head = 0; head <= sizeof OUR_HEAD; head += sizeof OUR_HEAD) {
        memcpy(option.bytes, OUR_HEAD, head);
        memcpy(option.bytes + 4, &size, 2);
        memcpy(option.bytes + head, data, size);
        option.size = head + size;
        if (load_option_is_ours(&option, &target))
            assert(memcmp(option.bytes + 6, OUR_HEAD + 3, 2 * strlen(ENTRY_NAME)) == 0);
    }
    return 0;
}
