"""The host's routes: choosing a game, starting it, and giving out its links."""

from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from gunline.errors import UserError
from gunline.lab.layout import ClubTable
from gunline.lab.packing import import_pack
from gunline.lab.printouts import printout
from gunline.model.state import PUBLIC, UMPIRE
from gunline.web.acts import Short
from gunline.web.club import ROUND
from gunline.web.doors import Host, by_clerk, reply, table_of
from gunline.web.hall import Choosing, Hall, NewGame
from gunline.web.table import Table

router = APIRouter(prefix="/api")

_OTHER_SEATS = {UMPIRE: "Umpire", PUBLIC: "Projector", ROUND: "One laptop"}


class Revoking(BaseModel):
    seat: Short


class Pack(BaseModel):
    text: str


class TableSize(BaseModel):
    size: Short
    models: int
    unit: Short


@router.get("/lobby")
async def lobby(hall: Host) -> Response:
    return reply(await by_clerk(hall, hall.lobby))


@router.get("/scenarios/{name}")
async def scenario(hall: Host, name: str) -> Response:
    return reply(await by_clerk(hall, lambda: hall.rulesets_for(name)))


@router.get("/scenarios/{name}/picture")
async def picture(hall: Host, name: str) -> Response:
    return reply({"svg": await by_clerk(hall, lambda: hall.picture(name))})


@router.post("/packs")
async def take_pack(hall: Host, given: Pack) -> Response:
    return reply({"id": await by_clerk(hall, lambda: import_pack(hall.installed, given.text))})


@router.post("/preview")
async def preview(hall: Host, chosen: Choosing) -> Response:
    return reply(await by_clerk(hall, lambda: hall.preview(chosen)))


@router.post("/printout")
async def print_sheets(hall: Host, chosen: Choosing) -> Response:
    return reply({"html": await by_clerk(hall, lambda: printout(hall.setup(chosen), hall.club.table))})


@router.post("/club")
async def set_table(hall: Host, given: TableSize) -> Response:
    hall.club.set_table(ClubTable(models=given.models, unit=given.unit).sized(given.size))  # type: ignore[arg-type]
    return reply(hall.club.table)


@router.post("/games")
async def start(hall: Host, new: NewGame) -> Response:
    return reply({"id": await by_clerk(hall, lambda: hall.start(new))})


@router.get("/games/{game}")
async def game_links(hall: Host, game: str, request: Request) -> Response:
    return reply(links(hall, game, await table_of(hall, game), request.app.state.addresses))


@router.get("/games/{game}/code")
async def code(hall: Host, game: str, seat: str, address: int, request: Request) -> Response:
    return reply(qr_code(hall, game, seat, request.app.state.addresses[address : address + 1]))


@router.post("/games/{game}/revoke")
async def revoke_link(hall: Host, game: str, given: Revoking) -> Response:
    revoke(hall, game, await table_of(hall, game), given.seat)
    return reply()


def links(hall: Hall, game: str, table: Table, addresses: list[str]) -> dict[str, Any]:
    kept, setup = hall.club.links(game), table.game.whole
    assert kept
    seats = [
        {
            "id": seat,
            "name": _OTHER_SEATS.get(seat) or setup.sides[seat].name,
            "token": token,
            "bot": table.game.bots.get(seat),
            "joined": [each.name for each in list(table.watchers) if each.seat == seat],
        }
        for seat, token in kept.tokens.items()
        if seat not in table.game.bots  # its link would show the people its secrets
    ]
    return {"title": setup.scenario.heading, "seats": seats, "addresses": addresses, "file": kept.file.name}


def qr_code(hall: Hall, game: str, seat: str, addresses: list[str]) -> dict[str, str]:
    kept = hall.club.links(game)
    if not (kept and addresses and seat in kept.tokens):
        raise UserError("This game has no such link. Look at its links again.")
    link = f"{addresses[0]}#{kept.tokens[seat]}"
    return {"link": link, "image": segno.make(link).svg_data_uri(scale=8, light="#fff")}


def revoke(hall: Hall, game: str, table: Table, seat: str) -> None:
    hall.club.revoke(game, seat)
    name = _OTHER_SEATS.get(seat) or table.game.whole.sides[seat].name
    table.do(lambda: table.game.remark(f"Umpire: the link for {name} is revoked, and a new one made."))
    table.wake()
