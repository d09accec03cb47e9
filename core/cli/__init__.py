"""The command line. It holds no rules, and each command loads only what it uses."""

MODULES = {
    "new": ".new",
    "list": ".listing",
    "show": ".show",
    "odds": ".odds",
    "do": ".do",
    "pdf": ".pdf",
    "export": ".export",
    "import": ".importing",
    "check-pack": ".check_pack",
    "backup": ".backup",
    "restore": ".restore",
}
"""Each command's module, as `import_module` takes it. Its `run` takes the arguments."""
COMMANDS = (*MODULES, "serve")
"""The table's server is not in `core`, so the entry point hands `serve` to `main`."""
