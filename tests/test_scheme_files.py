import pytest

from wordworth import InputError, Scheme, explain, score

SAME_TABLE = [
    "a,1\nb,20\nc,-3\n",
    "Letter;Points\r\nA;1,0\r\nB;20\r\nC;−3\r\n",
    "value\tletter\n1\ta\n20\tb\n-3\tc",
    "Our values 2026,\n,\nletter,value\nc,-3\n\nb,20\na,1\nTotal,18\n",
    'sep=;\n"a";"1.0"\n"b";"2e1"\n"c";"-3"\n',
    "A = 1\nB = 20\nC = -3\n",
    "A=1 B=20\nC=-3\n",
    "Values\nA=1, B=20, C=-3\n",
    ",Letter values,\nLetter,Tiles,Val\nA,9,1\nB,2,20\nC,2,-3\n",
    "Aa,1\nBb,20\nCc,-3\n",
    "A 1\nB 20\nC -3\n",
    "a,b,c\n1,20,-3\n",
    "tile,count,value\na,9,1\nb,2,20\nc,2,-3\n?,2,0\n",
    "A,1,C,-3\nB,20,,\na,1,c,-3\n",
    "a,1\nb,20\nc,-3\n".encode("utf-16"),
    "format = 1\n[values]\nA = 1\nb = 20\nc = -3\n",
]


@pytest.mark.parametrize("content", SAME_TABLE)
def test_a_table_reads_the_same_however_it_was_saved(saved, content):
    assert Scheme(saved(content)).values == {"a": 1, "b": 20, "c": -3}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,1\nb,1.5\n", '"b, 1.5"'),
        ("a,1\nb,\nc,3", 'row "b"'),
        ("a,1\nA,2\n", '"A, 2".*second value'),
        ("a,1\nb,1.000\n", "thousands"),
        ("a,1,9\nb,3,2\n", "several columns"),
        ("a;1\nb;2,500\n", "thousands"),
        ("a,1\nb,50%\n", "whole number"),
        ("a,1\nb,1,000\nc,3\n", "whole number"),
        ("a 1\nb 1 000\nc 3\n", "whole number"),
        ("Letter,Value\na,1\nb,2,5\n", "whole number"),
        ("a=1\nb=n/a\nc=3\n", "whole number"),
        ("", "no letters"),
        ("a\nb\n", "no value"),
        ("a,1e99\n", "whole number"),
        (b"\x00\x01\x02", "binary"),
        ('format = 1\ncombine = "prodct"\nvalues = 1', "did you mean product"),
    ],
)
def test_a_broken_table_names_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        Scheme(saved(content))


def test_a_tables_letters_are_matched_before_folding(saved):
    table = saved("e,1\né,10\nch,100\nL·L,1000\nTotal,1111\n")
    assert score("éèchl·l", scheme=table) == 1111
    assert "Total" in explain("e", scheme=table).notes[0]


def test_a_turkish_table_keeps_its_two_is_apart(saved):
    assert score("Iıi", scheme=saved("I,2\nİ,1\n")) == 5


def test_a_scheme_finds_its_alphabet_beside_it(saved):
    saved('format = 1\nletters = "z y x"', "back.toml")
    scheme = saved(
        'format = 1\nalphabet = "back.toml"\nvalues = "place"\ncombine = "product"', "s.toml"
    )
    assert score("xxy", scheme=scheme) == 18


def test_letters_may_share_a_row(saved):
    assert Scheme(saved('Points,Letters\n1,"A, E"\n5,K')).values == {"a": 1, "e": 1, "k": 5}
    assert Scheme(saved("A-1\nB-2")).values == {"a": 1, "b": 2}
