"""Where Western words usually have the letters and signs that stand for other letters in other encodings.

A word that has one anywhere else may still be right, but it is a reason to look at other encodings.
"""

import re

_C = "[b-df-hj-np-tv-zç]"
_NO_PLACE = "(?!)"
_BESIDE_NO_LETTER = r"^\W+$"
_ICELANDIC = "[áíúæ]|^þ.{1,3}ð"  # no Turkish or Croatian word would come out with these
_AFTER_A_DASH = (
    "a|an|and|as|at|but|for|he|i|if|in|is|it|just|like|no|not|one|or|"
    "she|so|that|the|then|they|this|to|we|which|with|you"
)
_PLACES = {
    # In a Central European file, these are č, ě, ů, ň, ř, ć, ę, ń, ă, ő, ű, ď, ŕ and ś.
    "è": f"(^|’)è$|^è([rv]es?|n)$|({_C}|[gq]u|[és]|su)è((?![kj]){_C}[hlr]?|[gq]u|gn)e|iè([rmcgtdsv]|cl|vr|gr)e|giène|"
    "poè[mst]|[crdln]ès$|(ff|^t|cio|ch|im|^[ns])è$|ènci|èntic|[gq]uès$",
    "ì": "(^[sld]|ed|erd|^od|god|os|[a-z]r|fin|cap|sent|part|sc|[gu]u|al|ci)ì$",
    "ù": "(^o|[pgc]i|virt|vent|^s|ges|trib|^per|^men|^tab|ss|mis)ù$",
    "ò": f"^[^kjwyáíéý]*({_C}|i|u|cre)ò($|s$|[ngr]ic|ria)",
    "ø": f"(^|{_C})ø({_C}|$)|iø[rs]|(^|[smjn])øe(r|rne|n|t|ns)$|øende",
    "æ": f"(^|{_C})æ(?!w)(?<!yæ)({_C}|ð|$|e(r|rne|t)$)",
    "ê": "(pr|rr|ér|or)êt$|"
    "ê(t(e|r[ea]|[sé]|a|i[st]|u|ons)|m(e|io|ic|$)|ch[eéa]|v[eéa]|n(e|é|an|ci[ao]|io|ic|ue)|l[eéa]|p[eé]|qu|s$|ss?e|"
    "xi|mbo|nd[ou]|b[ae]do)|(voc|qu|beb|^[vld]|^faz|^diz|^cr|cad|met|pur)ê$",
    "ñ": "(^|[aeiouáéíóú])ñ[aeiouáéíóú]",
    "ã": "ão|ãe|ãs$|ãib|ãzinh|(irm|maç|nh|^[lfr]|^alem|^rom|avel|crist|^vil|campe|^an|cidad|^af|hortel|suti)ã$",
    "õ": "õe[sm]?$",
    "û": "oû|(s|m)ûr(?!û)|brûl|[bm]ûch|(^d|^cr)û$|(^f|fl|aff|^e|^d|^p)ût|eûn|qû",
    "ï": "[aeou]ï[bcdeflnqrstv]",
    "î": "^î[ln]|[a-z]î",
    "ë": "[a-z]ë",
    "à": "^(?![vmk]à[btdm])",
    "œ": "(^|[bcmnosv]|ch)œ(u|il)|fœt[au]|^œ[ds]",
    "ÿ": _NO_PLACE,
    # In a Turkish file, these are ğ, ş and ı.
    "ð": f"{_ICELANDIC}|[aeiouyóö][rgf]ð|yð|(?<!ya)ður$|(?<!^[bdsy]a)(?<!^çi)ð$|aði$|(ei|au|ó|jö)ð|"
    "ð(ið|inn|ust|[fhknstv])|(me|ne)ða[ln]|[ij]ð(ur|ri|u$)|öðu|guð",
    "þ": f"^(í|al)?þ(.*({_ICELANDIC}|[óðé])|[rjv]|[aei](nn|tt|ss|ng|ir|gar|kk)|ar?$|arf|ig$|au$|or|urf|ung|y)",
    "ý": "^(n|d|t|sk|b|þ|fl|l|s)ý(r(?!a$)|i[rn]|tt|nt|sing|ta|leg|$|j|ð|s[ai]$|n[ai]r?$)(?!.*ý)|[áíóúæ].*ý.|ý.*[áíóúæ]",
    # In a Mac's file, these are ö, é, û, í, ñ, ó, î, ì, ë, ô, ã, õ, Ä, Ö, Ü and ß.
    "š": _NO_PLACE,
    "ž": _NO_PLACE,
    "’": r"^\W*’(tis|twas|em|n|til|cause|s|t)?\W*$|^‘|ai’i$|(?<!^pa)(?<!^ma)(?<!^lu)(?<!^par)’(s|t|d|m|ll|re|ve)\W*$|"
    r"(s|in|po)’\W*$(?<!^s’)(?<!^as’)(?<!^cos’)|^o’(?!d|r$|r[aeé]|a)|^(m|z|zo)’n$|ma’am|’n’|"
    r"(^\W*[cdjlmnst]|(^|s|oi)qu|ll|un|ourd|st|nt|zz|tt|qual|lcos|^dev|"
    r"^com|^dov|^cos|^anch|^senz)’[aeiouyhàâéèêîôœ](?<!^[dt]’[ao](?=s?$))",
    "–": r"^\W*–\W*$",
    "—": rf"—({_AFTER_A_DASH})\W*$|^\W*—\W*$",
    "”": r"”\W*$",
    "“": r"^\W*“|„",
    "‘": r"^\W*‘|‚",
    "™": "[a-z]{5}™$",
    "‹": "^‹",
    "›": "^›|‹",
    "€": r"^\W*€\W*$",
    "…": r"…\W*$|[a-z]…|^…(and|but|or|et|ou|y|e|und|oder)$",
    "•": r"^•|•$",
    **dict.fromkeys("†‡ˆ˜‰ƒ§", _BESIDE_NO_LETTER),
    # In a Central European file, these are ł, ą, ż, ş, ľ, ť, Ł, Ż, Ą, Ľ and Ş.
    "³": r"^([ckdm]?m|[xyabn]|ft|in)?³\W*$",
    "¹": _BESIDE_NO_LETTER,
    "¿": "^¿",
    "º": "^n?º[cf]?$",
    "ª": "^(n|m|sr|dr)?ª$",
    **dict.fromkeys("¾£¯¥¼", _BESIDE_NO_LETTER),
}
_ELSEWHERE = re.compile(r"^\W*¿(?!qu|c[oóuó]|d[oóe]|por|y$|h|es|t[eiú])[a-z]")  # Polish ż, and no Spanish question


def is_everyday(word: str) -> bool:
    """Whether it looks like English, French, Spanish, German, Italian, Portuguese or a Nordic language."""
    small = word.lower()
    return not _ELSEWHERE.search(word) and all(re.search(_PLACES[each], small) for each in _PLACES.keys() & set(small))
