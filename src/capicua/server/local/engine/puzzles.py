"""The shipped puzzles, with the progress that is on the device."""

from capicua.core.errors import CapicuaError
from capicua.daily.streak import utc_day
from capicua.puzzles.mistakes import Mistake
from capicua.server.local.engine.call import Call, Handler, Reply
from capicua.server.puzzles import choices
from capicua.server.puzzles.puzzle_json import offer_json, verdict_json
from capicua.server.puzzles.tasks import MISTAKES, Wanted, named_task, next_task


def offer(call: Call) -> Reply:
    wanted, progress = Wanted.read(call.values, call.now), call.progress
    if wanted.theme == MISTAKES or Mistake.named(wanted.id):
        raise CapicuaError("your own mistakes come from reviews, which need a server")
    task = next_task(wanted, progress, {}, str(utc_day(call.now)))
    return Reply(offer_json(call.words, task, wanted, progress))


def answer(call: Call) -> Reply:
    before = call.progress
    task = named_task(Wanted.read(call.values, call.now), before, {})
    entry = task.entry(call.values.get("action", ""), call.now)
    new = [] if task.key in before.puzzles else [entry]
    return Reply(verdict_json(call.words, task, entry, before.adding(*new)), entries=new)


def list_choices(call: Call) -> Reply:
    wanted = Wanted.read(call.values, call.now)
    values = choices.choices_values(call.words, wanted, call.progress, with_mistakes=False)
    return Reply({"html": call.render(choices.TEMPLATE, "/puzzles", **values)})


HANDLERS: dict[str, Handler] = {
    "puzzle.offer": offer,
    "puzzle.answer": answer,
    "puzzle.choices": list_choices,
}
