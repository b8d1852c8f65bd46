QH:
  love:
    freed: Someone kind has already made up her mind in your favour.
    held: Someone kind is waiting to be asked.
  counsel:
    held: Ask her to tea.
