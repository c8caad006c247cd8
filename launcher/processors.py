"""The three processors that Firmcade is built for."""

import platform
from dataclasses import dataclass


@dataclass(frozen=True)
class Processor:
    name: str  # As in `make ARCH=`, and in the names of UEFI's and shim's files.
    suffix: str  # Of the names of its programs.
    qemu_name: str
    native_on: tuple[str, ...]  # What `uname -m` says on the hosts that can run it under KVM.

    def file(self, program: str = "firmcade") -> str:
        return f"{program}{self.suffix}.efi"

    @property
    def program(self) -> str:
        return f"EFI/firmcade/{self.file()}"

    @property
    def fallback_loader(self) -> str:
        return f"EFI/BOOT/BOOT{self.name.upper()}.EFI"

    @property
    def is_native(self) -> bool:
        return platform.machine() in self.native_on


X64 = Processor("x64", "", "x86_64", ("x86_64",))
IA32 = Processor("ia32", "-ia32", "i386", ("i686", "x86_64"))
AA64 = Processor("aa64", "-aa64", "aarch64", ("aarch64",))
PROCESSORS = {processor.name: processor for processor in (X64, IA32, AA64)}


def of_host() -> Processor:
    """x86-64 is emulated on a host that is none of the three."""
    return next((processor for processor in PROCESSORS.values() if processor.is_native), X64)
