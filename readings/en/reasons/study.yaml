steadiness:
  why: "In studying, a little done regularly counts for more than any great push."
warmth:
  why: "Studies go best with encouragement, and with some liking for the subject."
clarity:
  why: "Knowing what is understood and what is not makes studying far more effective."
support:
  why: "Studying goes much better with help, and there is help to be had."
openness:
  why: "Curiosity is what makes learning stick."
haste:
  why: "Studying in a rush leaves gaps that show up later."
delay:
  why: "Progress in studying shows late, well after the effort has gone in."
doubt:
  why: "Uncertainty about how the studies are going can be worse than the truth."
silence:
  why: "Studies get stuck at the point where a question goes unasked."
others:
  why: "Examiners' demands and classmates' progress can both distract from the studying itself."
strain:
  why: "A tired mind learns slowly, however many hours go into studying."
ideal:
  why: "Expecting top results every time makes studying harder to face."
means:
  why: "Studies need time, quiet and materials, and any of those may be short."
past:
  why: "An old bad mark can shape a student's confidence long after it should."
