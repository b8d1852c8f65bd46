# Whether it will be a good year, asked at New Year, on a birthday or at any other time. The asker may be any age.
"yes": "The year ahead looks like a good one for you."
almost: "This should be a good year on the whole, with one demanding stretch."
not-yet: "Your year looks slow to start, with its better part further on."
"no": "The cards see more hard work than celebration in the year ahead."
dated: "Your year should begin to come good {{ time }}."
early: "A first taste of what the year offers may come {{ time }}."
undated: "The cards single out no month as the best of your year."
out:
  steadiness:
    with: delay
    why: "In the coming months your earlier efforts should begin to show."
    for: "You have stuck at things when they gave little back. None of that work is lost, and you start the year with the benefit of it."
    against: "The waiting is coming to an end. Plans that always seemed a long way off are starting to look possible."
    close: "So keep going, and give yourself a way to see how far you get. Write a few lines on where things stand, to be opened a year from today."
  warmth:
    with: silence
    why: "The best of the coming months will be the people in them."
    for: "You put real care into those around you, and over a year that comes back in invitations, confidences and help."
    against: "Long silences between you and your friends are becoming rarer. It is getting easier to tell someone that you would like to see them."
    close: "So let people know that you are fond of them. Think of three you would like to see more of this year, and tell the first of them this week."
  openness:
    with: past
    why: "Something that you have never done before is likely to be the high point of your year."
    for: "You are open to being a beginner. Whatever your age, that keeps a year from being a copy of the one before."
    against: "Old troubles are falling behind you. They come to mind less often, and have less effect on your plans."
    close: "That leaves a clear twelve months for your curiosity. List five things that you have never tried, none of them expensive, and find out about the easiest."
failed:
  ideal:
    with: steadiness
    why: "The risk is expecting the next twelve months to put everything right."
    for: "You are good at keeping small things going. Anything that you do once a week gets done fifty times in a year."
    against: "It is tempting to picture yourself fitter, wiser and better organised, all at once. When the first resolution slips, the rest follow, and the year feels spoilt already."
    close: "So make just one small resolution, and keep it steadily. Choose something that you could manage even in a bad week, and give it a regular day."
  delay:
    with: openness
    why: "The months could slip by while you wait for a good moment."
    for: "You are curious, and there is plenty that you would like to see and try. Those are the things that make a year memorable."
    against: "It is easy to put things off when a whole year lies ahead. Then a season goes, and another, and they are still only being talked about."
    close: "Each thing that you are curious about needs a date to keep it from drifting. Take a calendar, and pencil one into every season."
  strain:
    with: support
    why: "How much you enjoy the months ahead depends on getting enough rest."
    for: "You have people who would take a turn if you asked. Over twelve months, even a little regular help adds up to a great deal."
    against: "The load grows when new commitments are added to all the old ones. You could be too tired to enjoy the good occasions when they come."
    close: "So share out the year's load before it grows. Pick the regular duty that drains you most, and ask someone about taking it in turns."
  past:
    with: clarity
    why: "What happened last year may be colouring what you expect from the next."
    for: "You can look back honestly, and say what was bad luck, what you would do differently, and what went rather well."
    against: "Old disappointments can make you expect more of the same. It is tempting to plan less, which leaves little to look forward to."
    close: "So look back honestly once, and then turn to the year ahead. Write down one thing that the past twelve months taught you, and one that you want again."
  others:
    with: warmth
    why: "The months ahead could fill up with other people's plans before you have made any."
    for: "You are affectionate, and you know whose company does you good. Those few are what make a year worth remembering."
    against: "Other people are quick to claim your free days. You can spend month after month being obliging, and find that you have hardly seen those you like best."
    close: "So make time first for the people you love most. Think of someone you saw too little of last year, and suggest a day to meet."
  means:
    with: clarity
    why: "There may not be enough money or time for everything that you hope to do."
    for: "You know what matters most to you. Asked to keep just one plan for the next twelve months, you would not need long to choose."
    against: "Small expenses and errands take their share every week. Somehow there is never quite enough left for the thing that you really wanted."
    close: "So set something aside for your favourite plan before the small things use it up. Work out how much time or money it needs each month."
