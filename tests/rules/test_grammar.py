"""The parser that is kept between starts."""

from lark import Token

from rules.house.grammar import parser_for

GRAMMAR = "header: YES\nsentence: YES YES\ndeclaration: YES YES YES"


def reads(parser):
    interactive = parser.parse_interactive(start="header")
    (terminal,) = interactive.accepts()
    interactive.feed_token(Token(terminal, ""))
    return interactive.feed_eof().children[0].type


def test_it_is_built_once_and_again_when_the_grammar_changes(tmp_path):
    assert reads(parser_for(GRAMMAR, tmp_path)) == "YES"
    (kept,) = tmp_path.iterdir()
    first = kept.stat().st_ino
    assert reads(parser_for(GRAMMAR, tmp_path)) == "YES"
    assert kept.stat().st_ino == first
    assert reads(parser_for(GRAMMAR.replace("YES", "NO"), tmp_path)) == "NO"


def test_a_cut_off_copy_or_a_missing_folder_costs_nothing_but_time(tmp_path):
    assert reads(parser_for(GRAMMAR, tmp_path / "missing")) == "YES"
    parser_for(GRAMMAR, tmp_path)
    (kept,) = tmp_path.iterdir()
    for length in (0, 100):
        kept.write_bytes(kept.read_bytes()[:length])
        assert reads(parser_for(GRAMMAR, tmp_path)) == "YES"
