"""Makes a stick for Secure Boot: FOLDER/esp/, and FOLDER/firmcade.img of the same files."""

import argparse
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "launcher"))

from processors import PROCESSORS, Processor
from stick import make_image

BUILD = ROOT / "build"
# Debian's names for the processors that it has a signed shim for.
SHIM_ARCHITECTURES = {"x64": "amd64", "aa64": "arm64"}
CERTIFICATE = "firmcade.cer"
UPGRADE_ADVICE = """\
This stick is signed for Secure Boot. Do not copy the EFI folder of the zip or
of build/esp onto it: those files are unsigned, and it would no longer start.

To upgrade, or to mend it after such a copy, run this with the same key:

    make {target} KEY=... CERT=...

Then copy build/{folder}/esp/EFI over this stick's EFI folder. Scores,
firmcade.ini and the enrolled key all stay.
"""


def certificate_as_der(path: Path) -> bytes:
    """Takes the certificate alone, since a PEM file can hold the private key too."""
    text = path.read_text(errors="replace")
    start, end = text.find(ssl.PEM_HEADER), text.find(ssl.PEM_FOOTER)
    if min(start, end) < 0:
        raise OSError(f"{path} is not a certificate in PEM form")
    return ssl.PEM_cert_to_DER_cert(text[start:end] + ssl.PEM_FOOTER)


def put_shim(esp: Path, processor: Processor) -> None:
    """shim starts only these two names. Its fbx64.efi stays off: that adds boot entries."""
    name, debian = processor.name, SHIM_ARCHITECTURES[processor.name]
    loader, packages = esp / processor.fallback_loader, BUILD / "debian" / debian
    loader.rename(loader.with_name(f"grub{name}.efi"))
    shutil.copyfile(packages / f"shim-signed/usr/lib/shim/shim{name}.efi.signed", loader)
    shutil.copyfile(packages / f"shim-helpers-{debian}-signed/usr/lib/shim/mm{name}.efi.signed",
                    loader.with_name(f"mm{name}.efi"))


def make_stick(folder: Path, key: Path, certificate: Path, with_shim: bool) -> None:
    der = certificate_as_der(certificate)
    folder.mkdir(parents=True, exist_ok=True)
    built = [each for each in PROCESSORS.values() if (BUILD / "esp" / each.program).exists()]
    for processor in built:
        if subprocess.call(["sbsign", f"--key={key}", f"--cert={certificate}",
                            f"--output={folder / processor.file()}", BUILD / processor.file()]):
            raise OSError("sbsign failed")
    esp = folder / "esp"
    shutil.rmtree(esp, ignore_errors=True)
    shutil.copytree(BUILD / "esp", esp)
    (esp / CERTIFICATE).write_bytes(der)
    advice = UPGRADE_ADVICE.format(target="shim-stick" if with_shim else "sign",
                                   folder="shim" if with_shim else "signed")
    (esp / "upgrade.txt").write_text(advice, newline="\r\n")
    for processor in built:
        for name in (processor.program, processor.fallback_loader):
            shutil.copyfile(folder / processor.file(), esp / name)
        if with_shim and processor.name in SHIM_ARCHITECTURES:
            put_shim(esp, processor)
    make_image(esp, folder / "firmcade.img")
    print(f"Made the signed programs in {folder}/, {esp}/ and {folder / 'firmcade.img'}.\n"
          f"The certificate to enrol is \\{CERTIFICATE} on the stick; see docs/players/install.md.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shim", action="store_true", help="start through Debian's signed shim")
    for name in ("folder", "key", "certificate"):
        parser.add_argument(name)
    options = parser.parse_args()
    if not options.key or not options.certificate:
        sys.exit("Give KEY=private.key and CERT=certificate.pem; "
                 "docs/players/install.md makes a pair.")
    try:
        make_stick(Path(options.folder), Path(options.key).expanduser(),
                   Path(options.certificate).expanduser(), options.shim)
    except OSError as error:
        sys.exit(f"Nothing was signed: {error}")


if __name__ == "__main__":
    main()
