"""Writes into an output folder. It changes only files that Cardpress wrote there, for this deck, and nobody edited."""

import os
from collections.abc import Iterable
from pathlib import Path

from generator.diagnostics import Fault, listed
from generator.safe_write.first_release import manifest_of_first_release
from generator.safe_write.manifest import MANIFEST_FILE, Manifest, digest_of, path_from, read_manifest
from generator.safe_write.replacement import Replacement, write_fault

_MOST_NAMED = 5


def write_outputs(
    folder: Path,
    deck: Path | None,
    files: Iterable[tuple[str, bytes]],
    *,
    outdated: Iterable[str] = (),
    records: Iterable[tuple[Path, bytes]] = (),
) -> list[Path]:
    """Writes all, or raises a Fault. `deck` is the main file of the deck that they are made from, if there is one.

    `outdated` files go, unless they are written. It returns those that stay because they were edited.
    `records` are Cardpress's own notes, wherever they are. They change in the same step.
    """
    with Replacement() as replacement:
        replacement.hold(folder)
        earlier = _manifest_for(folder, deck)
        new: dict[str, str] = {}
        for name, data in files:
            replacement.write(folder / name, data)
            new[name] = digest_of(data)
        for path, data in records:
            replacement.write(path, data)

        # Read last, because an export takes a while, and a file may be saved in that time.
        unwanted = [name for name in outdated if name not in new and name in earlier.digests]
        present = _digests_in(folder, [*new, *unwanted])
        ours = {name: digest for name, digest in present.items() if earlier.has(name, digest)}
        if in_the_way := [name for name in new if name in present and name not in ours and present[name] != new[name]]:
            raise _in_the_way(folder, in_the_way, earlier)
        for name in unwanted:
            if name in ours:
                replacement.remove(folder / name)

        digests = {name: known for name, known in earlier.digests.items() if os.path.lexists(folder / name)}
        digests |= {name: sorted({digest, ours.get(name, digest)}) for name, digest in new.items()}
        manifest = Manifest(path_from(folder, deck) if deck else earlier.deck, digests)
        replacement.write(folder / MANIFEST_FILE, manifest.as_bytes(), first=True)
        replacement.commit()
    return [folder / name for name in unwanted if name in present and name not in ours]


def check_outputs(folder: Path, deck: Path, names: Iterable[str]) -> None:
    """Raises the Fault that `write_outputs` would for what is in the folder already. It changes nothing."""
    if not os.path.isdir(folder):  # noqa: PTH112 (this one never raises)
        return
    earlier = _manifest_for(folder, deck)
    if in_the_way := [name for name, digest in _digests_in(folder, names).items() if not earlier.has(name, digest)]:
        raise _in_the_way(folder, in_the_way, earlier)


def _manifest_for(folder: Path, deck: Path | None) -> Manifest:
    """Raises a Fault if the folder is another deck's."""
    try:
        manifest = read_manifest(folder) or manifest_of_first_release(folder, deck)
    except OSError as error:
        raise write_fault(Path(error.filename or folder), error) from None
    if deck:
        _refuse_other_deck(folder, manifest, deck)
    return manifest


def _digests_in(folder: Path, names: Iterable[str]) -> dict[str, str]:
    """Of those that exist."""
    return {name: _digest_at(folder / name) for name in names if os.path.lexists(folder / name)}


def _digest_at(path: Path) -> str:
    """Empty for anything but an ordinary file."""
    try:
        return digest_of(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""
    except OSError as error:
        raise write_fault(path, error) from None


def _refuse_other_deck(folder: Path, manifest: Manifest, deck: Path) -> None:
    """A deck that is no longer in its place was moved or renamed, so it may well be this one."""
    owner = Path(os.path.normpath(folder.resolve() / manifest.deck))
    has_files = any(os.path.lexists(folder / name) for name in manifest.digests)
    if has_files and os.path.isfile(owner) and not (deck.exists() and owner.samefile(deck)):  # noqa: PTH113
        hint = "choose another folder with -o, or name both decks in one command, or move those files away"
        raise Fault("other-deck", f"{folder} holds the files of another deck with the same name, {owner}", hint)


def _in_the_way(folder: Path, names: list[str], manifest: Manifest) -> Fault:
    reasons = (
        f"{folder / name} was changed after Cardpress wrote it"
        if name in manifest.digests
        else f"{folder / name} may be your own work"
        for name in names
    )
    them = "it" if len(names) == 1 else "them"
    message = f"{listed(reasons, 'and', _MOST_NAMED)}, so Cardpress will not replace {them}"
    return Fault("file-in-the-way", message, f"rename, move or delete {them}, or choose another folder with -o")
