"""`python -m generator` is the `cardpress` command."""

from generator.cli import main

if __name__ == "__main__":
    main(prog_name="cardpress")
