head:
  closed: {out: Hurrah., near: Alas., better: Alas., reach: Alas., not-yet: Alas., "no": Alas.}
counsel:
  work: "After {{ moves.moves }}, the last word goes to {{ card.nom }}."
