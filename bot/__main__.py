"""`spellseeker`, and `python -m bot`."""

from bot.cli.program import program


def main() -> None:
    program(prog_name="spellseeker")


if __name__ == "__main__":
    main()
