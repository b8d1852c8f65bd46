"""--install-completion and --show-completion. Typer has no public names for what they need."""

from typer._completion_shared import _get_shell_name, get_completion_script, install

from divination.cli import streams
from divination.errors import DivinationError
from divination.messages import tr

POWERSHELLS = ("powershell", "pwsh")
SHELLS = ("bash", "zsh", "fish", *POWERSHELLS)
PROGRAM, VARIABLE = "divination", "_DIVINATION_COMPLETE"


def show_completion() -> None:
    print(get_completion_script(prog_name=PROGRAM, complete_var=VARIABLE, shell=_shell()))


def install_completion() -> None:
    shell = _shell()
    if shell in POWERSHELLS:
        # Typer's installer would set the user's execution policy to Unrestricted.
        raise DivinationError(
            tr(
                "Nothing was installed: PowerShell's profile and execution policy are yours to "
                "change. To add completion, run:\n{command}\nPowerShell reads the profile only "
                "if your execution policy allows local scripts, as RemoteSigned does.",
                command="  New-Item -ItemType Directory -Force (Split-Path $PROFILE)\n"
                "  divination --show-completion | Add-Content $PROFILE",
            )
        )
    _, file = install(shell, PROGRAM, VARIABLE)
    streams.print_text(
        tr(
            "Completion for {shell} is in {file}. It will work in the next terminal that you open.",
            shell=shell,
            file=file,
        )
    )


def _shell() -> str:
    if (shell := _get_shell_name()) not in SHELLS:
        raise DivinationError(
            tr("Completion works in bash, zsh, fish and PowerShell, and this is none of them.")
        )
    return shell
