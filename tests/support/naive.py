"""A slow move generator that shares nothing with the engine, to confirm its move counts.

It keeps whole arms instead of ends, tries every tile on every arm, and calls two plays the same
when they leave tables that look alike.
"""

from copy import deepcopy


class Table:
    def __init__(self, shape, hands, boneyard, turn, *, draws, counted, top, forced=None):
        self.shape, self.draws, self.counted, self.top = shape, draws, counted, top
        self.hands, self.boneyard, self.turn, self.forced = hands, boneyard, turn, forced
        self.tiles, self.marked, self.waiting = [], set(), []
        self.drew = self.again = self.over = False
        self.quiet = 0
        # An arm is the number that it grew from, its owner, and its tiles turned outwards.
        self.arms = []
        if shape in ("trains", "feet"):
            self.tiles = [(top, top)]
            owners = [*range(len(hands)), None] if shape == "trains" else [None] * 4
            self.arms = [(top, owner, []) for owner in owners]

    def showing(self, arm):
        root, _, tiles = self.arms[arm]
        return tiles[-1][1] if tiles else root

    def used_up(self, number):
        return sum(number in tile for tile in self.tiles) == self.top + 1

    def usable(self):
        arms = range(len(self.arms))
        if self.shape == "trains":
            bare = [a for a, n in self.waiting if len(self.arms[a][2]) == n]
            live = [arm for arm in bare if not self.used_up(self.showing(arm))]
            if live and not self.again:
                return live[:1]
            return [a for a in arms if self.arms[a][1] in (None, self.turn, *self.marked)]
        if self.shape == "feet":
            toes = [a for a in arms if not self.arms[a][2] and not self.used_up(self.showing(a))]
            return toes or arms
        return arms[:2] if any(map(self.ends_in_spinner, arms[:2])) else arms

    def ends_in_spinner(self, arm):
        tiles = self.arms[arm][2]
        return len(self.arms) == 4 and tiles[-1:] == [(self.arms[2][0],) * 2]

    def looks(self):
        if self.shape == "trains":
            return tuple(map(self.showing, range(len(self.arms))))
        tips = []
        for arm, (_, _, tiles) in enumerate(self.arms):
            number, double = self.showing(arm), bool(tiles) and tiles[-1][0] == tiles[-1][1]
            worth = number * bool(tiles) * (1 + double)
            tips.append((number, {"pips": worth, "doubles": double, None: 0}[self.counted]))
            if self.shape == "spinner":
                tips[-1] += (self.ends_in_spinner(arm),)
        return tuple(sorted(tips))

    def laid(self, tile, arm):
        after, (a, b) = deepcopy(self), tile
        after.hands[self.turn].remove(tile)
        after.tiles.append(tile)
        if arm is None:
            after.arms = [(a, None, [(b, a)]), (b, None, [(a, b)])]
        else:
            after.arms[arm][2].append((a, b) if a == self.showing(arm) else (b, a))
            if self.arms[arm][1] == self.turn:
                after.marked.discard(self.turn)
        if a == b and self.shape == "spinner" and len(after.arms) == 2:
            after.arms += [(a, None, []), (a, None, [])]
        if a == b and self.shape == "feet":
            after.arms[arm : arm + 1] = [(a, None, []) for _ in range(3)]
        after.again = a == b and self.shape == "trains"
        if after.again:
            after.waiting.append((arm, len(after.arms[arm][2])))
        else:
            after.turn = (self.turn + 1) % len(self.hands)
        after.drew, after.quiet, after.over = False, 0, not after.hands[self.turn]
        return after

    def successors(self):
        if self.over:
            return []
        hand = self.hands[self.turn]
        if not self.arms:
            return [self.laid(tile, None) for tile in ([self.forced] if self.forced else hand)]
        fits = [(tile, a) for tile in hand for a in self.usable() if self.showing(a) in tile]
        plays = {}
        for tile, arm in fits:
            after = self.laid(tile, arm)
            plays.setdefault((tile, after.looks(), self.arms[arm][1]), after)
        if plays:
            return list(plays.values())
        after = deepcopy(self)
        if self.boneyard and (self.draws == "until-playable" or not self.drew):
            after.hands[self.turn].append(after.boneyard.pop(0))
            after.drew = True
            return [after]
        after.drew = after.again = False
        after.turn, after.quiet = (self.turn + 1) % len(self.hands), self.quiet + 1
        if self.shape == "trains" and self.turn not in self.marked:
            after.marked.add(self.turn)
            after.quiet = 0
        after.over = after.quiet >= len(self.hands) and not self.boneyard
        return [after]
