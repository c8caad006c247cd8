"""Makes a stick for Secure Boot: FOLDER/esp/, and FOLDER/firmcade.img of the same files."""

import argparse
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

from stick import FALLBACK_LOADER, PROGRAM, make_image

BUILD = Path(__file__).resolve().parents[2] / "build"
SHIM = BUILD / "debian/shim-signed/usr/lib/shim/shimx64.efi.signed"
MOK_MANAGER = BUILD / "debian/shim-helpers-amd64-signed/usr/lib/shim/mmx64.efi.signed"
CERTIFICATE = "firmcade.cer"


def certificate_as_der(path: Path) -> bytes:
    """Takes the certificate alone, since a PEM file can hold the private key too."""
    text = path.read_text(errors="replace")
    start, end = text.find(ssl.PEM_HEADER), text.find(ssl.PEM_FOOTER)
    if min(start, end) < 0:
        raise OSError(f"{path} is not a certificate in PEM form")
    return ssl.PEM_cert_to_DER_cert(text[start:end] + ssl.PEM_FOOTER)


def make_stick(folder: Path, key: Path, certificate: Path, with_shim: bool) -> None:
    der = certificate_as_der(certificate)
    folder.mkdir(parents=True, exist_ok=True)
    signed, esp = folder / "firmcade.efi", folder / "esp"
    if subprocess.call(["sbsign", f"--key={key}", f"--cert={certificate}", f"--output={signed}",
                        BUILD / "firmcade.efi"]):
        raise OSError("sbsign failed")
    shutil.rmtree(esp, ignore_errors=True)
    shutil.copytree(BUILD / "esp", esp)
    (esp / CERTIFICATE).write_bytes(der)
    shutil.copyfile(signed, esp / PROGRAM)
    shutil.copyfile(SHIM if with_shim else signed, esp / FALLBACK_LOADER)
    if with_shim:
        # shim starts only these two names. Its fbx64.efi stays off: that adds boot entries.
        shutil.copyfile(signed, (esp / FALLBACK_LOADER).with_name("grubx64.efi"))
        shutil.copyfile(MOK_MANAGER, (esp / FALLBACK_LOADER).with_name("mmx64.efi"))
    make_image(esp, folder / "firmcade.img")
    print(f"Made {signed}, {esp}/ and {folder / 'firmcade.img'}.\n"
          f"The certificate to enrol is \\{CERTIFICATE} on the stick; see docs/install.md.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shim", action="store_true", help="start through Debian's signed shim")
    for name in ("folder", "key", "certificate"):
        parser.add_argument(name)
    options = parser.parse_args()
    if not options.key or not options.certificate:
        sys.exit("Give KEY=private.key and CERT=certificate.pem; docs/install.md makes a pair.")
    try:
        make_stick(Path(options.folder), Path(options.key).expanduser(),
                   Path(options.certificate).expanduser(), options.shim)
    except OSError as error:
        sys.exit(f"Nothing was signed: {error}")


if __name__ == "__main__":
    main()
