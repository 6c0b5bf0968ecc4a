about: A burnt land under a low sun
