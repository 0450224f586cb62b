from bgrules.cli import main

main(prog_name="bgrules")
