"""The `gunline` command: its arguments and its exit status. Each command imports the engine only when it runs."""

import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from gunline.errors import GunlineError, UserError

app = typer.Typer(
    help="An umpire for tabletop naval wargames. 'gunline list' shows what there is to play.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class DiceSource(StrEnum):
    ENGINE = "engine"
    TABLE = "table"


def _completing(kind: str) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        from gunline.cli.completion import complete_name

        return complete_name(kind, incomplete)

    return complete


_RULES: dict[str, Any] = {
    "metavar": "RULES",
    "help": "A ruleset's id or path.",
    "autocompletion": _completing("ruleset"),
}
Scenario = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario's id or path.", autocompletion=_completing("scenario"))
]
Rules = Annotated[str | None, typer.Option("--rules", **_RULES)]
SavedGame = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME[=VALUE]", help="Set one of the ruleset's options. Repeats."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SIDE[=NAME]", help="A side, or all, for the bot captain or random. Repeats."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed and orders give the same game.")]
Json = Annotated[bool, typer.Option("--json", help="Write one JSON document, and all else to standard error.")]
Umpired = Annotated[bool, typer.Option("--umpire", help="Only an umpire sees the screen, so show every secret.")]
TableSize = Annotated[str | None, typer.Option("--table", metavar="SIZE", help="The table, such as 6x4ft.")]
Brief = Annotated[bool, typer.Option("--brief", help="Leave out the shots that miss.")]
Against = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="For a pick-up battle, the other fleet. SCENARIO is then a fleet file."),
]
_DICE = "With table, people roll real dice and type what they show."


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gunline {version('gunline')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command("list")
def list_(as_json: Json = False) -> None:
    """Show what is installed, what plays under what, and the autosaved games."""
    from gunline.cli import catalogue

    catalogue.show_list(as_json=as_json)


@app.command()
def play(
    scenario: Scenario,
    against: Against = None,
    rules: Rules = None,
    option: Options = None,
    bot: Bots = None,
    seed: Seed = None,
    dice: Annotated[DiceSource, typer.Option(help=_DICE)] = DiceSource.ENGINE,
    tape: Annotated[bool, typer.Option("--tape", help="Play with models. Gunline asks for measurements.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to save the game in.")] = None,
    umpire: Umpired = False,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Play a scenario in the terminal."""
    from gunline import api
    from gunline.cli import playing

    game = playing.new_game(
        api.load(scenario, rules, _options(option), against=against), _bots(bot), seed, dice.value, tape=tape, save=save
    )
    playing.play(game, brief=brief, as_json=as_json, umpired=umpire)


@app.command()
def resume(
    file: SavedGame,
    bot: Bots = None,
    dice: Annotated[DiceSource | None, typer.Option(help=_DICE)] = None,
    umpire: Umpired = False,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Go on with a saved game. It keeps its bots; --bot none gives every side back to people."""
    from gunline import api
    from gunline.cli import playing
    from gunline.game import home

    game = api.resume(home.find(file), bots=_bots(bot), dice=dice.value if dice else None)
    playing.play(game, brief=brief, as_json=as_json, umpired=umpire)


@app.command()
def replay(
    file: SavedGame,
    side: Annotated[str | None, typer.Option(metavar="SIDE", help="Tell it as a side, or the umpire, saw it.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a battle report as HTML instead.")] = None,
    brief: Brief = False,
    as_json: Json = False,
) -> None:
    """Tell a saved game again."""
    from gunline.cli import playing
    from gunline.game import home

    if report:
        playing.write_report(home.find(file), report)
    else:
        playing.replay(home.find(file), side, brief=brief, as_json=as_json)


@app.command()
def serve(
    what: Annotated[str | None, typer.Argument(metavar="[SCENARIO|FILE]", help="A scenario, or a saved game.")] = None,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="With 0, any that is free.")] = 8916,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the same network connect.")] = False,
    browser: Annotated[bool, typer.Option(help="Open the host's link.")] = True,
) -> None:
    """Run the club table: every game in a browser."""
    from gunline.cli import serving

    serving.serve(what, port, lan=lan, browser=browser)


@app.command("print")
def print_(
    scenario: Scenario,
    rules: Rules = None,
    option: Options = None,
    table: TableSize = None,
    models: Annotated[str | None, typer.Option(metavar="SCALE", help="Of the models, such as 1/3000.")] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="PART", help="set-up, briefings, logs or reference. Repeats.")
    ] = None,
    side: Annotated[list[str] | None, typer.Option("--side", metavar="SIDE", help="Only this side's pages.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The page to write.")] = None,
) -> None:
    """Write the set-up, briefings, ship logs and reference sheet as a page to print."""
    from gunline.cli import serving

    serving.print_sheets(
        scenario, rules, _options(option), serving.club_table(table, models), only or [], side or [], out
    )


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Scenarios, rulesets, fleets or ship files.")],
    as_json: Json = False,
) -> None:
    """Validate scenarios, rulesets and ships."""
    from gunline.cli import catalogue

    if not catalogue.check_files(files, as_json=as_json):
        raise typer.Exit(2)


