"""The names that maths knows, and the characters that they print."""

from generator.maths.tree import Mark, Spacing


def words(text: str) -> list[str]:
    return text.split()


def _table(pairs: str) -> dict[str, str]:
    return dict(zip(words(pairs)[::2], words(pairs)[1::2], strict=True))


GREEK = _table("""
    alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ lambda λ
    mu μ nu ν xi ξ omicron ο pi π rho ρ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω
    Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
""")
_BINARY = _table("""
    times × div ÷ cdot ⋅ pm ± mp ∓ ast ∗ circ ∘ bullet ∙ cup ∪ cap ∩ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ oplus ⊕
    otimes ⊗
""")
_RELATIONS = _table("""
    lt < gt > le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ simeq ≃ cong ≅ propto ∝
    ll ≪ gg ≫ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ perp ⊥ parallel ∥ mid ∣ colon :
    to → rightarrow → longrightarrow → leftarrow ← gets ← longleftarrow ← leftrightarrow ↔ mapsto ↦ uparrow ↑
    downarrow ↓ Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔ rightleftharpoons ⇌
    therefore ∴ because ∵
""")
_ORDINARY = _table("""
    infty ∞ degree ° prime ′ angle ∠ measuredangle ∡ triangle △ square □ Box □ emptyset ∅ varnothing ∅ partial ∂
    nabla ∇ forall ∀ exists ∃ neg ¬ lnot ¬ ldots … dots … cdots ⋯ hbar ℏ ell ℓ pounds £ euro € % % $ $ # # & & _ _
""")
_OPERATORS = _table("sum ∑ prod ∏ int ∫ iint ∬ oint ∮")
SIGNS = GREEK | _BINARY | _RELATIONS | _ORDINARY | _OPERATORS  # by what follows the backslash
FUNCTIONS = frozenset(
    words("""
    sin cos tan cot sec csc cosec arcsin arccos arctan sinh cosh tanh log ln lg exp lim min max gcd lcm hcf det
    arg mod
""")
)
STACKED = ("∑", "∏", "lim")  # their scripts go above and below
SPACINGS: dict[str, Spacing] = {
    **dict.fromkeys((*_BINARY.values(), "+", "−"), "binary"),
    **dict.fromkeys((*_RELATIONS.values(), "="), "relation"),
    **dict.fromkeys(_OPERATORS.values(), "operator"),
    **dict.fromkeys(",;", "punctuation"),
}

# How signs are typed without LaTeX. Of two that start alike, the longer comes first.
TYPED_SIGNS = _table("<=> ⇔ <-> ↔ <= ≤ >= ≥ != ≠ <> ≠ ~= ≈ ~~ ≈ => ⇒ -> → +/- ± +- ± ... … - − – − * × · ⋅ ~ ∼ ' ′ ’ ′")
PLAIN_NAMES = GREEK | _table("infinity ∞ inf ∞ deg °")
UNITS = words("""
    mm cm km mg kg ml mL km/h m/s g/cm kg/m mph Hz kJ kW
""")

ACCENTS: dict[str, Mark] = {
    "dot": "dot",
    "ddot": "double-dot",
    "bar": "bar",
    "overline": "bar",
    "hat": "hat",
    "widehat": "hat",
    "tilde": "tilde",
    "widetilde": "tilde",
    "vec": "arrow",
    "overrightarrow": "arrow",
    "overleftrightarrow": "two-way-arrow",
    "underline": "underline",
}
ROOTS = {"sqrt": "", "√": "", "cbrt": "3", "∛": "3", "∜": "4"}  # with the index
CALLS = ("abs", "vec", "bar", "hat", "dot")  # need no backslash if a round bracket follows
FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac")
LABELLED_ARROWS = _table("xrightarrow → xleftarrow ←")
TEXTS = ("text", "textrm", "textnormal", "textbf", "textit", "mbox", "operatorname")
STYLES = ("mathrm", "mathbf", "boldsymbol", "mathit", "mathbb")
NUMBER_SETS = _table("N ℕ Z ℤ Q ℚ R ℝ C ℂ")
SPACES = {",": 1 / 6, ":": 2 / 9, ";": 5 / 18, "!": -1 / 6, " ": 1 / 3, "quad": 1.0, "qquad": 2.0}  # in ems
# Sizes are worked out, so these change nothing.
SIZES = frozenset(
    words("""
    displaystyle textstyle limits big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr
""")
)

OPENERS = _table(r"( ( [ [ \{ { \lbrace { \langle ⟨ ⟨ ⟨ \lfloor ⌊ ⌊ ⌊ \lceil ⌈ ⌈ ⌈ \lvert |")
CLOSERS = _table(r") ) ] ] \} } \rbrace } \rangle ⟩ ⟩ ⟩ \rfloor ⌋ ⌋ ⌋ \rceil ⌉ ⌉ ⌉ \rvert |")
BARS = _table(r"| | \vert | \| ‖ \Vert ‖ ‖ ‖")
PARTNERS = _table("( ) [ ] { } ⟨ ⟩ ⌊ ⌋ ⌈ ⌉")

COMMANDS = frozenset((*SIGNS, *FUNCTIONS, *ACCENTS, *FRACTIONS, *LABELLED_ARROWS, *TEXTS, *STYLES, *SPACES, *SIZES)) | {
    "sqrt",
    "binom",
    "ce",
    "left",
    "right",
    "langle",
    "rangle",
    "lfloor",
    "rfloor",
    "lceil",
    "rceil",
}
