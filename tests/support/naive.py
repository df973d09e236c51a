"""A slow move generator that shares nothing with the engine, to confirm its move counts.

It keeps whole arms instead of ends, tries every tile on every arm, and calls two plays the same
when they leave tables that look alike. A tile is a pair of numbers, the higher first.
"""

from copy import copy


class Table:
    def __init__(self, game, hands, boneyard, turn, *, first=None, leads=None):
        """`first` is a tile that is on the table already; `leads` are the only tiles to lead."""
        self.game, self.leads = game, leads
        self.hands, self.boneyard, self.turn = hands, boneyard, turn
        self.tiles, self.marked, self.waiting, self.spinners = [], set(), [], []
        self.drew = self.again = self.over = False
        self.quiet = 0
        # An arm is the number that it grew from, its owner, and its tiles turned outwards.
        self.arms = []
        if game.layout in ("trains", "feet"):
            self.tiles = [first]
            trains = [*range(len(hands)), None]
            owners = trains if game.layout == "trains" else [None] * game.centre_arms
            self.arms = [(first[0], owner, []) for owner in owners]
        elif first:
            self.put(first, None, None)

    def copy(self):
        twin = copy(self)
        twin.hands = [list(hand) for hand in self.hands]
        twin.arms = [(root, owner, list(tiles)) for root, owner, tiles in self.arms]
        for name in ("boneyard", "tiles", "marked", "waiting", "spinners"):
            setattr(twin, name, copy(getattr(self, name)))
        return twin

    def showing(self, arm):
        root, _, tiles = self.arms[arm]
        return tiles[-1][1] if tiles else root

    def used_up(self, number):
        return sum(number in tile for tile in self.tiles) == self.game.max_pip + 1

    def has_bare_side(self, number):
        return any(tiles[-1:] == [(number, number)] for _, _, tiles in self.arms)

    def usable(self):
        arms = range(len(self.arms))
        bare = [arm for arm in arms if not self.arms[arm][2]]
        if self.game.layout == "trains":
            if self.game.own_train_first and self.turn in bare:
                return [self.turn]
            doubles = [a for a, n in self.waiting if len(self.arms[a][2]) == n]
            live = [arm for arm in doubles if not self.used_up(self.showing(arm))]
            if live and not self.again:
                return live[:1]
            return [a for a in arms if self.arms[a][1] in (None, self.turn, *self.marked)]
        if self.game.layout == "feet":
            return [arm for arm in bare if not self.used_up(self.showing(arm))] or arms
        shut = [a for a in bare if self.has_bare_side(self.showing(a)) and not self.game.open_tips]
        return [arm for arm in arms if arm not in shut]

    def is_matador(self, tile):
        return self.game.matadors and sum(tile) in (0, self.game.max_pip + 1)

    def outer_halves(self, tile, arm):
        """The numbers that the tile can leave showing there."""
        if self.is_matador(tile):
            return sorted(set(tile))
        number = self.showing(arm)
        needed = self.game.max_pip + 1 - number if self.game.matadors else number
        return [sum(tile) - needed] if needed in tile else []

    def look(self, arm):
        """All about an arm that can matter to later plays and counts."""
        game, number, tiles = self.game, self.showing(arm), self.arms[arm][2]
        double = tiles[-1:] == [(number, number)]
        counted = game.scoring not in ("none", "headers")
        if number not in self.spinners or (tiles and not double):
            worth = number * bool(tiles) * (1 + double) if counted else 0
            return number, worth, double and game.scoring == "headers", ""
        # It is a bare side or tip of a spinner, whose halves are its tips.
        tips_bare = (number, None, []) in self.arms
        stops_counting = counted and number > 0 and tips_bare and not game.tips_count
        unsettled = self.has_bare_side(number) and (stops_counting or not game.open_tips)
        worth = number if counted and not double and (game.tips_count or unsettled) else 0
        return number, worth, False, ("side" if double else "tip") if unsettled else ""

    def looks(self):
        looks = tuple(map(self.look, range(len(self.arms))))
        return looks if self.game.layout == "trains" else tuple(sorted(looks))

    def put(self, tile, arm, outer):
        (a, b), layout = tile, self.game.layout
        self.tiles.append(tile)
        if arm is None:
            self.arms = [(a, None, [(b, a)]), (b, None, [(a, b)])]
        else:
            self.arms[arm][2].append((a + b - outer, outer))
        if a == b and (layout == "spinners" or (layout == "spinner" and not self.spinners)):
            self.spinners.append(a)
            self.arms += [(a, None, []), (a, None, [])]
        if a == b and layout == "feet":
            del self.arms[arm]
            self.arms += [(a, None, []) for _ in range(3)]

    def laid(self, tile, arm, outer):
        after = self.copy()
        after.hands[self.turn].remove(tile)
        after.put(tile, arm, outer)
        if arm is not None and self.arms[arm][1] == self.turn:
            after.marked.discard(self.turn)
        after.again = tile[0] == tile[1] and self.game.layout == "trains"
        if after.again:
            after.waiting.append((arm, len(after.arms[arm][2])))
        else:
            after.turn = (self.turn + 1) % len(self.hands)
        after.drew, after.quiet, after.over = False, 0, not after.hands[self.turn]
        return after

    def drawn(self):
        after = self.copy()
        after.hands[self.turn].append(after.boneyard.pop(0))
        after.drew = True
        return after

    def passed(self):
        after = self.copy()
        after.drew = after.again = False
        after.turn, after.quiet = (self.turn + 1) % len(self.hands), self.quiet + 1
        if self.game.layout == "trains" and self.turn not in self.marked:
            after.marked.add(self.turn)
            after.quiet = 0
        after.over = after.quiet >= len(self.hands) and not self.has_tiles_to_draw()
        return after

    def has_tiles_to_draw(self):
        return self.game.draw != "none" and len(self.boneyard) > self.game.reserve

    def placements(self):
        """Every legal (tile, arm, outer half), alike or not."""
        hand = self.hands[self.turn]
        if not self.arms:
            return [(tile, None, None) for tile in self.leads or hand]
        return [(t, a, o) for a in self.usable() for t in hand for o in self.outer_halves(t, a)]

    def kind(self, tile, arm, outer):
        """What two placements share when they are one move."""
        train = arm if self.game.layout == "trains" else None
        return tile, self.laid(tile, arm, outer).looks(), train

    def moves(self):
        """Each move by its kind, with the table that it leaves."""
        if self.over:
            return {}
        placements = self.placements()
        moves = {self.kind(*placement): self.laid(*placement) for placement in placements}
        only_matadors = all(self.is_matador(tile) for tile, _, _ in placements)
        wants_to = self.arms and (only_matadors or self.game.draw_freely)
        if wants_to and self.has_tiles_to_draw() and (self.game.draw != "one" or not self.drew):
            moves["draw"] = self.drawn()
        return moves or {"pass": self.passed()}

    def successors(self):
        return list(self.moves().values())
