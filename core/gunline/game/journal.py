"""Keeps a running game and its save in step: every entry is recorded, and any state can be reached again by replay."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from gunline.errors import GunlineError, SaveError, UserError
from gunline.game import codec, edits
from gunline.game.runner import Ask, Runner
from gunline.game.save import Entry, Save
from gunline.phases.cycle import end_early, play_phase
from gunline.rules.battle import Battle
from gunline.rules.blame import blamed
from gunline.rules.events import Event
from gunline.rules.setup import Setup

BEFORE = "before"
"""The key of an edit or an end that came between phases."""
_RESTARTED = (
    "The rules have changed, and the saved answers no longer fit this phase. They stay on file; it starts again."
)


class Journal:
    def __init__(self, setup: Setup, save: Save) -> None:
        self._setup = setup
        self.save = save
        self.restore()

    def restore(self) -> None:
        """Go to the last commit: load its checkpoint, and feed the entries made since."""
        self.save.discard()
        seq = self._load_checkpoint()
        self.events = self.save.events()
        self._held = self.save.entries(status="held")
        self._stored_events = self.save.events_since(seq)
        for entry in self.save.entries(after=seq):
            try:
                self._apply(entry)
            except UserError:
                return self._go_back(seq + 1, _RESTARTED)
            except Exception as error:  # a plugin's fault must not lock the players out of their game
                why = blamed(error, self._setup.homes)
                return self._go_back(entry.seq, f"The rules failed on an answer, which is asked for again. {why}")
        if self._stored_events:
            self.begin()
        self._stored_events = 0
        return None

    def _go_back(self, seq: int, why: str) -> None:
        self.save.discard()
        self.save.supersede_from(seq)
        self.remark("notice", why)
        self.save.commit()
        self.restore()

    def _load_checkpoint(self) -> int:
        seq, data = self.save.checkpoint()
        try:
            state = codec.decode(self._setup, data)
        except (KeyError, TypeError, ValueError) as error:
            if isinstance(error, GunlineError):
                raise
            raise SaveError(f"'{self.save.path}' holds a damaged checkpoint. Use a whole copy of it.") from error
        self.battle = Battle(self._setup, state, listener=self._hear)
        self._next_phase()
        return seq

    def _next_phase(self) -> None:
        self.battle.open_phase()
        self.runner = Runner(self.battle)
        self._waiting_edits: list[dict[str, Any]] = []

    def _hear(self, event: Event) -> None:
        if self._stored_events:  # replay tells again what is on file already, and the file is the truth
            self._stored_events -= 1
        else:
            self.events.append(event)
            self.save.add_event(event)

    def remark(self, kind: str, text: str, audience: tuple[str, ...] | None = None) -> None:
        """Log something about the game that its rules did not say."""
        self.events.append(Event(kind, self.battle.turn, text, audience))
        self.save.add_event(self.events[-1], aside=True)

    # Going forward

    def begin(self) -> None:
        if not self.runner.started:
            self.runner.start(lambda: play_phase(self.battle))

    def record(self, entry: Entry) -> None:
        """Enter and carry out something that has been checked. A person's entry is on disk before it has any effect."""
        if self.is_waiting(entry):  # an order that is changed leaves only its last form
            for earlier in self.save.entries(after=self.save.checkpoint()[0]):
                if (earlier.branch, earlier.key) == (entry.branch, entry.key):
                    self.save.supersede(earlier)
        self.save.add_entry(entry)
        if entry.by == "person":
            self.save.commit()
        self._apply(entry)

    def is_waiting(self, entry: Entry) -> bool:
        """Whether this part of a decision is in, and waiting for the others."""
        ask = self._ask_for(entry) if entry.place == self.battle.place else None
        return ask is not None and ask.given is not None

    def _ask_for(self, entry: Entry) -> Ask | None:
        return next(
            (ask for ask in self.runner.asks() if (ask.branch.name, ask.part.key) == (entry.branch, entry.key)), None
        )

    def _apply(self, entry: Entry) -> None:
        if entry.key != BEFORE:
            self.begin()
        if entry.kind == "end":
            self._make_waiting_edits()
            self.runner.start(lambda: end_early(self.battle, entry.value["conceding"]))
        elif entry.kind == "edit":
            edit = edits.validated(self.battle, entry.value)
            if edits.waits(edit) and self.runner.started:
                self._waiting_edits.append(edit)
            else:
                edits.apply(self.battle, edit)
        elif ask := self._ask_for(entry):
            orders = ask.accept(entry.value)
            if entry.memory is not None:
                self.battle.state.bot_memory[entry.seat] = deepcopy(entry.memory)
            self.runner.answer(ask, orders, overridden=entry.overridden)
        else:
            raise UserError("Nothing is waiting for this answer.")

    def _make_waiting_edits(self) -> None:
        while self._waiting_edits:
            edits.apply(self.battle, self._waiting_edits.pop(0))

    def close_phase(self) -> None:
        for entry in [each for each in self._held if each.place == self.battle.place]:
            self._release(entry, use=entry.kind == "edit")
        self._make_waiting_edits()
        self.save.add_checkpoint(codec.encode(self._setup, self.battle.state))
        self.save.commit()
        self._next_phase()

    # Going back

    def rewind(self, entry: Entry, keeping: list[Entry]) -> None:
        """Go back to just before an entry. Those in `keeping` are held, and used again wherever they still fit."""
        self.save.supersede_from(entry.seq)
        for each in keeping:
            self.save.add_entry(replace(each), held=True)

    @property
    def held(self) -> list[Entry]:
        return list(self._held)

    def reuse_between_phases(self) -> None:
        for entry in self.held if not self.runner.started else ():
            if (entry.place, entry.key) == (self.battle.place, BEFORE):
                self._release(entry, use=True)

    def reuse(self) -> bool:
        """Carry out the next held entry whose moment has come, if there is one."""
        here = [each for each in self._held if each.place == self.battle.place]
        answer = next((each for each in here if each.kind != "edit" and self._ask_for(each)), None)
        before = here[: here.index(answer)] if answer else here[:1]
        entry = next((each for each in before if each.kind == "edit"), answer)
        if entry:
            self._release(entry, use=True)
        return entry is not None

    def _release(self, entry: Entry, *, use: bool) -> None:
        self._held.remove(entry)
        self.save.supersede(entry)
        if use and self._fits(entry):
            self.record(replace(entry, key="" if entry.kind == "edit" and self.runner.started else entry.key))

    def _fits(self, entry: Entry) -> bool:
        try:
            if ask := self._ask_for(entry):
                ask.accept(entry.value)
            else:
                edits.validated(self.battle, entry.value)
        except UserError:
            return False
        return True
