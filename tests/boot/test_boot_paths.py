"""Boot entries and saves, from places that are not one plain stick."""

import re
import ssl
import struct
import uuid
import zlib

from media import VARIABLE_LIVE, VARIABLE_START, boot_menu, newest_sequence, variable_records
from player import ENTER, ROOT, change_a_setting, pick, run
from processors import PROCESSORS, X64
from qemu import Hardware, find_firmware
from stick import ESP_FIRST_SECTOR, FALLBACK_LOADER, INI, PROGRAM, SECTOR_BYTES, SLOTS, Stick
from stick import run as disk_tool
from vm import BUILD

DEBIAN = BUILD / "debian/amd64"
SIGNED_GRUB = DEBIAN / "grub-efi-amd64-signed/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed"
SHIM = DEBIAN / "shim-signed/usr/lib/shim/shimx64.efi.signed"
REFIND = DEBIAN / "refind/usr/share/refind/refind"
GRUB_CONFIG = "EFI/debian/grub.cfg"
SHIM_GUID = uuid.UUID("605dab50-e046-4300-abb6-3dd810dd8b23").bytes_le
CERTIFICATE_GUID = uuid.UUID("a5c059a1-94e4-4aa7-87b5-ab155c2bf072").bytes_le
ESP_GUID = uuid.UUID("c12a7328-f81f-11d2-ba4b-00a0c93ec93b").bytes_le
GLOBAL_GUID = uuid.UUID("8be4df61-93ca-11d2-aa0d-00e098032b8c").bytes_le
REFUSAL = r"The boot menu was not changed: ([^.]*)\."


def our_entries(vm):
    return [name for name, _ in boot_menu(vm) if name.startswith("Firmcade")]


def grub_with_iso(command_line):
    """GRUB mounts the ISO as (loop), starts a program, and then says that it is back."""
    script = (f"loopback loop /games.iso\nchainloader {command_line}\nboot\n"
              "echo Back in GRUB\nsleep 1000\n")
    # The ISO fits on the stick only in place of the other processors' programs.
    others = {name: None for each in PROCESSORS.values() if each is not X64
              for name in (each.program, each.fallback_loader)}
    return {**others, FALLBACK_LOADER: SIGNED_GRUB.read_bytes(), GRUB_CONFIG: script.encode(),
            "games.iso": (BUILD / "firmcade.iso").read_bytes()}


def start_our_entry(vm, **changes):
    """Cuts the power, and has the firmware start the last entry, as its boot menu would."""
    vm.kill()
    add_variable(vm.variables, "BootNext", GLOBAL_GUID, 7, struct.pack("<H", boot_menu(vm)[-1][1]))
    vm.reboot(**changes)
    vm.wait_console('starting Boot.... "Firmcade')


def add_variable(store, name, vendor, attributes, data):
    contents, wide = store.read_bytes(), f"{name}\0".encode("utf-16-le")
    record = struct.pack("<HBxI28xII", VARIABLE_START, VARIABLE_LIVE, attributes, len(wide),
                         len(data)) + vendor + wide + data
    end = max(end for *_, end in variable_records(contents))
    store.write_bytes(contents[:end] + record + contents[end + len(record):])


def test_a_loop_mounted_iso_gets_no_entry_though_its_disk_has_a_file_of_that_name(boot):
    vm = boot(boot_first=False, files=grub_with_iso(f"(loop)/{FALLBACK_LOADER} --add-entry"))
    assert "ISO" in vm.wait_console(REFUSAL)[1]
    assert not our_entries(vm)


def test_from_a_loop_mounted_iso_the_saves_go_to_grubs_own_volume(boot):
    vm = boot(files=grub_with_iso(f"(loop)/{FALLBACK_LOADER}"))
    vm.wait_trace("screen menu")
    change_a_setting(vm)
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) == 1


def test_booting_on_is_no_failure_to_grub_from_a_file_or_from_an_iso(boot):
    for file in (f"/{PROGRAM}", f"(loop)/{FALLBACK_LOADER}"):
        vm = boot(files=grub_with_iso(f"{file} --timeout 1"))
        vm.wait_trace("screen menu")
        vm.wait_console("Back in GRUB")
        vm.kill()
        # Debian's GRUB 2.12 says "image not loaded" after any program that returns.
        assert not re.search("failed|error(?!: image not loaded)", vm.console)


def test_a_volume_that_only_refinds_driver_reads_gets_no_entry(boot, tmp_path):
    (tree := tmp_path / "tree").mkdir()
    (tree / "firmcade.efi").write_bytes((BUILD / "firmcade.efi").read_bytes())
    (tree / "firmcade.ini").write_text("game = Coil\ntrace = on\ntimeout = 1\n")
    disk_tool("mke2fs", "-q", "-t", "ext2", "-L", "Linux", "-d", tree, tmp_path / "ext2.img", "16M")
    entries = "".join(f'menuentry "{name}" {{\nvolume Linux\nloader /firmcade.efi\n{options}}}\n'
                      for name, options in (("Play", ""), ("Add", 'options "--add-entry"\n')))
    vm = boot(qemu=["-drive", f"if=virtio,format=raw,file={tmp_path}/ext2.img"], files={
        FALLBACK_LOADER: (REFIND / "refind_x64.efi").read_bytes(),
        "EFI/BOOT/drivers_x64/ext2_x64.efi": (REFIND / "drivers_x64/ext2_x64.efi").read_bytes(),
        "EFI/BOOT/refind.conf": f"timeout 0\ntextonly\nscanfor manual\n{entries}".encode()})
    pick(vm, ("to refresh", ENTER))
    vm.wait_trace("screen title snake")
    pick(vm, ("to refresh", "2"))
    assert "only the boot loader can read" in vm.wait_console(REFUSAL)[1]
    assert not our_entries(vm)


