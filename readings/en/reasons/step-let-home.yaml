steadiness:
  why: "Letting can bring a steady income if you keep on top of it."
  do: "Set up a repair fund, and check the safety certificates."
warmth:
  why: "Letting works well for someone who would treat a tenant decently."
  do: "Meet each applicant in person, and see how you get on."
clarity:
  why: "Clear terms are what make letting straightforward."
  do: "Use a proper written agreement, with an inventory."
support:
  why: "Letting is easier with good advice and a reliable tradesperson."
  do: "Ask an experienced landlord to talk you through the rules."
openness:
  why: "Letting would put spare space to use without giving it up."
  do: "Consider a short first term, to see how it suits you."
haste:
  why: "Taking the first tenant who asks can be a long mistake."
  do: "Allow time for references before promising anything."
delay:
  why: "A place can stand empty for a while before the right tenant comes."
  do: "Check that you could manage two months without rent."
doubt:
  why: "You may not be sure how you would feel about someone else living there."
  do: "Find out how you could end the arrangement before starting it."
silence:
  why: "Most trouble with tenants starts with things that were never agreed."
  do: "Draft the rules on bills, guests and notice first."
others:
  why: "Letting may need permission from a lender, an insurer or the council."
  do: "Check with each before advertising."
strain:
  why: "Letting brings calls and problems at times you would not choose."
  do: "Price having someone else manage it before you decide."
ideal:
  why: "It is easy to plan on a perfect tenant and a full year's rent."
  do: "Run the figures again for a bad year."
means:
  why: "Tax, repairs and insurance can eat much of the rent."
  do: "Work out what you would really keep each month."
past:
  why: "It can be hard to see someone else living among your memories."
  do: "Decide what you would store away before going further."
