"""Members and operators of a server in this process, and their requests for pages."""

from capicua.server.operator import moderation

PASSWORD = "dos y tres"


async def member(site, name, operator=False):
    player = await site.guest(name)
    return await registered(site, player, name, operator)


async def registered(site, player, name, operator=False):
    player.id = (await player.ok("POST", "/me/account", username=name, password=PASSWORD))["id"]
    if operator:
        await moderation.set_operator(site.services.context.db, name, True)
    return player


async def visit(player, path, method="GET", **fields):
    player.site.http.cookies.clear()
    return await player.site.http.request(method, path, data=fields or None, headers=player.headers)


async def submit(player, path, **fields):
    """Where the form leads."""
    answer = await visit(player, path, "POST", **fields)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"]


async def id_of(player):
    return (await player.ok("GET", "/me"))["id"]
