#include "uefi/cpu.h"

const Processor PROCESSOR = {"x86-64", "firmcade.efi", "BOOTX64.EFI"};
