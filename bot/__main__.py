"""`spellseeker`, and `python -m bot`."""

import gc

from bot.cli.program import program


def main() -> None:
    gc.set_threshold(20_000, 20, 100)  # The default looks for garbage hundreds of times during start-up.
    program(prog_name="spellseeker")


if __name__ == "__main__":
    main()
