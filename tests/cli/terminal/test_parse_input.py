from capicua import Round, rules
from capicua.cli.terminal.parse_input import parse_input, typed_words
from capicua.i18n import ENGLISH


class Invented:
    """A language that the prompt has no list for."""

    def pgettext(self, _context, word):
        return f"Ñ{word[::-1]}"


def test_the_prompt_takes_the_words_that_a_new_language_shows():
    view, words = Round.deal(rules("draw"), seed=1).view(0), typed_words(Invented())
    understood = [parse_input(typed, view, None, Invented()) for typed in words.values()]
    assert understood == list(typed_words(ENGLISH).values())
