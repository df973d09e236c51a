from scripts.wire_types import TARGET, declarations


def test_the_browsers_types_are_those_of_the_wire_models():
    assert TARGET.read_text("utf-8") == declarations(), "run: python -m scripts.wire_types"
