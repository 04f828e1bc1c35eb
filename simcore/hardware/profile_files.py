"""Reading and saving profiles."""

import re
from pathlib import Path

from simcore.errors import InputError, did_you_mean
from simcore.hardware.priors import architectures, coefficient_definitions
from simcore.hardware.profile import FORMAT_VERSION, NAME_PATTERN, Profile
from simcore.storage.documents import check_version, read_document, validated, write_document
from simcore.storage.folders import profiles_folder
from simcore.storage.records import key_of

_VENDORS = {name.lower(): name for name in ("AMD", "Apple", "Google", "Intel", "NVIDIA")}


def read_profile(path: Path) -> Profile:
    document = read_document(path)
    check_version(document, FORMAT_VERSION, path)
    for key, value in document.items():
        if key_of(str(key)) == "vendor" and isinstance(value, str):
            document[key] = _VENDORS.get(value.strip().lower(), value)
    profile = validated(Profile, document, f"{path} is not a valid profile")
    known = coefficient_definitions()
    for name in profile.coefficients:
        if name not in known:
            raise InputError(
                f"{path}: no coefficient is called {name!r}.{did_you_mean(name, known)}"
            )
    # A calibration records what the device said of itself, which may be newer than the priors.
    if profile.architecture in architectures() or not profile.architecture or profile.calibration:
        return profile
    try:
        return profile.model_copy(update={"architecture": architecture_named(profile.architecture)})
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def architecture_named(text: str) -> str:
    known = {key_of(name): name for name in architectures()}
    if key_of(text) not in known:
        raise InputError(
            f"Unknown architecture {text!r}. Leave it out, or take the nearest of: "
            f"{', '.join(known.values())}."
        )
    return known[key_of(text)]


def write_profile(profile: Profile, path: Path, header: str = "") -> None:
    document = profile.model_dump(mode="json", exclude_defaults=True)
    write_document(path, {"format_version": FORMAT_VERSION} | document, header)


def saved_profile_path(name: str) -> Path:
    if not re.fullmatch(NAME_PATTERN, name):
        raise InputError(
            f"{name!r} cannot name a profile. Use letters, digits, dots, hyphens and underscores."
        )
    return profiles_folder() / f"{name.lower()}.yaml"
