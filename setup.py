"""Lets pip build the Python module with CMake. CMAKE_ARGS may add options."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def run(self) -> None:
        build = self.build_temp
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        for arguments in (
            ["-S", str(ROOT), "-B", build, "-DSHISEN_PYTHON=ON", "-DSHISEN_PROGRAM=OFF",
             "-DSHISEN_PYTHON_DIR=.", f"-DPython_EXECUTABLE={sys.executable}",
             "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0",
             *shlex.split(os.environ.get("CMAKE_ARGS", ""))],
            ["--build", build, "--target", "shisen_python", "--parallel", jobs],
            ["--install", build, "--component", "python", "--prefix", self.build_lib, "--strip"],
        ):
            subprocess.run(["cmake", *arguments], check=True)


setup(version=re.findall(r"shisen VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
      ext_modules=[Extension("shisen", sources=[])],
      cmdclass={"build_ext": BuildWithCMake})
