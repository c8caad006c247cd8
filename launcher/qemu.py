"""Finds firmware for QEMU and writes QEMU's command line, for the launcher and the boot tests."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from processors import AA64, PROCESSORS, Processor

DESCRIPTOR_FOLDERS = [Path("/usr/share/qemu/firmware"), Path("/etc/qemu/firmware")]
# Debian's package, its folder, and the names of the code and the variable store without ".fd".
EDK2 = {"x64": ("ovmf", "/usr/share/OVMF", "OVMF_CODE_4M", "OVMF_VARS_4M"),
        "ia32": ("ovmf-ia32", "/usr/share/OVMF", "OVMF32_CODE_4M", "OVMF32_VARS_4M"),
        "aa64": ("qemu-efi-aarch64", "/usr/share/AAVMF", "AAVMF_CODE", "AAVMF_VARS")}
U_BOOT = {"x64": "qemu-x86_64/u-boot.rom", "ia32": "qemu-x86/u-boot.rom",
          "aa64": "qemu_arm64/u-boot.bin"}
MEDIA = {"usb": "usb-storage,bus=usb.0,port=1,removable=on", "disk": "ide-hd,bus=ide.0",
         "cd": "ide-cd,bus=ide.0", "virtio": "virtio-blk-pci"}
# What the firmware adds to the text on the serial port.
ESCAPE_OR_RETURN = re.compile(r"\x1b\[[0-9;=?]*[A-Za-z]|\r")


@dataclass
class Hardware:
    """A virtual PC. It never has a network."""

    arch: str = "x64"  # A key of PROCESSORS.
    kvm: bool = False
    # "" for plain edk2; "snakeoil" or "ms" for Secure Boot with those keys; "secboot.strictnx" for
    # the build that refuses writable code; or "u-boot".
    firmware: str = ""
    medium: str = "usb"  # A key of MEDIA. The device's id is "stick" and its drive's "medium".
    read_only: bool = False
    boot_first: bool = True  # OVMF then rewrites BootOrder at each start, with the medium first.
    # "usb" (id "keyboard"), "ps2", "both" or "none". OVMF's warm reset hangs without PS/2.
    keyboard: str = "usb"
    usb: str = "qemu-xhci,p2=15,p3=15"  # The controller; its bus is "usb.0".
    display: str | None = "VGA"  # A QEMU display device, or None. AArch64 gets virtio's for VGA.
    size: tuple[int, int] | None = (800, 600)  # None for a device with no xres and yres.
    memory_mib: int = 512
    machine: str = ""  # More -machine properties, such as "pcspk-audiodev=sound".
    qemu: Sequence[str] = ()  # More arguments, such as ["-device", "usb-tablet"].

    @property
    def processor(self) -> Processor:
        return PROCESSORS[self.arch]


@dataclass(frozen=True)
class Firmware:
    code: Path
    variables: Path | None = None  # A blank store to start from. U-Boot has none.
    needs_smm: bool = False
    format: str = "raw"


def named_firmware(arch: str, build: str) -> Iterator[Firmware]:
    _, folder, code_name, store_name = EDK2[arch]
    folder = os.environ.get("FIRMCADE_OVMF") or folder
    # Debian 12 has 32-bit OVMF only as a Secure Boot build, which is off while it has no keys.
    for ending in [f".{build}.fd"] if build else [".fd", ".secboot.fd"]:
        code = Path(folder, code_name + ending).resolve()
        store = Path(folder, store_name + (ending if build in ("ms", "snakeoil") else ".fd"))
        yield Firmware(code, store.resolve(), arch != "aa64" and code.name.count(".") > 1)


def descriptors() -> Iterator[dict[str, Any]]:
    """In the order of their names. A later folder's file replaces an earlier one's, and withdraws
    it if empty."""
    config = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    own = Path(config, "qemu/firmware")
    files = {path.name: path for folder in [*DESCRIPTOR_FOLDERS, own]
             for path in folder.glob("*.json")}
    for name in sorted(files):
        try:
            yield json.loads(files[name].read_bytes() or b"{}")
        except ValueError as error:
            raise OSError(f"{files[name]} is not a firmware descriptor: {error}") from None


def described_firmware(processor: Processor) -> list[Firmware]:
    """Other distributions use other names, and list them in QEMU's descriptors."""
    machine = "virt-" if processor is AA64 else "pc-q35-"
    found = []
    for described in descriptors():
        mapping, features = described.get("mapping", {}), described.get("features", [])
        if "nvram-template" in mapping and "enrolled-keys" not in features and any(
                target["architecture"] == processor.qemu_name and
                any(name.startswith(machine) for name in target["machines"])
                for target in described["targets"]):
            found.append(Firmware(Path(mapping["executable"]["filename"]),
                                  Path(mapping["nvram-template"]["filename"]),
                                  "requires-smm" in features, mapping["executable"]["format"]))
    return sorted(found, key=lambda firmware: firmware.needs_smm)  # Some hosts' KVM has no SMM.


