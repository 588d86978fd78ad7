"""Has CMake compile the Python module. Debian 12's setuptools takes an extension only from here."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


def version() -> str:
    project = Path("CMakeLists.txt").read_text(encoding="utf-8")
    return str(re.findall(r"^ +VERSION (\S+)$", project, re.MULTILINE)[0])


def cmake_options() -> list[str]:
    options = ["-DURIGRAM_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}",
               "-DURIGRAM_FOR_WHEEL=ON", "-DURIGRAM_TOOL=OFF", "-DURIGRAM_INSTALL=OFF",
               "-DBUILD_TESTING=OFF", "-DCMAKE_UNITY_BUILD=ON"]
    # An isolated build has pybind11 in an environment of its own, where CMake does not look.
    if pybind11 := importlib.util.find_spec("pybind11"):
        options.append(f"-Dpybind11_ROOT={Path(str(pybind11.origin)).parent}")
    return options


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        subprocess.run(["cmake", "-S", ".", "-B", self.build_temp, *cmake_options()], check=True)
        subprocess.run(["cmake", "--build", self.build_temp, "--config", "Release",
                        "--target", "urigram_python", "--parallel", jobs], check=True)
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(self.build_temp, "python", "urigram", module.name), module)

    def get_source_files(self) -> list[str]:
        """What a source distribution must hold."""
        return ["CMakeLists.txt"] + [
            path.as_posix() for folder in ("cmake", "generated", "grammar", "src")
            for path in sorted(Path(folder).rglob("*")) if path.is_file() and path.suffix != ".pyc"]


setup(version=version(), packages=["urigram"], package_dir={"": "src/python"},
      package_data={"urigram": ["*.pyi", "py.typed"]},
      ext_modules=[Extension("urigram._urigram", sources=[])],
      cmdclass={"build_ext": BuildWithCMake})
