"""Regular expressions that several idioms share."""

THIS = r"(?:this(?: creature| monster| unit| one)?|{name})"
STAT = r"(?:atk|spd|def|attack|speed|defen[cs]e)"
NOUN = r"(?:(?:enemy |allied |friendly )?(?:creature|monster|unit)s?|enemy|enemies|ally|allies)"
WHEN = r"(?:when|whenever|after|each time)"
