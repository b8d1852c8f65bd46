steadiness:
  why: "A steady record of income and bills paid is what a mortgage lender wants to see."
  do: "Keep the accounts uneventful until the decision is made."
warmth:
  why: "A good working relationship with the broker or lender helps a mortgage along."
  do: "Answer their requests promptly, and thank whoever handles the file."
clarity:
  why: "Realistic, honest figures are the strongest part of a mortgage application."
  do: "Check that the repayments would still be comfortable at a higher rate."
support:
  why: "Good advice makes a real difference to getting a mortgage."
  do: "Ask a qualified, independent adviser to look over the figures."
openness:
  why: "There is more than one lender, and they judge a mortgage differently."
  do: "Compare a few lenders' criteria before making any further application."
haste:
  why: "A rushed mortgage application invites questions that slow everything down."
  do: "Check every figure against the documents, and commit to nothing before the offer."
delay:
  why: "A mortgage passes through several checks, each with its own queue."
  do: "Ask which stage comes next, and when any offer would expire."
doubt:
  why: "Guessing at a mortgage lender's answer only adds to the worry."
  do: "Look at the credit report, and ask an adviser what it shows."
silence:
  why: "Anything left unexplained can hold up a mortgage decision."
  do: "Ask the lender whether any part of the file needs clarifying."
others:
  why: "The mortgage rests on the lender's rules and valuation, which no applicant controls."
  do: "Ask a broker what the alternatives would be if this lender declined."
strain:
  why: "Applying for a mortgage is stressful, and stress makes each query sound like a refusal."
  do: "Deal with the paperwork at one set time, and keep evenings free."
ideal:
  why: "Stretching for the dream home makes the mortgage harder to get."
  do: "Work out what a somewhat smaller sum would buy."
means:
  why: "The mortgage will come down to income, deposit and documents."
  do: "Gather payslips, statements and proof of savings in one folder."
past:
  why: "Old entries on a credit record can weigh on a mortgage application."
  do: "Get a copy of the report, and have any errors corrected."