def test_beside_linux_with_secure_boot_an_entry_made_under_grub_goes_through_shim(boot, tmp_path):
    key, certificate, store = tmp_path / "key", tmp_path / "certificate", tmp_path / "store.fd"
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test",
        "-keyout", key, "-out", certificate)
    run("sbsign", "--key", key, "--cert", certificate, "--output", tmp_path / "signed.efi",
        BUILD / "firmcade.efi")
    # What `mokutil --import` and MokManager leave behind.
    owned = SHIM_GUID + ssl.PEM_cert_to_DER_cert(certificate.read_text())
    store.write_bytes(find_firmware(Hardware(firmware="ms")).variables.read_bytes())
    add_variable(store, "MokList", SHIM_GUID, 3,
                 CERTIFICATE_GUID + struct.pack("<III", 28 + len(owned), 0, len(owned)) + owned)
    menu = run(ROOT / "esp/loaders/42_firmcade").stdout + \
        f"menuentry Add {{\nchainloader /{PROGRAM} snake --add-entry\n}}\n"
    # As on Debian, the fallback shim makes the system's own entry, which starts GRUB.
    vm = boot(firmware="ms", variables=store, medium="disk", boot_first=False, files={
        FALLBACK_LOADER: SHIM.read_bytes(),
        "EFI/BOOT/fbx64.efi": (DEBIAN / "shim-helpers-amd64-signed/usr/lib/shim/fbx64.efi.signed")
        .read_bytes(),
        "EFI/debian/BOOTX64.CSV": "shimx64.efi,debian,,\n".encode("utf-16"),
        "EFI/debian/shimx64.efi": SHIM.read_bytes(),
        "EFI/debian/grubx64.efi": SIGNED_GRUB.read_bytes(),
        GRUB_CONFIG: menu.encode(), PROGRAM: (tmp_path / "signed.efi").read_bytes()})
    pick(vm, ("Firmcade games", "vv" + ENTER))
    vm.wait_console('Added "Firmcade: Coil"')
    vm.kill()
    vm.stick.write(INI, b"trace = on\ntimeout = 1\n")
    start_our_entry(vm)
    vm.wait_trace("screen title snake")
    vm.wait_console('starting Boot.... "debian"')


def test_of_two_sticks_from_one_image_the_entry_starts_its_own(boot, tmp_path):
    twin = Stick(BUILD / "firmcade.img").copy(tmp_path / "twin.img")
    twin.write(INI, b"trace = on\ngame = maze\n")
    twin.delete(FALLBACK_LOADER)
    vm = boot(shell=True, boot_first=False, ini={"trace": "on", "game": "pong"},
              qemu=["-drive", f"if=none,id=twin,format=raw,file={twin.path}",
                    "-device", "usb-storage,bus=usb.0,port=3,drive=twin"])
    for drive, game in (("fs1", "maze"), ("fs0", "pong")):
        assert "names this port" in vm.shell(rf"{drive}:\EFI\firmcade\firmcade --add-entry")
        start_our_entry(vm, shell=False)
        vm.wait_trace(f"screen title {game}")
        if game == "maze":
            vm.reboot(shell=True)


def blank_4k_disk(path):
    """sgdisk cannot be told the sector size of a file, so this writes the GPT itself."""
    first, last, end = ESP_FIRST_SECTOR * SECTOR_BYTES // 4096, 16000, 16384
    table = struct.pack("<16s16sQQ", ESP_GUID, b"4" * 16, first, last).ljust(128 * 128, b"\0")
    with path.open("wb") as image:
        image.write(struct.pack("<446x4xB3xII48xH", 0xEE, 1, end - 1, 0xAA55))
        for here, other, table_at in ((1, end - 1, 2), (end - 1, 1, end - 5)):
            head = struct.pack("<8sII8x4Q16sQIII", b"EFI PART", 0x10000, 92, here, other, 6,
                               end - 6, b"K" * 16, table_at, 128, 128, zlib.crc32(table))
            head = head[:16] + struct.pack("<I", zlib.crc32(head)) + head[20:]
            for sector, data in ((here, head.ljust(4096, b"\0")), (table_at, table)):
                image.seek(sector * 4096)
                image.write(data)
    disk_tool("mkfs.vfat", "-S4096", "-s1", f"--offset={first}", path, str((last - first) * 4))
    return Stick(path)


def test_a_disk_with_4k_sectors_saves_and_gets_an_entry(boot, tmp_path):
    disk = blank_4k_disk(tmp_path / "4k.img")
    disk.write_tree(BUILD / "esp")
    vm = boot(image=disk.path, medium="virtio", shell=True, boot_first=False, ini={"trace": "on"},
              files=dict.fromkeys(SLOTS, bytes(512 * 1024)),
              qemu=[word for kind in ("logical", "physical")
                    for word in ("-global", f"virtio-blk-pci.{kind}_block_size=4096")])
    assert "Added" in vm.shell("firmcade --add-entry")
    start_our_entry(vm, shell=False)
    vm.wait_trace("screen menu")
    change_a_setting(vm)
    vm.wait_trace("save done")
    assert newest_sequence(vm.stick) == 1
