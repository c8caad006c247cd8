"""Records what QEMU's sound devices play. Guest time counts instructions (-icount), so a busy
host makes no gaps."""

import re
import struct
import subprocess

import numpy
import pytest

from vm import BUILD

RATE = 48000
RECORDER = ["-audiodev", f"wav,id=out,path=out.wav,out.frequency={RATE}",
            "-icount", "shift=4,sleep=off"]
# A sound starts on one of the ring's blocks of 80 frames, and QEMU moves the play position once a
# millisecond.
TIMING_SECONDS = 80 / RATE + 0.001


def card(controller, codec):
    return ["-device", f"{controller},id=hda,addr=1b.0",
            "-device", f"{codec},bus=hda.0,audiodev=out"]


def recording(vm):
    """Frames by channels. QEMU fills in the header's sizes only on a clean exit."""
    data = (vm.folder / "out.wav").read_bytes()
    assert struct.unpack_from("<HI", data, 22) == (2, RATE)
    samples = numpy.frombuffer(data, "<i2", count=(len(data) - 44) // 4 * 2, offset=44)
    return samples.reshape(-1, 2).astype(float)


def record_probe(boot, qemu, arch="x64", **pc):
    efi = BUILD / ("sound_probe.efi" if arch == "x64" else f"sound_probe-{arch}.efi")
    vm = boot(efi=efi, arch=arch, qemu=RECORDER + qemu, keyboard="none", **pc)
    vm.wait_off()
    return recording(vm)


def sounds(frames):
    """The start and the frames of each run of sound. Half a millisecond of zeros ends one."""
    loud = numpy.flatnonzero(frames.any(axis=1))
    runs = numpy.split(loud, numpy.flatnonzero(numpy.diff(loud) > RATE // 2000) + 1)
    return [(run[0] / RATE, frames[run[0]:run[-1] + 1]) for run in runs if len(run)]


def seconds(frames):
    return len(frames) / RATE


def pitch(frames):
    wave = frames.sum(axis=1)
    return numpy.abs(numpy.fft.rfft((wave - wave.mean()) * numpy.hanning(len(wave)), RATE)).argmax()


def dbfs(frames):
    return 20 * numpy.log10(numpy.sqrt((frames ** 2).mean(axis=0)) / 32768)


def host_music(folder):
    """The menu's theme as the host plays it, from its first sound on."""
    subprocess.run([BUILD / "host/sounds", "app-menu", "100", folder / "menu.raw"], check=True,
                   stdout=subprocess.DEVNULL)
    frames = numpy.fromfile(folder / "menu.raw", "<i2").reshape(-1, 2)
    return sounds(frames[:2 * RATE])[0][1]


@pytest.mark.parametrize("arch, controller, codec", [
    *(("x64", controller, codec) for controller in ["intel-hda", "ich9-intel-hda"]
      for codec in ["hda-output", "hda-duplex", "hda-micro"]),
    ("ia32", "ich9-intel-hda", "hda-micro"), ("aa64", "intel-hda", "hda-output")])
def test_hda_plays_cues_and_music_in_tune_on_time_and_without_gaps_or_loops(
        boot, tmp_path, arch, controller, codec):
    without_codec = ["-device", "intel-hda,addr=5.0"] if codec == "hda-duplex" else []
    heard = sounds(record_probe(boot, without_codec + card(controller, codec), arch))
    starts, (low, high, stalled, frozen, _, music) = zip(*heard)

    assert [pitch(low), pitch(high)] == pytest.approx([440, 880], rel=0.005)
    assert [seconds(low), seconds(high)] == pytest.approx([0.15, 0.15], abs=0.002)
    assert dbfs(low) == pytest.approx([-30, -39.5], abs=0.5)
    assert dbfs(high) == pytest.approx([-39.5, -30], abs=0.5)
    # Each drone ends in a stall: the first with timer events running, the second without.
    assert numpy.diff(starts[:4]) == pytest.approx([0.4, 0.4, 1.4], abs=TIMING_SECONDS)
    faded = [1.0 + 80 / RATE, 0.3 + 80 / RATE]
    assert [seconds(stalled), seconds(frozen)] == pytest.approx(faded, abs=TIMING_SECONDS)
    for drone in stalled, frozen:
        assert numpy.abs(numpy.diff(drone, axis=0)).max() < 0.05 * drone.max()
    # Its first block fades in. After that it is the host's, sample for sample.
    expected = host_music(tmp_path)[80:RATE * 19 // 10]
    assert music.astype("<i2").tobytes().count(expected.tobytes()) == 1


def test_the_speaker_plays_where_there_is_no_hda(boot):
    """QEMU records the speaker only while it sounds, so the tones follow one another. The
    probe's two seconds of music add none."""
    frames = record_probe(boot, [], machine="pcspk-audiodev=out")
    window = RATE // 50
    pitches = numpy.array([pitch(frames[at:at + window])
                           for at in range(0, len(frames) - window, window // 4)])

    def seconds_between(low, high):
        return ((pitches > low) & (pitches < high)).sum() * (window // 4) / RATE

    assert seconds_between(430, 450) == pytest.approx(0.15, abs=0.03)
    assert seconds_between(865, 895) == pytest.approx(0.15, abs=0.03)
    # 1.3 s of drone and 0.4 s in the freeze; the stall before that is cut short. QEMU restarts
    # its wave at each step of the drone's vibrato, which blurs the pitch.
    assert 1.7 < seconds_between(150, 300) < 1.9
    assert seconds(frames) < 2.3
    assert dbfs(frames).min() > -12


def test_a_demo_is_heard_and_the_controller_is_left_as_it_was(boot):
    vm = boot(shell=True, qemu=RECORDER + ["-device", "intel-hda,addr=5.0"]
              + card("ich9-intel-hda", "hda-micro"))

    def pci_state():
        rows = re.findall(r"000000[0-9A-F]0: (.{47})", vm.shell("pci 00 1b 00"))
        assert len(rows) == 16
        return rows

    before = pci_state()
    info = vm.shell("firmcade --info")
    assert "Sound: HDA 00:1b.0 (8086:293e), codec 0 (1af4:0032): speakers" in info
    assert "Passed over HDA 00:05.0 (8086:2668): it has no codec" in info

    vm.shell("firmcade pong --demo --seed 1 --frames 240")
    assert pci_state() == before
    played = recording(vm)
    assert -36 < 20 * numpy.log10(numpy.abs(played).max() / 32768) < -12
    vm.shell("stall 200000")
    assert len(recording(vm)) == len(played), "the stream still runs"
