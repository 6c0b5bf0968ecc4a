"""Every way to one result gives the same result."""

from generator import build_deck


def test_a_build_groups_repeated_problems_as_a_check_does(scratch):
    scratch.write("name,text\n" + "".join(f"Card {n},Draw \ue123 now\n" for n in range(12)), "cards.csv")
    checked = scratch.check("cards: cards.csv", draft=True)
    built = build_deck(scratch.folder, scratch.out, draft=True)
    assert built.files
    assert sum("11 more like it" in problem.message for problem in checked.problems) == 1
    assert built.problems == checked.problems


def test_other_paper_does_not_change_the_rulebook_of_an_activity(scratch):
    scratch.write("question,answer\n" + "".join(f"q{n},a{n}\n" for n in range(6)), "cards.csv")
    scratch.write("# Rules\n\n" + "There are {{ deck.total }} words to learn.\n\n" * 150, "rulebook.md")
    scratch.build("activity: pairs\ncards: cards.csv", paper="letter", mark_printed=True)
    assert scratch.check(paper="legal", changed=True).reprint.documents == []