def find_firmware(hardware: Hardware) -> Firmware:
    """Raises FileNotFoundError, with advice, if this system has none."""
    if hardware.firmware == "u-boot":
        return Firmware(Path(os.environ.get("FIRMCADE_U_BOOT") or "/usr/lib/u-boot",
                             U_BOOT[hardware.arch]).resolve(strict=True))
    candidates = list(named_firmware(hardware.arch, hardware.firmware))
    if not (hardware.firmware or os.environ.get("FIRMCADE_OVMF") or candidates[0].code.exists()):
        candidates += described_firmware(hardware.processor)
    for firmware in candidates:
        if firmware.code.is_file() and firmware.variables and firmware.variables.is_file():
            return firmware
    package, _, code_name, store_name = EDK2[hardware.arch]
    raise FileNotFoundError(
        f"there is no {candidates[0].code}. Install UEFI firmware for {hardware.arch} (Debian's is "
        f"{package}), or set FIRMCADE_OVMF to a folder with {code_name}.fd and {store_name}.fd")


def drive(file: Path, properties: str, file_format: str = "raw") -> list[str]:
    return ["-drive", f"{properties},format={file_format},file={str(file).replace(',', ',,')}"]


def board(hardware: Hardware, firmware: Firmware) -> list[str]:
    if hardware.processor is AA64:
        machine = ["virt", "gic-version=max" if hardware.kvm else ""]
        cpu = ["-cpu", "host" if hardware.kvm else "cortex-a57"]
    else:
        machine = ["q35" if firmware.variables else "pc", "vmport=off",
                   f"i8042={'on' if hardware.keyboard in ('ps2', 'both') else 'off'}",
                   f"smm={'on' if firmware.needs_smm else 'off'}"]
        cpu = []
    return ["-machine", ",".join(filter(None, [*machine, hardware.machine])), *cpu,
            "-accel", "kvm" if hardware.kvm else "tcg", "-m", str(hardware.memory_mib)]


def flash(firmware: Firmware, variables: Path | None) -> list[str]:
    if not firmware.variables:
        return ["-bios", str(firmware.code)]
    lock = ["-global", "driver=cfi.pflash01,property=secure,value=on"] if firmware.needs_smm else []
    return [*drive(firmware.code, "if=pflash,readonly=on", firmware.format), *lock,
            *drive(variables or firmware.variables,
                   f"if=pflash,snapshot={'off' if variables else 'on'}", firmware.format)]


def devices(hardware: Hardware, stick: Path) -> Iterator[str]:
    read_only = "on" if hardware.read_only or hardware.medium == "cd" else "off"
    # Left to itself, QEMU freezes the whole PC when the host's disk is full.
    yield from drive(stick, f"if=none,id=medium,werror=report,readonly={read_only}")
    yield from ("-device", f"{hardware.usb},id=usb")
    yield from ("-device", f"{MEDIA[hardware.medium]},id=stick,drive=medium,"
                           f"bootindex={1 if hardware.boot_first else -1}")
    if display := hardware.display:
        if display == "VGA" and hardware.processor is AA64:
            display = "virtio-gpu-pci"
        properties = f",xres={hardware.size[0]},yres={hardware.size[1]}" if hardware.size else ""
        if display == "VGA" and hardware.size and hardware.size[0] > 2560:
            properties += ",vgamem_mb=64,refresh_rate=30000"  # Or the EDID cannot describe it.
        yield from ("-device", f"{display},id=display{properties}")
    if hardware.keyboard in ("usb", "both"):
        # Only a keyboard that is tied to a display can be addressed apart from the other.
        tie = ",display=display" if hardware.keyboard == "both" else ""
        yield from ("-device", f"usb-kbd,id=keyboard,bus=usb.0,port=2{tie}")


def qemu_command(hardware: Hardware, stick: Path, variables: Path | None = None) -> list[str]:
    """The serial port is QEMU's stdio, and QEMU ends with its parent. Without a variable store of
    its own, the firmware forgets everything at power-off."""
    firmware = find_firmware(hardware)
    return ["setpriv", "--pdeathsig=KILL", f"qemu-system-{hardware.processor.qemu_name}",
            "-name", "Firmcade", "-nodefaults", "-nic", "none", "-boot", "menu=on,splash-time=0",
            "-chardev", "stdio,id=serial,signal=off", "-serial", "chardev:serial",
            *board(hardware, firmware), *flash(firmware, variables), *devices(hardware, stick),
            *hardware.qemu]
