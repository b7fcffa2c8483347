"""The `tenfoot` command. Its subcommands are Django management commands."""

import os
import sys
from argparse import ArgumentParser
from importlib.metadata import version
from io import TextIOWrapper

from django.core.management import execute_from_command_line

from campaign.hosting import garbage
from campaign.hosting.data_folder import data_folder, prepare
from rules.refusal import Refusal

USAGE = """\
Tenfoot: a campaign manager for old-school fantasy games with house rules.

  tenfoot serve            Start the server. Add --lan for phones, --demo for a sample.
  tenfoot demo             Load the sample campaign, and exit.
  tenfoot roll TEXT        Roll dice, such as 2d6+1.
  tenfoot treasure TYPE    Roll a treasure type, A to V.
  tenfoot read KIND FILE   Print what is read in a file of monsters, a hoard, a table, gear,
                           spells, levels, months, markdown or house-rules, as JSON.
  tenfoot read-monsters FILE
                           Print the monsters in a text, spreadsheet or Foundry file, as JSON.
  tenfoot export [CAMPAIGN] --output FILE
                           Write a campaign to one zip file.
  tenfoot restore FILE     Restore such a file as a new campaign.
  tenfoot backup           Copy the embedded database now.
  tenfoot rescue           Let a locked-out owner back in.
  tenfoot changepassword   Give a GM a new password.

Add --help to any of them for its options."""

NEED_NO_DATA = {"roll", "treasure", "read", "read-monsters", "help"}
# A module's name cannot hold a hyphen, and Django's own command would hide one of the same name.
MODULES = {"read-monsters": "read_monsters", "changepassword": "change_password"}


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A name that the terminal cannot show must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="replace")
    # Settings depend on the data folder, so it is read before Django sees the arguments.
    early = ArgumentParser(prog="tenfoot", add_help=False, allow_abbrev=False)
    early.add_argument("--data-dir")
    options, arguments = early.parse_known_args()
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print(USAGE)
        return
    if arguments == ["--version"]:
        print(version("tenfoot"))
        return
    if options.data_dir:
        os.environ["TENFOOT_DATA_DIR"] = options.data_dir
    if arguments[0] not in NEED_NO_DATA and not {"--help", "-h"} & set(arguments):
        try:
            prepare(data_folder())
        except OSError as error:
            sys.exit(
                f"Cannot write to the data folder {data_folder()} ({error.strerror}). "
                "Choose another with --data-dir."
            )
    if arguments[0] == "serve":
        garbage.while_starting()
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    name = MODULES.get(arguments[0], arguments[0])
    try:
        execute_from_command_line(["tenfoot", name, *arguments[1:]])
    except Refusal as refusal:
        # From a command, or from settings that cannot be read.
        sys.exit(str(refusal))
