"""What the site and the terminal say, in each language. The English text is each message's key.

Only `catalogues` imports Babel: the rest runs on the standard library alone.
"""

from capicua.i18n.translator import ENGLISH, N_, NP_, Translator

__all__ = ["ENGLISH", "LANGUAGES", "NP_", "N_", "Translator"]

# Each language's code, which names its folder in locales/, and its own name for itself.
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "pt": "Português",
}
# For a translation in one region's words: the tag that tells a browser or a screen reader so.
REGIONAL_TAGS = {"pt": "pt-BR"}
