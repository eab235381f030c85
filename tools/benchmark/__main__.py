"""Run benchmarks in one go: `python -m tools.benchmark [NAME ...] [--quick]`."""

import argparse
import os
import pkgutil
import platform
from importlib import import_module, metadata
from pathlib import Path

import psutil

_LIBRARIES = ("numpy", "scikit-learn", "pandas", "ipywidgets", "anywidget", "jupyterlab")


def benchmark_names() -> list[str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return [module.name for module in modules if not module.name.startswith("_")]


def describe_machine() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = psutil.virtual_memory().total / 2**30
    versions = ", ".join(f"{name} {metadata.version(name)}" for name in _LIBRARIES)
    return (
        f"{_processor()}, {cores} cores, {memory:.0f} GiB, {platform.system()}. "
        f"Python {platform.python_version()}, {versions}."
    )


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return models[0] if models else platform.processor() or platform.machine()


def main(arguments: list[str] | None = None) -> None:
    known = benchmark_names()
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {' '.join(known)}")
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it runs")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(known)}")
    print(describe_machine())
    for name in options.names or known:
        module = import_module(f"tools.benchmark.{name}")
        print(f"\n## {name}\n\n{module.measure(quick=options.quick)}", flush=True)


if __name__ == "__main__":
    main()
