"""Online tournaments on a server in this process."""

from capicua.server.tournaments.online.timing import PAUSE_SECONDS
from tests.support.clients import play


class Cup:
    def __init__(self, site, code, organiser):
        self.site, self.code, self.organiser = site, code, organiser
        self.path = f"/tournaments/{code}"
        self.players = {}
        """By entrant."""

    async def enter(self, name, partner=None):
        player = await self.site.guest(name)
        id = (await player.ok("POST", f"{self.path}/entrants"))["id"]
        self.players[id] = [player]
        if partner:
            await self.add_partner(id, partner)

    async def add_partner(self, id, name):
        key = (await self.players[id][0].ok("GET", self.path))["you"]["partner_key"]
        self.players[id].append(await self.site.guest(name))
        await self.players[id][1].ok("POST", f"{self.path}/entrants", key=key)

    async def get(self):
        return await self.organiser.ok("GET", self.path)

    async def wait(self, seconds=PAUSE_SECONDS):
        """The tournament, after that long."""
        await self.site.wait(seconds)
        await self.site.services.director.advance(self.code)
        return await self.get()

    async def start(self):
        """The first round's tables."""
        await self.organiser.ok("POST", f"{self.path}/rounds")
        return (await self.wait(0))["rounds"][0]["tables"]

    def at(self, table):
        return [player for side in table["sides"] for id in side for player in self.players[id]]

    async def sit(self, table, players=None):
        for player in self.at(table) if players is None else players:
            await player.post(table["code"], "join")

    async def play(self, table):
        await self.sit(table)
        return await play(table["code"], self.at(table))


async def online(site, count=4, pairs=False, **body):
    """By default, of single rounds of Block for two."""
    organiser = await site.guest("Olga")
    short = {"variant": "block", "options": {"players": 2, "rounds": 1, "target": None}}
    body = {"name": "Friday", "venue": "online"} | short | body
    cup = Cup(site, (await organiser.ok("POST", "/tournaments", **body))["code"], organiser)
    for number in range(1, count + 1):
        await cup.enter(f"P{number}", f"Q{number}" if pairs else None)
    return cup
