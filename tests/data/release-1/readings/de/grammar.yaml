and: und
ranks:
  Q: {sign: D, nom: Dame}
suits:
  H: {name: Herz, of: in Herz}
