"""Compiles every module that has a .pxd file. With no C compiler they run interpreted."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy; the C types are in the .pxd files
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "cpow": True,
    "auto_pickle": False,
    "binding": False,  # plain built-in functions compile a third sooner
}
FLAGS = [] if os.name == "nt" else ["-O3", "-fno-wrapv", "-g0", "-ffp-contract=off"]
if os.environ.get("PUZZLEPRESS_CHECKED"):
    # For the fuzz test. Cython checks Python's sequences, and only GCC can check the C arrays.
    DIRECTIVES["boundscheck"] = True
    FLAGS += [
        "-O0",
        "-fsanitize=bounds,shift-exponent,signed-integer-overflow,integer-divide-by-zero",
        "-fsanitize-undefined-trap-on-error",
    ]


class AllOrNothing(build_ext):
    """A compiled module cannot use an interpreted one, so a half-built kernel is thrown away."""

    def build_extensions(self):
        if not self.can_compile():
            return
        self.parallel = os.cpu_count()
        self.translate()
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(module.name)) for module in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)

    def can_compile(self):
        """Translating takes a while, and is wasted without a compiler and Python's headers."""
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        try:
            self.compiler.compile([str(probe)], output_dir=self.build_temp)
        except (CCompilerError, ExecError, PlatformError):
            return False
        return True

    def translate(self):
        """To C. Only here, since an sdist and the package's metadata need none of it."""
        translated = cythonize(
            self.extensions,
            compiler_directives=DIRECTIVES,
            build_dir="build/cython",
            nthreads=self.parallel if sys.platform == "linux" else 0,
            quiet=True,
        )
        sources = {module.name: module.sources for module in translated}
        for module in self.extensions:
            module.sources = sources[module.name]


class WithSamples(build_py):
    """A wheel carries the sample configs, for `init --from`."""

    def run(self):
        super().run()
        folder = Path(self.build_lib, "pipeline", "samples")
        self.mkpath(str(folder))
        for path in Path("configs").glob("*.yaml"):
            self.copy_file(str(path), str(folder / path.name))


def extension(types):
    name, source = ".".join(types.with_suffix("").parts), types.with_suffix(".py").as_posix()
    return Extension(name, [source], extra_compile_args=FLAGS, optional=True)


if __name__ == "__main__":  # Cython's worker processes may import this file
    modules = [extension(types) for types in sorted(Path("pipeline").rglob("*.pxd"))]
    setup(ext_modules=modules, cmdclass={"build_ext": AllOrNothing, "build_py": WithSamples})
