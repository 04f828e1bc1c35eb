"""Reading and saving profiles."""

import re
from pathlib import Path

from simcore.errors import InputError, did_you_mean
from simcore.hardware.priors import coefficient_definitions
from simcore.hardware.profile import FORMAT_VERSION, NAME_PATTERN, Profile
from simcore.storage.documents import check_version, read_document, validated, write_document
from simcore.storage.folders import profiles_folder


def read_profile(path: Path) -> Profile:
    document = read_document(path)
    check_version(document, FORMAT_VERSION, path)
    profile = validated(Profile, document, f"{path} is not a valid profile")
    known = coefficient_definitions()
    for name in profile.coefficients:
        if name not in known:
            raise InputError(
                f"{path}: no coefficient is called {name!r}.{did_you_mean(name, known)}"
            )
    return profile


def write_profile(profile: Profile, path: Path, header: str = "") -> None:
    document = profile.model_dump(mode="json", exclude_defaults=True)
    write_document(path, {"format_version": FORMAT_VERSION} | document, header)


def saved_profile_path(name: str) -> Path:
    if not re.fullmatch(NAME_PATTERN, name):
        raise InputError(
            f"{name!r} cannot name a profile. Use letters, digits, dots, hyphens and underscores."
        )
    return profiles_folder() / f"{name.lower()}.yaml"
