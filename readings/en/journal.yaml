# The journal: its notices, lists and exported pages.
saved: >-
  Readings are kept in your journal, at {{ path }}. `divination journal list` shows them, and
  --no-journal leaves one out.
again: >-
  You asked this earlier today, and the answer was {{ answer | lower }}. To read it again:
  divination journal show {{ id }}
empty: The journal has no readings yet. Ask a question with `divination ask`, and it will be kept here.
no_match: No reading has all of those words.
none_such: No reading fits those conditions.
more: "{{ n }} earlier {{ n | plural('reading is', 'readings are') }} left out: add --all."
reading: "Reading {{ id }}"
note_count: "{{ n }} {{ n | plural('note', 'notes') }}"
outcomes:
  "yes": went as hoped
  partly: went partly as hoped
  "no": did not go as hoped
afterwards: Afterwards
outcome: "Outcome: it {{ outcome }}."
no_layout: >-
  This version cannot lay out that game again. `divination journal show {{ id }} --json` has its
  deck and moves.
noted: "Note added to reading {{ id }}: {{ question }}"
recorded: "Reading {{ id }} {{ outcome }}: {{ question }}"
cleared: "Reading {{ id }} has no outcome now: {{ question }}"
deleted: "Deleted reading {{ id }}: {{ question }}"
exported: "Wrote reading {{ id }} to {{ path }}"
exported_all: "Wrote {{ n }} {{ n | plural('reading', 'readings') }} and an index to {{ path }}"
exported_new: >-
  Wrote {{ n }} new {{ n | plural('reading', 'readings') }} to {{ path }}, and refreshed the index.
exported_before: "Reading {{ id }} is there already: {{ path }}"
index:
  title: Journal of readings
  columns: [No., Date, Question, Spread, Answer, Outcome]
stats:
  title: The answers, and what happened
  answer: Answer
  readings: Asked
  as_hoped: As hoped
  partly: Partly
  not_as_hoped: Not as hoped
  unknown: Not known
  all: All
  no_outcomes: >-
    No outcome is recorded yet. When you know whether a matter went as you hoped, say so:
    divination journal outcome ID yes (or partly, or no)
  hopeful: >-
    After an answer in your favour, or almost, things went as you hoped in {{ hoped }} of {{ n }}
    known {{ n | plural('case', 'cases') }}.
  doubtful: >-
    After an answer not in your favour, or not yet, things went as you hoped in {{ hoped }} of
    {{ n }} known {{ n | plural('case', 'cases') }}.
  caveat: >-
    These are only counts. Chance alone makes such rows differ, and the outcomes that get recorded
    tend to be the memorable ones.
