"""What `eatif generate` writes by default, for those who only want to copy a file."""

from eatif.codegen.package import TARGETS, package_files


def outputs() -> dict[str, str]:
    return {
        f"generated/models/eatif_{target}/{name}": text
        for target in TARGETS
        for name, text in package_files(target).items()
    }
