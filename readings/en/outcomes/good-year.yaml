# Whether it will be a good year, asked at New Year, on a birthday or at any other time. The asker may be any age.
"yes": "The year ahead looks like a good one for you."
almost: "This should be a good year on the whole, with one demanding stretch."
not-yet: "Your year looks slow to start, with its better part further on."
"no": "The cards see a year of groundwork more than of celebration."
dated: "Your year should begin to come good {{ time }}."
early: "A first taste of what the year offers may come {{ time }}."
undated: "The cards single out no month as the best of your year."
out:
  steadiness:
    with: delay
    why: "This is the year in which your earlier efforts begin to show."
    for: "You have stuck at things through months that gave little back. That work is all still there, and you start the next twelve with the benefit of it."
    against: "The sense of marking time is passing. Plans that always belonged to some later date are coming within reach of this calendar."
    close: "So give yourself a way to see that steady work grow. Write a few lines on where things stand, to be opened a year from today."
  warmth:
    with: silence
    why: "People are what you will remember this year for."
    for: "You put real care into those around you, and over a year that comes back in invitations, confidences and help that you never had to ask for."
    against: "The reserve that let whole months pass without a word is wearing away. It is getting easier to tell someone that you would like to see them."
    close: "Affection that is spoken aloud will fill the calendar nicely. Think of three people you want in your year, and tell the first of them this week."
  openness:
    with: past
    why: "The year's best offering is something that you have never done before."
    for: "You are still willing to be a beginner. Whatever your age, that keeps a year from being a copy of the one before."
    against: "Last year's troubles are starting to feel like last year's. They come to mind less often, and have less say in what you plan."
    close: "That leaves a clear twelve months for your curiosity. List five things that you have never tried, none of them expensive, and find out about the easiest."
failed:
  ideal:
    with: steadiness
    why: "You are hoping for one year to put everything right."
    for: "You are good at keeping small things going. Anything that you do once a week gets done fifty times."
    against: "The grand list has you fitter, wiser and better organised, all at once. When the first item slips, the rest follow, and the year feels spoilt already."
    close: "So swap the grand list for one small thing done fifty times. Choose something that you could manage even in a bad week, and give it a regular day."
  delay:
    with: openness
    why: "This year could slip by while you wait for a good moment."
    for: "There is plenty that you would like to see and try. That curiosity is what makes one year different from another when you look back."
    against: "A year seems so roomy that everything can be left for later. Then a season goes, and another, and that outing is still only being talked about."
    close: "Each thing that you are curious about needs a date to keep it from drifting. Take a calendar, and pencil one into every season."
  strain:
    with: support
    why: "You face the year ahead without a proper rest from the last."
    for: "You have people who would take a turn if you asked. Over twelve months, even a little regular help adds up to a great deal."
    against: "Every commitment gets carried forward, with new ones on top. At that rate you will be too tired to enjoy the good occasions when they come."
    close: "So share out the year's load before it grows. Pick the regular duty that drains you most, and ask someone about taking it in turns."
  past:
    with: clarity
    why: "The year behind you is colouring what you expect from the next."
    for: "You can look back honestly, and say what was bad luck, what you would do differently, and what went rather well."
    against: "Old disappointments have a way of turning into forecasts. You plan less so as to be let down less, and end up with little to look forward to."
    close: "An honest review would keep the lesson and spare you the gloom. Write down one thing that the past twelve months taught you, and one that you want again."
  others:
    with: warmth
    why: "Your year could fill up with other people's plans before you have made any."
    for: "You are affectionate, and you know whose company does you good. Those few are what make a year worth remembering."
    against: "The dates go to whoever asks first or loudest. You can spend month after month being obliging, and find that you have hardly seen the people you like best."
    close: "So let affection have first pick of the calendar. Think of the person you saw too little of last year, and suggest a day to meet."
  means:
    with: clarity
    why: "Your hopes for the year must share limited money and time."
    for: "You know what matters most to you. Asked to keep just one plan for the next twelve months, you would not need long to choose."
    against: "Small expenses and errands take their cut every week. Nothing extravagant happens, and yet there is never quite enough left for the thing that you really wanted."
    close: "Put your first choice ahead of the errands, and let them have what is left. Work out how much it needs from each month."