@app.command()
def odds(
    rules: Annotated[str, typer.Option("--rules", **_RULES)],
    firer: Annotated[str, typer.Option(metavar="SHIP", help="A ship or a class.", autocompletion=_completing("ship"))],
    target: Annotated[str, typer.Option(metavar="SHIP", help="A ship or a class.", autocompletion=_completing("ship"))],
    range_: Annotated[str, typer.Option("--range", metavar="DIST", help="Such as 16000yd or 80cm.")],
    weapon: Annotated[str | None, typer.Option(metavar="NAME", help="Usually main, secondary or torpedo.")] = None,
    torpedoes: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many are launched.")] = None,
    given: Annotated[list[str] | None, typer.Option(metavar="FACT[=VALUE]", help="Such as ranging. Repeats.")] = None,
    option: Options = None,
    as_json: Json = False,
) -> None:
    """Work out the exact odds of one attack."""
    from gunline import api
    from gunline.cli import figures

    weapon = weapon or ("torpedo" if torpedoes else "main")
    orders = {"torpedoes": torpedoes} if torpedoes else {}
    found = api.odds(
        rules, firer, target, range_, weapon=weapon, given=given or (), orders=orders, options=_options(option)
    )
    figures.show_odds(found, as_json=as_json)


@app.command()
def simulate(
    scenario: Scenario,
    against: Against = None,
    rules: Rules = None,
    option: Options = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=1024, help="How many processes to use.")] = 1,
    seed: Seed = None,
    bot: Bots = None,
    as_json: Json = False,
) -> None:
    """Play many games between bots, and count the results."""
    from gunline import api
    from gunline.cli import figures

    setup = api.load(scenario, rules, _options(option), against=against)
    figures.show_tally(setup, api.simulate(setup, games, seed=seed, bots=_bots(bot), jobs=jobs), as_json=as_json)


@app.command("rules")
def rules_(
    rules: Annotated[str, typer.Argument(**_RULES)],
    option: Options = None,
    umpire: Umpired = False,
    as_json: Json = False,
) -> None:
    """Print a ruleset's reference sheet."""
    from gunline.cli import reference

    reference.show_rules(rules, _options(option), as_json=as_json, secrets=umpire)


@app.command()
def ships(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]...", help="Ships, classes, navies or types.", autocompletion=_completing("ship")
        ),
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """List the ships, or show the particulars of some and how the rulesets rate them."""
    from gunline.cli import fleet_list

    fleet_list.show_ships(names or [], rules, as_json=as_json)


@app.command()
def fleet(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE|SHIP|NAVY]...", help="Fleet files, ships, or one navy.")
    ] = None,
    rules: Rules = None,
    option: Options = None,
    points: Annotated[int | None, typer.Option("--points", "--cap", metavar="N", min=1, help="The cap.")] = None,
    year: Annotated[
        int | None, typer.Option(metavar="YEAR", min=1, max=9999, help="Only ships then in service.")
    ] = None,
    suggest: Annotated[str | None, typer.Option(metavar="NAVY", help="Write a legal fleet of this navy.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file for the suggested fleet.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed suggests the same fleet.")] = None,
    as_json: Json = False,
) -> None:
    """Price ships, check a fleet against its limits, or suggest one."""
    from gunline.cli import buying

    terms = buying.Terms(rules, _options(option), points, year, as_json)
    if suggest and names:
        raise UserError("--suggest writes a new fleet. Leave out the names, and give its file with --out.")
    if suggest:
        buying.suggest(suggest, terms, seed, out)
    elif out or seed is not None:
        raise UserError("--out and --seed are for a suggested fleet. Add --suggest NAVY.")
    elif not buying.show(names or [], terms):
        raise typer.Exit(2)


def _options(written: list[str] | None) -> dict[str, str]:
    return dict(_pair(each, "on") for each in written or ())


def _bots(written: list[str] | None) -> dict[str, str]:
    return dict(_pair(each, "captain") for each in written or ())


def _pair(text: str, default: str) -> tuple[str, str]:
    name, has_value, value = text.partition("=")
    return name.strip(), value.strip() if has_value else default


def _add_plugin_commands(arguments: list[str]) -> None:
    """Plugins are slow to load, so they are asked only about a command that is not Gunline's own."""
    own = typer.main.get_group(app).commands
    if arguments and not arguments[0].startswith("-") and arguments[0] not in own:
        from gunline.game.installed import Installed

        for declaration in Installed().declarations.values():
            if command := declaration.commands.get(arguments[0]):
                app.command(arguments[0])(command)


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 on success, 2 for a user's mistake and 1 for anything else."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _add_plugin_commands(arguments)
        app(arguments, prog_name="gunline")
    except GunlineError as error:
        from gunline.model.names import printable

        print(printable(str(error)), file=sys.stderr)
        sys.exit(2 if isinstance(error, UserError) else 1)
    except OSError as error:
        print(f"{error}. Check the path, and that you may use it.", file=sys.stderr)
        sys.exit(2 if error.filename else 1)
