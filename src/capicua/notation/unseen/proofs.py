"""Checks a round's deal against the proof that comes with it."""

from dataclasses import replace

from capicua.core.hidden_tiles import NotedTiles
from capicua.core.proof import Proof
from capicua.core.shuffle import Deal
from capicua.notation.record.rounds import NotedDeal, RecordedRound
from capicua.notation.text.body import RoundNotes
from capicua.notation.text.lines import RecordError, WithLine
from capicua.notation.unseen.reconstruct import RoundStart, reconstruct


def with_proof(start: RoundStart, notes: RoundNotes, round_: RecordedRound) -> RecordedRound:
    """`round_` with its proof checked. A proof that holds also tells the tiles not noted."""
    commitment = notes.hash.value if notes.hash else None
    if notes.secret is None:
        return replace(round_, commitment=commitment)
    proof = Proof(notes.secret.value, notes.entropy.value if notes.entropy else ())
    try:
        if notes.hash is None:
            raise notes.secret.line.error("a secret proves nothing without its Hash line")
        if not "".join([proof.secret, *proof.entropy]).isascii() or proof.commitment != commitment:
            raise notes.hash.line.error("this is not the hash of the round's secret")
        deal = proof.deal(start.rules, notes.number)
        _compare(start, notes, round_.deal, deal)
        if round_.deal.lot is None or any(
            None in t for t in (*round_.deal.hands, round_.deal.rest)
        ):
            round_ = reconstruct(start, _dealt(notes, notes.secret, deal))
    except RecordError as proof_error:
        return replace(round_, commitment=commitment, proof=proof, proof_error=proof_error)
    return replace(round_, commitment=commitment, proof=proof)


def _compare(start: RoundStart, notes: RoundNotes, noted: NotedDeal, deal: Deal) -> None:
    for seat, (hand, line) in notes.hands.items():
        for tile in hand:
            if tile and tile not in deal.hands[seat]:
                raise line.error(
                    "the proof does not deal {tile} to {name}", tile=tile, name=start.names[seat]
                )
    for tile, dealt in zip(noted.rest, deal.rest, strict=True):
        if tile and tile != dealt:
            named = [entry.line for entry in notes.actions if entry.drawn == tile]
            named += [notes.start.line] if notes.start and notes.start.value == tile else []
            line = next(iter(named), notes.boneyard.line if notes.boneyard else notes.line)
            raise line.error(
                "the proof puts {dealt} in the place of {tile}", dealt=dealt, tile=tile
            )
    if notes.lot and notes.lot.value != deal.lot:
        raise notes.lot.line.error("the proof gives the lot to {name}", name=start.names[deal.lot])


def _dealt(notes: RoundNotes, secret: WithLine[str], deal: Deal) -> RoundNotes:
    line = secret.line
    hands = {seat: WithLine[NotedTiles](hand, line) for seat, hand in enumerate(deal.hands)}
    return replace(
        notes, hands=hands, boneyard=WithLine(deal.rest, line), lot=WithLine(deal.lot, line)
    )
